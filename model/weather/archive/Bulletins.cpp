#include "model/weather/archive/Bulletins.h"

#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Lines.h"
#include "model/weather/archive/Table.h"
#include "model/weather/metar/GroupForm.h"
#include "model/weather/metar/Slips.h"

// The text is read line by line, and each line in pieces that end at `=` or a quote. A heading opens a report. What
// follows stays with that report for as long as it looks like more of it. Of the rest, dates are kept, comments and the
// framing of bulletins are skipped, and anything else is named.
namespace welkin::archive {
namespace {

using metar::GroupForm;

bool holdsDigit(std::string_view group) {
    return std::ranges::any_of(group, ascii::isDigit);
}

std::string_view textOf(GroupSpan groups) {
    return {groups.front().data(), groups.back().data() + groups.back().size()};
}

/// A rule, the heading of a WMO bulletin such as `SAPL31 EPWA 150430`, or the marks round one.
bool isFraming(GroupSpan groups) {
    const std::string_view text = textOf(groups);
    if (text.find_first_not_of("-*~` \t") == std::string_view::npos || groups[0] == "ZCZC" || text == "NNNN")
        return true;
    return (groups.size() == 3 || groups.size() == 4) && groups[0].size() == 6 &&
           ascii::allLetters(groups[0].substr(0, 4)) && metar::looksLikeStation(groups[1]) &&
           metar::hasShape(groups[2], "dddddd");
}

/// With a line feed for a lone carriage return, and for the mark that ends a file in DOS.
std::string withLineFeeds(std::string text) {
    for (std::size_t at = 0; at < text.size(); ++at)
        if ((text[at] == '\r' && text[at + 1] != '\n' && text[at + 1] != '\r') || text[at] == '\x1A') text[at] = '\n';
    return text;
}

class ArchiveSplitter {
public:
    explicit ArchiveSplitter(std::string_view text)
        : m_written(text), m_upper(withLineFeeds(ascii::uppered(text))), m_plain(metar::withoutPasteMarks(m_upper)) {}

    Bulletins split() {
        for (std::size_t begin = lines::markLength(m_upper); begin < m_upper.size();) {
            const std::size_t end = readLine(begin);
            m_line += 1 + std::ranges::count(std::string_view(m_upper).substr(begin, end - begin), '\n');
            begin = end + 1;
        }
        return std::move(m_result);
    }

private:
    /// How far the last report has come.
    enum class Stage { Closed, Weather, Complete, Trend, Remarks };

    /// Returns where it ends.
    std::size_t readLine(std::size_t begin) {
        const std::size_t end = std::min(m_upper.find('\n', begin), m_upper.size());
        std::string_view line = std::string_view(m_plain).substr(begin, end - begin);
        m_indent = lines::skipBlanks(line, 0);
        line.remove_prefix(m_indent);
        if (line.starts_with('#') || line.starts_with("// ")) {
            if (auto date = findDate(line)) addDateLine(std::move(*date));
            return end;
        }
        if (const auto layout = layoutHeadedBy(std::string_view(m_upper).substr(begin, end - begin))) {
            m_layout = layout;
            // What stands above a table is its title, or the account of a query.
            if (m_result.all.empty()) m_result.findings = {};
            return end;
        }
        if (line.find_first_not_of(",;| \t\r") == std::string_view::npos) return end;
        if (const auto row = readRow(std::string_view(m_upper).substr(begin), m_layout)) {
            readTableRow(*row, line);
            return begin + row->length;
        }
        readPieces(line.substr(0, line.find(" #")), "=\"");
        return end;
    }

    void readTableRow(const TableRow& row, std::string_view line) {
        m_stage = Stage::Closed;
        if (auto date = findDate(row.others)) addDateLine(std::move(*date));
        if (row.report.size() < 2) return nameAsUnreadable(line);
        readPieces(std::string_view(m_plain).substr(row.report.data() - m_upper.data(), row.report.size()), "=");
        m_stage = Stage::Closed;
    }

    void readPieces(std::string_view line, std::string_view endMarks) {
        for (std::size_t mark = 0; mark != std::string_view::npos; line.remove_prefix(mark + 1)) {
            mark = std::string_view(m_upper).substr(line.data() - m_plain.data(), line.size()).find_first_of(endMarks);
            metar::Groups groups = metar::splitGroups(line.substr(0, mark));
            if (!groups.empty()) {
                groups.insert(groups.begin(), m_unfinishedHeading.begin(), m_unfinishedHeading.end());
                m_unfinishedHeading.clear();
                readPiece(groups, mark != std::string_view::npos);
            }
            if (mark != std::string_view::npos) m_stage = Stage::Closed;
        }
    }

    void readPiece(GroupSpan groups, bool hasEndMark) {
        if (isFraming(groups)) {
            m_stage = Stage::Closed;
            return;
        }
        const std::vector<Heading> headings = findHeadings(groups, m_stage == Stage::Remarks);
        if (headings.empty()) return readWithoutHeading(groups, hasEndMark);
        std::size_t next = 0;
        for (const Heading& heading : headings) {
            readBeforeHeading(groups.subspan(next, heading.begin - next), next > 0);
            open(heading, groups);
            next = heading.end;
        }
        append(groups.subspan(next));
    }

    /// The end of the report before, and then perhaps a date or a label.
    void readBeforeHeading(GroupSpan groups, bool followsHeading) {
        std::size_t own = 0;
        if (followsHeading || (!groups.empty() && !findDate(textOf(groups)) && continuesReport(groups, false))) {
            own = groups.size();
            while (own > 0 && metar::isDateOrClock(groups[own - 1])) --own;
            append(groups.first(own));
        }
        const GroupSpan rest = groups.subspan(own);
        if (rest.empty()) return;
        if (std::ranges::any_of(rest, metar::isWindOrSky))
            nameAsUnreadable(textOf(rest));
        else if (auto date = findDate(textOf(rest)))
            addDateLine(std::move(*date));
    }

    void readWithoutHeading(GroupSpan groups, bool hasEndMark) {
        const bool hasWeather = std::ranges::any_of(groups, metar::isWindOrSky);
        const bool isWrappedRemark = m_stage == Stage::Remarks && m_indent > m_reportsIndent;
        std::optional<DateLine> date = isWrappedRemark ? std::nullopt : findDate(textOf(groups));
        if (!hasEndMark && isUnfinishedHeading(groups)) {
            m_unfinishedHeading.assign(groups.begin(), groups.end());
        } else if (!date && continuesReport(groups, hasEndMark)) {
            append(groups);
        } else if (hasWeather || std::ranges::count(groups, "NIL") > 0) {
            const Heading heading = leadingHeading(groups);
            if (date) addDateLine(std::move(*date));
            open(heading, groups);
            append(groups.subspan(heading.end));
        } else if (date) {
            addDateLine(std::move(*date));
        } else {
            nameAsUnreadable(textOf(groups));
            m_stage = Stage::Closed;
        }
    }

    /// A line may break after a report's type or its station.
    static bool isUnfinishedHeading(GroupSpan groups) {
        constexpr std::size_t longest = 8;
        return groups.size() <= longest && metar::isReportType(groups[0]) && groups.back() != "NIL" &&
               std::ranges::all_of(groups.first(groups.size() - 1), metar::isHeadingWord) &&
               (metar::isHeadingWord(groups.back()) || metar::looksLikeStation(groups.back()));
    }

    bool continuesReport(GroupSpan groups, bool hasEndMark) const {
        if (m_stage == Stage::Closed || metar::isReportType(groups[0])) return false;
        if (groups[0] == m_result.all.back().heading.station) return false;
        if (metar::endsObservation(groups[0]) || metar::isOneOf(groups[0], {"FM", "AMD"})) return true;
        const auto mostlyAre = [&](auto&& isSo) {
            return 2 * std::ranges::count_if(groups, isSo) >= std::ssize(groups);
        };
        const GroupForm first = metar::formOf(groups[0]);
        const bool isIndented = m_indent > m_reportsIndent;
        // Another station's report, whose time is spoilt.
        if (!isIndented && first == GroupForm::Malformed && std::ranges::any_of(groups, metar::isWind)) return false;
        if (m_stage == Stage::Remarks) return isIndented || hasEndMark || mostlyAre(holdsDigit);
        if (m_stage == Stage::Complete && first != GroupForm::Malformed && first < GroupForm::Supplement) return false;
        return first != GroupForm::Malformed || metar::hasShape(groups[0], "dddd/dddd") || (isIndented && hasEndMark) ||
               mostlyAre([](std::string_view group) {
                   return metar::formOf(group) != GroupForm::Malformed || metar::isColourState(group);
               });
    }

    void open(const Heading& heading, GroupSpan groups) {
        std::string text = ascii::join(groups.subspan(heading.begin, heading.end - heading.begin), " ");
        const std::size_t length = text.size();
        const std::size_t dateLine = std::max<std::size_t>(m_result.dateLines.size(), 1) - 1;
        m_result.all.push_back({m_line, heading, std::move(text), length, dateLine, m_isAfterDateLine});
        m_isAfterDateLine = false;
        m_stage = Stage::Weather;
        m_reportsIndent = m_indent;
        m_reportsLine = m_line;
    }

    void append(GroupSpan groups) {
        if (groups.empty()) return;
        std::string& text = m_result.all.back().text;
        text.append(1, ' ').append(m_line - m_reportsLine, '\n').append(textOf(groups));
        m_reportsLine = m_line;
        for (const std::string_view group : groups) {
            if (m_stage == Stage::Remarks) return;
            if (group == "RMK")
                m_stage = Stage::Remarks;
            else if (group == "TEMPO" || group == "BECMG" || group == "INTER" || metar::hasShape(group, "dddd/dddd"))
                m_stage = Stage::Trend;
            else if (m_stage == Stage::Weather && metar::formOf(group) == GroupForm::Temperature)
                m_stage = Stage::Complete;
        }
    }

    void addDateLine(DateLine date) {
        m_result.dateLines.push_back(std::move(date));
        m_isAfterDateLine = true;
        m_stage = Stage::Closed;
    }

    /// Once a line. `text` lies in the plain copy.
    void nameAsUnreadable(std::string_view text) {
        if (m_lastNamedLine == m_line) return;
        m_lastNamedLine = m_line;
        m_result.findings.about(m_line, ReportCode::UnreadableLine,
                                m_written.substr(text.data() - m_plain.data(), text.size()));
    }

    // Three copies, byte for byte. Tables need the quotes that the plain one has lost.
    std::string_view m_written;
    std::string m_upper;
    std::string m_plain;

    Bulletins m_result;
    std::optional<TableLayout> m_layout;
    metar::Groups m_unfinishedHeading;
    Stage m_stage = Stage::Closed;
    bool m_isAfterDateLine = false;
    std::size_t m_line = 1;
    std::size_t m_lastNamedLine = 0;
    std::size_t m_indent = 0;
    std::size_t m_reportsLine = 0; ///< The last that the open report has text from.
    std::size_t m_reportsIndent = 0;
};

} // namespace

Bulletins splitArchive(std::string_view text) {
    return ArchiveSplitter(text).split();
}

} // namespace welkin::archive
