#include "editor/panels/realday/RealDayDraft.h"

#include "editor/core/Background.h"
#include "model/base/text/Encoding.h"

namespace welkin {

void RealDayDraft::load(Source source) {
    using SharedArchive = std::shared_ptr<const archive::Archive>;
    const auto read = [source = std::move(source), date = dateOf(m_setting.start)] {
        return source()
            .and_then([&](const QByteArray& bytes) { return archive::readArchive(viewOf(bytes), date); })
            .map([](archive::Archive archive) -> SharedArchive {
                return std::make_shared<archive::Archive>(std::move(archive));
            });
    };
    m_isLoading = true;
    ++m_loads;
    inBackground(this, read, [this, load = m_loads](const Result<SharedArchive>& archive) {
        if (load != m_loads) return;
        m_isLoading = false;
        if (!archive) {
            emit changed();
            emit refused(archive.error());
            return;
        }
        m_archive = *archive;
        const std::vector<archive::Station>& stations = m_archive->stations;
        const auto fullest =
            std::ranges::max_element(stations, {}, [](const auto& each) { return each.periods.size(); });
        pickStation(fullest - stations.begin());
    });
    emit changed();
}

void RealDayDraft::setSetting(const scenery::RealDaySetting& setting) {
    m_setting = setting;
    replan();
}

void RealDayDraft::pickStation(std::size_t index) {
    m_station = index < m_archive->stations.size() ? &m_archive->stations[index] : nullptr;
    m_choice = m_station ? scenery::RealDayChoice::usualFor(*m_station) : scenery::RealDayChoice();
    m_planned.reset();
    emit replaced();
    replan();
}

void RealDayDraft::setUsed(const std::vector<int>& rows, bool isUsed) {
    for (const int row : rows) m_choice.isUsed.at(row) = isUsed;
    replan();
}

void RealDayDraft::setDay(Date day) {
    m_choice.day = day;
    replan();
}

void RealDayDraft::shiftBy(Seconds later) {
    if (m_planned) startAt(m_planned->plan.start - m_planned->choice.shift - later);
}

void RealDayDraft::startAt(LocalTime time) {
    using namespace std::chrono;
    const LocalTime midnight = time - floor<minutes>(timeOfDay(m_setting.start));
    m_choice.day = round<days>(midnight);
    m_choice.shift = round<minutes>(*m_choice.day - midnight);
    replan();
}

void RealDayDraft::resetTime() {
    m_choice.day.reset();
    m_choice.shift = {};
    replan();
}

std::vector<archive::Finding> RealDayDraft::findings() const {
    if (!m_archive) return {};
    archive::Findings all = m_archive->findings;
    if (m_station) all.append(m_station->findings);
    if (m_planned) all.append(m_planned->plan.findings);
    std::vector<archive::Finding> list = all.list();
    if (const std::optional<archive::Finding> mixed = m_archive->mixedStations()) list.insert(list.begin(), *mixed);
    return list;
}

void RealDayDraft::replan() {
    using SharedPlan = std::shared_ptr<const Planned>;
    m_isStale = m_isPlanning;
    if (m_station && !m_isPlanning) {
        m_isPlanning = true;
        const auto plan = [archive = m_archive, station = m_station, setting = m_setting, choice = m_choice] {
            return Result<SharedPlan>(std::make_shared<Planned>(
                Planned{archive, station, choice, scenery::planDay(*station, setting, choice)}));
        };
        inBackground(this, plan, [this](const Result<SharedPlan>& planned) {
            m_isPlanning = false;
            if (planned && (*planned)->station == m_station) m_planned = *planned;
            if (!planned) m_planned.reset();
            if (m_isStale) return replan();
            emit changed();
            if (!planned) emit refused(planned.error());
        });
    }
    emit changed();
}

} // namespace welkin
