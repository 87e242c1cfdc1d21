#include "model/section/SectionRepair.h"

#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/base/text/Slips.h"
#include "model/section/Lexer.h"
#include "model/section/Placement.h"
#include "model/section/SectionReader.h"
#include "model/section/SectionWriter.h"
#include "model/weather/metar/GroupForm.h"
#include "model/weather/metar/ReportBounds.h"
#include "model/weather/metar/ReportRepair.h"
#include "model/weather/metar/Slips.h"

#include <climits>

namespace welkin::section {
namespace {

Entries reportsIn(const Tokens& words) {
    Entries entries = parseEntries(words);
    std::erase_if(entries,
                  [](const Entry& entry) { return entry.keyword != Keyword::Metar || entry.words.size() < 2; });
    return entries;
}

bool isKeyword(const Token& word) {
    return keywordNamed(word.text).has_value();
}

std::optional<Keyword> nearestKeyword(const Token& word) {
    const auto slipsTo = [&](const KeywordTraits& each) {
        return slipsBetween(word.text, each.name).value_or(INT_MAX);
    };
    const KeywordTraits& nearest = *std::ranges::min_element(keywords(), {}, slipsTo);
    return slipsTo(nearest) < INT_MAX ? std::optional(nearest.keyword) : std::nullopt;
}

/// Whether a word is a keyword, or an attempt at one rather than a group of a report.
bool opensEntry(const Token& word) {
    if (isKeyword(word)) return true;
    const std::string upper = ascii::uppered(word.text);
    if (upper.size() < 3 || !ascii::isLetter(upper[0]) || metar::formOf(upper) != metar::GroupForm::Malformed ||
        metar::endsObservation(upper))
        return false;
    // Reports are written in capitals, and their stations have four letters.
    if (upper == word.text && upper.size() <= 4) return false;
    return nearestKeyword(word) ||
           (upper != word.text && upper.size() > 4 && ascii::allLetters(upper) && !metar::respeltGroup(upper, {}));
}

using WordTest = bool (*)(const Token&);

/// The report of `entry` and the words that follow it, up to the one that `endsReport`.
std::span<const Token> runOnOf(const Entry& entry, const Tokens& words, WordTest endsReport = opensEntry) {
    const auto first = words.begin() + static_cast<std::ptrdiff_t>(entry.first) + 1;
    if (first->quoted) return {first, 1};
    return {first, std::find_if(first + 1, words.end(), endsReport)};
}

Token joined(std::span<const Token> words) {
    Token whole = words.front();
    for (const Token& word : words.subspan(1)) {
        whole.text.append(" ").append(word.text);
        whole.span = whole.span.through(word.span);
        whole.substituted |= word.substituted || word.span.file != whole.span.file;
        whole.quoted = true;
    }
    whole.cutByComment = words.back().cutByComment;
    return whole;
}

Tokens withRunsJoined(const Tokens& words, WordTest endsReport) {
    Tokens result;
    auto copied = words.begin();
    for (const Entry& entry : reportsIn(words)) {
        const std::span<const Token> run = runOnOf(entry, words, endsReport);
        const auto first = words.begin() + static_cast<std::ptrdiff_t>(entry.first) + 1;
        result.insert(result.end(), copied, first);
        result.push_back(joined(run));
        copied = first + std::ssize(run);
    }
    result.insert(result.end(), copied, words.end());
    return result;
}

Edit quotingFix(const Tokens& words, const Sources& sources) {
    Edit fix;
    for (const Entry& entry : reportsIn(words)) {
        const std::span<const Token> run = runOnOf(entry, words);
        const Token whole = joined(run);
        if (run.size() == 1 || whole.substituted) continue;
        fix.push_back({run.front().span, inQuotes(whole.text)});
        append(fix, removal(sources, run.subspan(1)));
    }
    return fix;
}

/// Where reports are meant to be read: at the start, or after a `climate`, which replaces all before it.
std::size_t placeOfReports(const Tokens& words) {
    std::size_t place = 0;
    for (const Entry& entry : parseEntries(words))
        if (entry.climate) place = entry.first + entry.words.size();
    return place;
}

/// The reports that stand later than they are meant to be read.
struct LateReports {
    Entries reports;
    std::size_t place; ///< That of the first word that should follow them.

    explicit LateReports(const Tokens& words) : place(placeOfReports(words)) {
        for (Entry& report : reportsIn(words)) {
            if (report.first == place)
                place += 2;
            else if (report.first > place)
                reports.push_back(std::move(report));
        }
    }
};

Edit movingFix(const WordBlock& section, const Tokens& words, const Sources& sources) {
    const LateReports late(words);
    const Token& firstOther = words[late.place];
    Edit fix;
    std::vector<std::string> moved;
    for (const Entry& report : late.reports) {
        const Token& text = report.words[1];
        // The word holds only the first of several reports, and a repair must not lose the others.
        if (metar::splitReports(sources.bytes(text.span)).size() > 1) return {};
        if (text.span.file != firstOther.span.file || report.words[0].span.file != text.span.file) return {};
        moved.push_back(std::string(sources.bytes(report.words[0].span)) + ' ' +
                        (text.substituted ? std::string(sources.bytes(text.span)) : inQuotes(text.text)));
        append(fix, removal(sources, report.words));
    }
    fix.push_back(insertionBefore(sources, section, firstOther, moved));
    return fix;
}

Tokens withReportsRespelt(Tokens words, const DiagnosticSink& sink = {}) {
    for (const Entry& report : reportsIn(words)) repairReportWord(words[report.first + 1], sink);
    return words;
}

Tokens joinedIfItMatters(const WordBlock& section, const Conditions& before, const DiagnosticSink& sink) {
    const Tokens& written = section.words;
    Tokens whole = withRunsJoined(written, opensEntry);
    // In an unclosed section the words after a report are the rest of the scenery.
    if (whole.size() == written.size() || (!section.closer && !section.opener.text.empty())) return written;
    const auto meaningOf = [&](const Tokens& words) {
        return readOnto(before, withReportsFirst(withReportsRespelt(words)));
    };
    const Conditions meant = meaningOf(whole);
    const Conditions cutShort = meaningOf(written);
    if (sameConditions(meant, cutShort)) return written;
    const Entries reports = reportsIn(written);
    const auto runsOn =
        std::ranges::find_if(reports, [&](const Entry& each) { return runOnOf(each, written).size() > 1; });
    sink.add({ReportCode::ReportUnquoted,
              runsOn->words[1].span,
              {differenceText(meant, cutShort)},
              quotingFix(written, *sink.sources())});
    return whole;
}

} // namespace

Tokens repairSection(const WordBlock& section, const Conditions& before, const DiagnosticSink& sink) {
    Tokens words = withReportsRespelt(joinedIfItMatters(section, before, sink), sink);
    const Entries late = LateReports(words).reports;
    if (late.empty()) return words;
    Tokens reordered = withReportsFirst(words);
    const Conditions meant = readOnto(before, reordered);
    const Conditions inWrittenOrder = readOnto(before, words);
    if (sameConditions(meant, inWrittenOrder)) return words;
    sink.add({ReportCode::ReportAfterEntries,
              late.front().words[0].span,
              {differenceText(meant, inWrittenOrder)},
              movingFix(section, words, *sink.sources())});
    return reordered;
}

std::optional<Keyword> keywordMeantBy(const Token& word) {
    return !isKeyword(word) && opensEntry(word) ? nearestKeyword(word) : std::nullopt;
}

Tokens withReportsJoined(const Tokens& words) {
    return withRunsJoined(words, isKeyword);
}

Tokens withReportsFirst(const Tokens& words) {
    const LateReports late(words);
    auto copied = words.begin() + static_cast<std::ptrdiff_t>(late.place);
    Tokens result(words.begin(), copied);
    Tokens others;
    for (const Entry& report : late.reports) {
        const auto first = words.begin() + static_cast<std::ptrdiff_t>(report.first);
        others.insert(others.end(), copied, first);
        copied = first + 2;
        result.insert(result.end(), first, copied);
    }
    result.insert(result.end(), others.begin(), others.end());
    result.insert(result.end(), copied, words.end());
    return result;
}

void repairReportWord(Token& report, const DiagnosticSink& sink) {
    if (report.cutByComment && !report.quoted) sink.add({ReportCode::CutByComment, report.span});
    metar::RepairedReport repaired = metar::repairReport(report.text);
    const std::string word = report.quoted ? inQuotes(repaired.text) : asWord(repaired.text);
    // Where the word is the report and nothing more, a finding can point at its very group.
    const std::size_t quotes = report.quoted ? 1 : 0;
    const bool verbatim = !report.substituted && report.span.size() == report.text.size() + 2 * quotes;
    const bool holdsSeveral = repaired.holdsSeveral();
    for (const metar::Repair& repair : repaired.repairs) {
        // Any other fix would drop the further reports unasked.
        if (holdsSeveral && repair.cause != ReportCode::SeveralReports) continue;
        const std::string groups = report.text.substr(repair.begin, repair.end - repair.begin);
        const std::size_t start = report.span.begin + quotes;
        const Span span = verbatim ? Span{report.span.file, start + repair.begin, start + repair.end} : report.span;
        // A no-break space has a finding of its own.
        if (repair.cause == ReportCode::UnreadableGroup && sink.sources() && groups.find('\xA0') != std::string::npos)
            continue;
        sink.add({repair.cause, span, repair.arguments(sink.excerpt(groups, span.file)),
                  repair.replacement && !report.substituted ? Edit{{report.span, word}} : Edit()});
    }
    report.text = std::move(repaired.text);
}

QString differenceText(const Conditions& meant, const Conditions& asGame) {
    const std::vector<std::string> entries = entriesBetween(meant, asGame);
    // Only a temperature or an elevation that is unset has no entry.
    return entries.empty() ? QStringLiteral("temperature -") : fromUtf8(ascii::join(entries, ", "));
}

} // namespace welkin::section
