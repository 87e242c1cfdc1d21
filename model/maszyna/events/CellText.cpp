#include "model/maszyna/events/CellText.h"

#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/maszyna/SectionNames.h"
#include "model/section/Lexer.h"
#include "model/section/SectionReader.h"
#include "model/section/SectionRepair.h"
#include "model/weather/Field.h"
#include "model/weather/metar/GroupForm.h"
#include "model/weather/metar/Report.h"

namespace welkin::scenery {
namespace {

bool partsCellWords(char byte) {
    return isSeparator(byte) || byte == ',' || byte == '=' || byte == '"';
}

struct CellWords {
    Tokens words;
    bool isBareReport = false;

    explicit CellWords(std::string_view text) {
        for (const std::string_view word : ascii::split(text, partsCellWords)) words.push_back({std::string(word)});
        isBareReport = words.empty() || !keywordNamed(words[0].text);
        if (isBareReport) {
            words = {{"metar"}, {std::string(text)}};
            return;
        }
        // Here a report ends at the next keyword even when that leaves it empty.
        for (std::size_t index = words.size(); index-- > 1;)
            if (words[index - 1].is("metar") && keywordNamed(words[index].text))
                words.erase(words.begin() + static_cast<std::ptrdiff_t>(index) - 1);
        words = withReportsJoined(words);
    }

    std::string text() const {
        std::vector<std::string> parts;
        for (std::size_t index = isBareReport ? 1 : 0; index < words.size(); ++index) {
            const bool isReport = index > 0 && words[index - 1].is("metar");
            parts.push_back(isReport ? ascii::join(metar::splitGroups(words[index].text), "_") : words[index].text);
        }
        return ascii::join(parts, ",");
    }
};

CellReading readCellWords(const CellWords& cell, const Conditions& before, const DiagnosticSink& sink = {},
                          Celsius air = defaultAirTemperature) {
    if (cell.isBareReport && !metar::readReport(cell.words[1].text).understood) return {};
    Sky sky = skyOf(before);
    CellReading result;
    for (const Entry& entry : readSection(cell.words, sky, sink, air))
        if (entry.keyword == Keyword::Transition && !entry.numbers.empty())
            result.transition = Seconds(entry.numbers[0]);
    sky.conditions.elevation = before.elevation;
    result.target = std::move(sky.conditions);
    return result;
}

bool sameOutcome(const CellWords& one, const CellWords& other, const Conditions& before) {
    if (one.isBareReport == other.isBareReport && one.words == other.words) return true;
    const CellReading first = readCellWords(one, before);
    const CellReading second = readCellWords(other, before);
    if (!first.target || !second.target) return !first.target && !second.target;
    return first.transition == second.transition && sameConditions(*first.target, *second.target);
}

std::string withCommasForUnderscores(std::string_view text) {
    constexpr std::string_view genusStart = "towering";
    const std::string lower = ascii::lowered(text);
    std::string result(text);
    for (std::size_t at = 0; (at = lower.find('_', at)) != std::string::npos; ++at)
        if (!std::string_view(lower).substr(0, at).ends_with(genusStart)) result[at] = ',';
    return result;
}

/// A report runs on to the next keyword, so it swallows an entry whose keyword is misspelt.
std::string withKeywordsRespelt(std::string_view text, const DiagnosticSink& sink) {
    std::string respelt;
    std::size_t copied = 0;
    bool isInReport = false;
    for (const std::string_view word : ascii::split(text, partsCellWords)) {
        std::optional<Keyword> keyword = keywordNamed(word);
        // Remarks hold all sorts of words.
        if (metar::endsObservation(ascii::uppered(word))) isInReport = false;
        if (!keyword && isInReport && ascii::allLetters(word)) {
            keyword = keywordMeantBy({std::string(word)});
            if (!keyword) continue;
            const std::string_view name = traits(*keyword).name;
            const auto place = static_cast<std::size_t>(word.data() - text.data());
            sink.add({EventCode::KeywordInReport, {}, {fromUtf8(word), fromUtf8(name)}});
            respelt.append(text.substr(copied, place - copied)).append(name);
            copied = place + word.size();
        }
        if (keyword) isInReport = keyword == Keyword::Metar;
    }
    return respelt.append(text.substr(copied));
}

CellWords repairedCell(std::string_view written, const Conditions& before, const DiagnosticSink& sink) {
    const std::string text = withKeywordsRespelt(written, sink);
    CellWords cell(text);
    if (CellWords parted(withCommasForUnderscores(text)); !parted.isBareReport && !sameOutcome(cell, parted, before)) {
        sink.about({text}, EventCode::CellUnderscores);
        cell = std::move(parted);
    }
    for (std::size_t index = 1; index < cell.words.size(); ++index)
        if (cell.words[index - 1].is("metar")) repairReportWord(cell.words[index], sink);
    CellWords reordered = cell;
    reordered.words = withReportsFirst(cell.words);
    if (sameOutcome(cell, reordered, before)) return cell;
    sink.add({ReportCode::ReportAfterEntries,
              {},
              {differenceText(readOnto(before, reordered.words), readOnto(before, cell.words))}});
    return reordered;
}

} // namespace

CellReading readCell(std::string_view text, const Conditions& before, ReadingMode reading, Celsius air) {
    Diagnostics diagnostics;
    const DiagnosticSink sink(diagnostics, nullptr);
    const CellWords written(text);
    const CellWords repaired = repairedCell(text, before, sink);
    CellReading result = readCellWords(repaired, before, sink, air);
    if (reading == ReadingMode::AsGame) result = readCellWords(written, before, {}, air);
    if (!result.target) sink.about({std::string(text)}, EventCode::CellRefused);
    for (Diagnostic& diagnostic : diagnostics) diagnostic = {diagnostic.code, {}, diagnostic.arguments};
    result.repaired = repaired.words == written.words ? std::string(text) : repaired.text();
    result.diagnostics = std::move(diagnostics);
    return result;
}

Tokens cellWordsOf(std::string_view text) {
    return CellWords(text).words;
}

bool hasOneReading(std::string_view text) {
    const CellWords written(text);
    const CellWords parted(withCommasForUnderscores(text));
    return (parted.isBareReport || parted.text() == written.text()) && withReportsFirst(written.words) == written.words;
}

std::string cellWord(std::string_view text) {
    return asWord(text) == text ? std::string(text) : asWord(CellWords(text).text());
}

} // namespace welkin::scenery
