#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Archives that come as CSV. All text is in upper case.
namespace welkin::archive {

struct TableLayout {
    char delimiter;
    std::size_t reportColumn;
};

struct TableRow {
    std::string_view report;
    std::string others; ///< The other fields, with commas between them.
    std::size_t length; ///< More than the line, if a quoted field goes on below.
};

/// If the line is a header that names a column of reports.
std::optional<TableLayout> layoutHeadedBy(std::string_view line);

/// The row that `text` begins with. Without a header, only a line with a field for a date and one for a report is a
/// row.
std::optional<TableRow> readRow(std::string_view text, const std::optional<TableLayout>& layout);

} // namespace welkin::archive
