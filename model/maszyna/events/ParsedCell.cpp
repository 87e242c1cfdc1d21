#include "model/maszyna/events/ParsedCell.h"

#include "model/maszyna/events/Traces.h"
#include "model/section/SectionReader.h"
#include "model/weather/metar/Report.h"

namespace welkin::scenery {
namespace {

/// No weather has it, so it shows whether a text leaves the dew point alone.
constexpr Celsius untouchedDewPoint = -1000;

} // namespace

ParsedCell::ParsedCell(std::string_view text) : m_text(text) {
    Conditions before;
    before.dewPoint = untouchedDewPoint;
    CellReading cell = readCell(text, before, ReadingMode::Meant);
    if (!cell.target) return;
    m_transition = cell.transition;

    Sky sky;
    bool replacesClouds = false;
    for (const Entry& entry : readSection(cellWordsOf(cell.repaired), sky)) {
        if (entry.keyword == Keyword::Metar && entry.words.size() > 1) {
            m_report = ascii::join(metar::splitGroups(entry.words[1].text), " ");
            if (!metar::readReport(*m_report).statesSky) continue;
            m_cloudsSource = Source::Report;
            replacesClouds = true;
        } else if (entry.climate) {
            m_cloudsSource = Source::Climate;
        } else if (entry.keyword == Keyword::NoClouds) {
            m_cloudsSource = Source::Entry;
            replacesClouds = true;
        } else if (entry.genus && !isTrace(entry.layer())) {
            m_cloudsSource = Source::Entry;
        }
    }
    std::ranges::transform(sky.origins, m_sources.begin(), &Origin::source);
    m_sources.at(static_cast<std::size_t>(Field::Elevation)) = Source::Default;

    const bool addsClouds = !replacesClouds && (m_cloudsSource != Source::Default || !sky.conditions.clouds.empty());
    if (cell.diagnostics.empty() && !addsClouds && hasOneReading(text)) m_assigned = std::move(cell.target);
}

CellReading ParsedCell::read(const Conditions& before, ReadingMode reading, Celsius air) const {
    if (!m_assigned) return readInFull(before, reading, air);
    CellReading cell{.target = before, .transition = m_transition, .repaired = m_text};
    for (std::size_t index = 0; index < allFields.size(); ++index)
        if (m_sources[index] != Source::Default)
            setValue(*cell.target, allFields[index], valueOf(*m_assigned, allFields[index]));
    if (m_cloudsSource != Source::Default) cell.target->clouds = m_assigned->clouds;
    if (m_assigned->dewPoint != untouchedDewPoint) cell.target->dewPoint = m_assigned->dewPoint;
    return cell;
}

CellReading ParsedCell::readInFull(const Conditions& before, ReadingMode reading, Celsius air) const {
    const std::lock_guard lock(m_mutex);
    constexpr std::size_t mostKept = 4;
    const auto known = std::ranges::find_if(m_lateReadings, [&](const LateReading& each) {
        return each.reading == reading && each.air == air && each.before == before;
    });
    if (known != m_lateReadings.end()) {
        std::rotate(m_lateReadings.begin(), known, known + 1);
    } else {
        if (m_lateReadings.size() == mostKept) m_lateReadings.pop_back();
        m_lateReadings.insert(m_lateReadings.begin(), {before, reading, air, readCell(m_text, before, reading, air)});
    }
    return m_lateReadings.front().cell;
}

SharedCell ParsedCellCache::parsed(const std::string& text) {
    SharedCell& cell = m_byText[text];
    if (!cell) cell = std::make_shared<const ParsedCell>(text);
    return cell;
}

void ParsedCellCache::prune(std::size_t inUse) {
    constexpr std::size_t spare = 256;
    if (m_byText.size() > 2 * inUse + spare)
        std::erase_if(m_byText, [](const auto& each) { return each.second.use_count() == 1; });
}

} // namespace welkin::scenery
