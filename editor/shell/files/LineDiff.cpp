#include "editor/shell/files/LineDiff.h"

#include "model/base/text/Differences.h"

#include <dtl/dtl.hpp>

#include <algorithm>

namespace welkin {
namespace {

using DiffKind = DiffLine::Kind;
using TextLines = std::vector<std::string_view>;

constexpr std::size_t linesAround = 2;
constexpr std::size_t mostLinesCompared = 1000;
constexpr std::size_t mostLinesShown = 1000;
constexpr std::size_t longestLineShown = 300;

/// The same stretch of whole lines in both texts.
struct ChangedLines {
    std::size_t begin;
    std::size_t end;
    std::size_t beginAfter;
    std::size_t endAfter;
};

std::vector<ChangedLines> changedLinesBetween(std::string_view before, std::string_view after) {
    std::vector<ChangedLines> changes;
    for (const Difference& each : differencesBetween(before, after)) {
        const ChangedLines last = changes.empty() ? ChangedLines{} : changes.back();
        std::size_t begin = each.begin;
        std::size_t end = begin + each.removed.size();
        for (std::size_t line = 0; line <= linesAround; ++line) {
            // On to the start of this line, and then of those above. `npos + 1` is the start of the text.
            begin = before.substr(0, begin - (line > 0 && begin > 0 ? 1 : 0)).rfind('\n') + 1;
            end = std::min(before.find('\n', end), before.size() - 1) + 1;
        }
        const std::size_t beginAfter = begin + last.endAfter - last.end;
        const std::size_t endAfter = end + last.endAfter - last.end + each.inserted.size() - each.removed.size();
        if (!changes.empty() && begin <= last.end)
            changes.back() = {last.begin, end, last.beginAfter, endAfter};
        else
            changes.push_back({begin, end, beginAfter, endAfter});
    }
    return changes;
}

/// Takes them from `text`, each with its line break.
TextLines takeLines(std::string_view& text) {
    TextLines lines;
    while (!text.empty() && lines.size() < mostLinesCompared) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

QString shownLine(std::string_view line, Encoding encoding) {
    line = line.substr(0, line.find_last_not_of("\r\n") + 1);
    const QString text =
        printable(decode(line.substr(0, longestLineShown), encoding).replace(u'\t', QStringLiteral("    ")));
    return line.size() > longestLineShown ? text + u'…' : text;
}

std::vector<DiffLine> compareLines(const TextLines& before, const TextLines& after, std::size_t number,
                                   std::size_t numberAfter, Encoding encoding) {
    dtl::Diff<std::string_view> diff(before, after, true);
    diff.compose();
    const auto script = diff.getSes().getSequence();
    std::vector<DiffLine> lines;
    lines.reserve(script.size());
    for (const auto& [text, info] : script) {
        const DiffKind kind = info.type == dtl::SES_ADD      ? DiffKind::Added
                              : info.type == dtl::SES_DELETE ? DiffKind::Removed
                                                             : DiffKind::Same;
        lines.push_back({kind, kind == DiffKind::Added ? numberAfter : number, shownLine(text, encoding)});
        number += kind == DiffKind::Added ? 0 : 1;
        numberAfter += kind == DiffKind::Removed ? 0 : 1;
    }
    return lines;
}

void appendChanged(const std::vector<DiffLine>& lines, std::vector<DiffLine>& shown) {
    bool followsGap = true;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const auto first = lines.begin() + (index - std::min(index, linesAround));
        const auto last = lines.begin() + std::min(index + linesAround + 1, lines.size());
        const bool isNearChange =
            std::any_of(first, last, [](const DiffLine& each) { return each.kind != DiffKind::Same; });
        if (isNearChange && followsGap && !shown.empty()) shown.push_back({DiffKind::Gap});
        if (isNearChange) shown.push_back(lines[index]);
        followsGap = !isNearChange;
    }
}

} // namespace

std::vector<DiffLine> diffLines(std::string_view before, std::string_view after, Encoding encoding) {
    std::vector<DiffLine> shown;
    ChangedLines counted{};
    std::size_t number = 1;
    std::size_t numberAfter = 1;
    for (const ChangedLines& each : changedLinesBetween(before, after)) {
        number += std::ranges::count(before.substr(counted.begin, each.begin - counted.begin), '\n');
        numberAfter += std::ranges::count(after.substr(counted.beginAfter, each.beginAfter - counted.beginAfter), '\n');
        counted = each;
        std::string_view removed = before.substr(each.begin, each.end - each.begin);
        std::string_view added = after.substr(each.beginAfter, each.endAfter - each.beginAfter);
        appendChanged(compareLines(takeLines(removed), takeLines(added), number, numberAfter, encoding), shown);
        if (!removed.empty() || !added.empty() || shown.size() > mostLinesShown) {
            shown.resize(std::min(shown.size(), mostLinesShown));
            shown.push_back({DiffKind::Cut});
            break;
        }
    }
    return shown;
}

} // namespace welkin
