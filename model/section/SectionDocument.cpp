#include "model/section/SectionDocument.h"

#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/diagnostics/codes/SceneryCodes.h"
#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/base/text/Numbers.h"
#include "model/section/SectionReader.h"
#include "model/section/SectionRepair.h"
#include "model/section/SectionWriter.h"
#include "model/section/SetByKey.h"
#include "model/section/WeatherEdit.h"

namespace welkin::section {

Outcome SectionDocument::set(const QString& key, const QStringList& values) {
    return setByKey(*this, key, values);
}

Outcome SectionDocument::setWeather(const Conditions& wanted) {
    return section::setWeather(*this, wanted);
}

Outcome SectionDocument::replaceWeather(const Conditions& wanted) {
    return section::replaceWeather(*this, wanted);
}

Outcome SectionDocument::resetField(Field field) {
    return section::resetField(*this, field);
}

Outcome SectionDocument::setReport(std::string_view report) {
    return section::setReport(*this, report);
}

const Entry* SectionDocument::entryOf(const Origin& origin) const {
    if (origin.source != Source::Entry && origin.source != Source::IncludeArgument) return nullptr;
    const auto found =
        std::ranges::find(m_entries, origin.entry, [](const Entry& entry) { return entry.words[0].span; });
    return found == m_entries.end() ? nullptr : &*found;
}

bool SectionDocument::isPatchable(const Entry& entry) const {
    return std::ranges::all_of(entry.words, [this](const Token& word) { return isPatchable(word); });
}

bool SectionDocument::applyIf(Edit edit, const std::function<bool(const DocumentContents&)>& acceptable) {
    if (!takesEdits()) return false;
    Transaction transaction(*this);
    apply(std::move(edit));
    if (!acceptable(contents())) return false;
    transaction.commit();
    return true;
}

Outcome SectionDocument::refusal(std::string_view what) const {
    const std::initializer_list<Code> swallowing{FileCode::BinaryFile,           FileCode::Utf16File,
                                                 SceneryCode::UnclosedQuote,     SceneryCode::UnclosedComment,
                                                 SceneryCode::CommentHidesLines, SceneryCode::UnclosedInclude,
                                                 SceneryCode::UnclosedSection,   SceneryCode::UnclosedBlock};
    const Diagnostics& diagnostics = contents().diagnostics;
    const auto cause = std::ranges::find_first_of(diagnostics, swallowing, {}, &Diagnostic::code);
    return cause == diagnostics.end() ? refuse(EditCode::EditMissed, {fromUtf8(what)})
                                      : refuse(EditCode::TextIsBroken, {}, cause->span);
}

void SectionDocument::beginSections() {
    m_entries.clear();
    m_lastSectionStart = 0;
}

void SectionDocument::readNextSection(const WordBlock& block, DocumentContents& contents, const DiagnosticSink& sink) {
    ++contents.sectionCount;
    readSection(block.words, contents.asGame, {}, contents.air());
    const Tokens repaired = repairSection(block, contents.meant.conditions, sink);
    m_lastSectionStart = m_entries.size();
    std::ranges::move(readSection(repaired, contents.meant, sink, contents.air()), std::back_inserter(m_entries));
}

void SectionDocument::endSections(WrittenSky& written, const DiagnosticSink& sink) const {
    for (const Entry& entry : m_entries) {
        if (entry.keyword == Keyword::Transition) sink.add({SectionCode::TransitionIgnored, entry.span()});
        if (entry.keyword != Keyword::Metar || entry.words.size() < 2) continue;
        // The entry holds the repaired report.
        std::string report(sources().bytes(entry.words[1].span));
        std::erase(report, '"');
        written.report = entry.words[1].substituted ? entry.words[1].text : report;
    }
}

Outcome checkValue(std::string_view name, float value, Range range) {
    if (sameNumber(range.clamp(value), value)) return {};
    return refuse(EditCode::ValueOutOfRange,
                  {fromUtf8(name), fromUtf8(numberText(range.low)), fromUtf8(numberText(range.high))});
}

std::vector<std::string> skyEntriesOf(const DocumentContents& contents) {
    Conditions conditions = contents.meant.conditions;
    if (!conditions.temperature) conditions.temperature = contents.configuredAir;
    return entriesBetween({}, conditions);
}

} // namespace welkin::section
