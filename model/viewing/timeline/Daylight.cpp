#include "model/viewing/timeline/Daylight.h"

#include "model/base/Arithmetic.h"

namespace welkin {
namespace {

constexpr double twilightAltitude = 6;
/// The centre of the sun when its upper edge shows, refraction included.
constexpr double sunriseAltitude = -0.833;
constexpr Rgb noonBlue = 0x4A8CD0;

} // namespace

Rgb skyColourUnderSun(double sunAltitude) {
    // Its keys stand at the sun's altitudes rather than at hours.
    static const ambient::DayClock colours(
        {.period = wholeDay,
         .keys = {{-18, 0x0C1024}, {-8, 0x252D66}, {-3, 0x8A5580}, {1, 0xE08A4A}, {9, 0x86A2B8}, {30, noonBlue}}});
    return colours.atPhase(sunAltitude).color;
}

Daylight::Daylight(std::shared_ptr<const AmbientWorld> world, const Site& site)
    : m_world(std::move(world)), m_zone(site.zone), m_sun(BodyPath::Body::Sun, site.place),
      m_moon(BodyPath::Body::Moon, site.place) {
    if (m_world->clock()) m_clock.emplace(m_world->clock()->options());
}

double Daylight::shareAt(Instant time) const {
    return m_clock ? m_clock->at(time).phase : timeOfDay(m_zone.toLocal(time)) / wholeDay;
}

Seconds Daylight::hourAt(Instant time) const {
    return m_clock ? wholeDay * shareAt(time) : timeOfDay(m_zone.toLocal(time));
}

LocalTime Daylight::localTimeAt(Instant time) const {
    return m_clock ? dateOf(LocalTime(time.time_since_epoch())) + hourAt(time) : m_zone.toLocal(time);
}

Instant Daylight::atHour(Seconds hour, Instant time) const {
    if (!m_clock) return m_zone.toInstant(dateOf(m_zone.toLocal(time)) + hour);
    return m_clock->timeOf(hour / wholeDay, time - dayLength() * (shareAt(time) + 0.5));
}

Rgb Daylight::colourAt(Instant time) const {
    if (!m_clock) return skyColourUnderSun(sunAltitudeAt(time));
    // A key's colour is laid on thinly, which would hardly show in a narrow strip.
    const ambient::DayState day = m_clock->at(time);
    return mixRgb(noonBlue, day.color & 0xFFFFFF, std::sqrt(saturate(day.night)));
}

std::vector<std::string> Daylight::phases() const {
    if (!m_clock) return {"night", "dawn", "day", "dusk"};
    std::vector<std::string> names;
    for (const ambient::DayPhase& phase : m_clock->options().phases)
        if (std::ranges::count(names, phase.id) == 0) names.push_back(phase.id);
    return names;
}

std::string_view Daylight::phaseAt(Instant time) const {
    if (m_clock) return m_clock->idAt(shareAt(time));
    const double altitude = sunAltitudeAt(time);
    if (std::abs(altitude) > twilightAltitude) return altitude > 0 ? "day" : "night";
    return sunAltitudeAt(time + Seconds(1)) > altitude ? "dawn" : "dusk";
}

TimePredicate Daylight::inHours(HourRange hours) const {
    return {[=, this](WholeInstant time) { return hours.holds(hourAt(time)); },
            probesBetween({hours.from / wholeDay, hours.to / wholeDay})};
}

TimePredicate Daylight::inPhase(const std::string& phase) const {
    const auto holds = [=, this](WholeInstant time) { return phaseAt(time) == phase; };
    if (!m_clock) return {holds, evenProbes()};
    std::vector<double> edges{0};
    for (const ambient::DayPhase& each : m_clock->options().phases)
        if (each.id == phase || m_clock->idAt(std::nextafter(each.from, -1.)) == phase) edges.push_back(each.from);
    return {holds, probesBetween(std::move(edges))};
}

TimePredicate Daylight::sunIsUp(bool up) const {
    return {[=, this](WholeInstant time) { return (sunAltitudeAt(time) > sunriseAltitude) == up; }, evenProbes()};
}

std::function<WholeInstant(WholeInstant)> Daylight::probesBetween(std::vector<double> edges) const {
    for (double& edge : edges) edge = saturate(edge);
    edges.insert(edges.end(), {0, 1});
    std::ranges::sort(edges);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    std::vector<double> probes(edges.size());
    for (std::size_t index = 1; index < edges.size(); ++index)
        probes[index - 1] = (edges[index - 1] + edges[index]) / 2;
    probes.back() = probes.front() + 1;
    return [this, probes](WholeInstant time) {
        const double share = shareAt(time);
        Milliseconds step = dayLength() * (*std::ranges::upper_bound(probes, share) - share);
        // A zone's clocks can be put forward on the way.
        if (!m_clock && m_zone.offsetAt(time + step) != m_zone.offsetAt(time))
            step = std::min<Milliseconds>(step, std::chrono::minutes(1));
        return wholeInstant(time + step + oneMillisecond);
    };
}

std::function<WholeInstant(WholeInstant)> Daylight::evenProbes() const {
    constexpr int probesADay = 72;
    // On a fixed grid, so that every search meets the same grazing sun.
    return [step = dayLength() / probesADay](WholeInstant time) {
        return wholeInstant(Instant(step * (std::floor((time.time_since_epoch() + oneMillisecond) / step) + 1)));
    };
}

} // namespace welkin
