#include "model/weather/archive/Table.h"

#include "model/base/text/Ascii.h"
#include "model/weather/archive/DateLine.h"
#include "model/weather/metar/GroupForm.h"
#include "model/weather/metar/Report.h"

namespace welkin::archive {
namespace {

constexpr std::string_view delimiters = ",;\t|";
constexpr std::size_t longestRow = 4000;

struct Fields {
    std::vector<std::string_view> all;
    std::size_t length = 0;
};

std::string_view withoutPadding(std::string_view field) {
    constexpr std::string_view padding = " \t\r\"'";
    field.remove_prefix(std::min(field.find_first_not_of(padding), field.size()));
    return field.substr(0, field.find_last_not_of(padding) + 1);
}

/// Where the quoted field that opens at `quote` closes. A quote that never closes is an ordinary byte.
std::size_t closingQuote(std::string_view text, std::size_t quote, char delimiter) {
    std::size_t at = text.find('"', quote + 1);
    while (at != std::string_view::npos && text.substr(at).starts_with("\"\"")) at = text.find('"', at + 2);
    if (at == std::string_view::npos) return quote;
    const std::size_t next = text.find_first_not_of(" \r", at + 1);
    return next == std::string_view::npos || text[next] == delimiter || text[next] == '\n' ? at : quote;
}

Fields splitRow(std::string_view text, char delimiter) {
    text = text.substr(0, longestRow);
    const std::string ends{delimiter, '\n'};
    Fields fields;
    for (std::size_t begin = 0;; begin = fields.length + 1) {
        std::size_t from = std::min(text.find_first_not_of(' ', begin), text.size());
        if (text.substr(from).starts_with('"')) from = closingQuote(text, from, delimiter);
        fields.length = std::min(text.find_first_of(ends, from), text.size());
        fields.all.push_back(withoutPadding(text.substr(begin, fields.length - begin)));
        if (fields.length == text.size() || text[fields.length] == '\n') return fields;
    }
}

bool holdsReport(std::string_view field) {
    constexpr std::size_t fewestGroups = 3;
    if (field.find(' ') == std::string_view::npos) return false;
    const metar::Groups groups = metar::splitGroups(field);
    return groups.size() >= fewestGroups && std::ranges::any_of(groups, metar::isTime);
}

std::optional<TableRow> rowOf(std::string_view text, char delimiter, std::optional<std::size_t> reportColumn) {
    Fields fields = splitRow(text, delimiter);
    if (fields.all.size() < 2 || fields.length == longestRow) return std::nullopt;
    // The header counts second, since a delimiter in unquoted text moves the columns.
    auto report = std::ranges::find_if(fields.all, holdsReport);
    if (report == fields.all.end() && reportColumn.value_or(fields.all.size()) < fields.all.size())
        report = fields.all.begin() + static_cast<std::ptrdiff_t>(*reportColumn);
    if (report == fields.all.end()) return std::nullopt;
    TableRow row{.report = *report, .length = fields.length};
    fields.all.erase(report);
    row.others = ascii::join(fields.all, ",");
    return row;
}

} // namespace

std::optional<TableLayout> layoutHeadedBy(std::string_view line) {
    constexpr std::array<std::string_view, 12> names{"RAW_TEXT", "RAWOB", "RAWTAF", "RAW_METAR", "RAW",  "METAR",
                                                     "TAF",      "PARTE", "REPORT", "MESSAGE",   "TEXT", "RAW TEXT"};
    for (const char delimiter : delimiters) {
        if (line.find(delimiter) == std::string_view::npos) continue;
        const std::vector<std::string_view> fields = splitRow(line, delimiter).all;
        const auto isValue = [](std::string_view field) {
            return (!field.empty() && ascii::isDigit(field[0])) || holdsReport(field);
        };
        if (std::ranges::any_of(fields, isValue)) return std::nullopt;
        for (const std::string_view name : names)
            if (const auto found = std::ranges::find(fields, name); found != fields.end())
                return TableLayout{delimiter, static_cast<std::size_t>(found - fields.begin())};
    }
    return std::nullopt;
}

std::optional<TableRow> readRow(std::string_view text, const std::optional<TableLayout>& layout) {
    if (layout) return rowOf(text, layout->delimiter, layout->reportColumn);
    const std::string_view line = text.substr(0, text.find('\n'));
    for (const char delimiter : delimiters) {
        if (line.find(delimiter) == std::string_view::npos) continue;
        std::optional<TableRow> row = rowOf(text, delimiter, std::nullopt);
        // Delimiters may also stand between the groups of a report, and between reports.
        if (row && findDate(row->others) && !holdsReport(row->others)) return row;
    }
    return std::nullopt;
}

} // namespace welkin::archive
