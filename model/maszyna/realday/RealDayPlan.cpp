#include "model/maszyna/realday/RealDayPlan.h"

#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/base/text/Encoding.h"
#include "model/maszyna/keys/KeyPlan.h"
#include "model/weather/Blend.h"
#include "model/weather/metar/ReportWeather.h"

// Each period is a turn of the weather when it is reached, and a spell is another when it has passed. The turns are
// played in order. Those up to the start make the starting weather, and each later one that changes anything a key.
namespace welkin::scenery {
namespace {

using metar::Period;
using Use = RealDayPlan::Use;
using namespace std::chrono_literals;

struct WeatherTurn {
    Instant time;
    std::size_t period;
    bool endsSpell = false;
};

/// The scenery's own date if the reports go through its start. Else the date of the first report, unless the start
/// comes a little before them on the eve, or among them a day later.
Date usualDayOf(const archive::Station& station, const RealDaySetting& setting) {
    const LocalTime first = setting.zone.toLocal(station.periods.front().reached());
    const LocalTime last = setting.zone.toLocal(std::ranges::max(station.periods, {}, &Period::end).end);
    const Seconds hour = timeOfDay(setting.start);
    const std::chrono::year_month_day own(dateOf(setting.start));
    for (Date day = dateOf(first); setting.namesItsDay && day + hour <= last; day += std::chrono::days(1)) {
        const std::chrono::year_month_day date(day);
        if (date.month() == own.month() && date.day() == own.day() && (day + hour >= first || day == dateOf(first)))
            return day;
    }
    const Date day = dateOf(first);
    const LocalTime start = day + hour;
    if (start > last && first - (start - wholeDay) <= std::min<Seconds>(6h, start - last))
        return day - std::chrono::days(1);
    if (first - start > 12h && start + wholeDay <= last) return day + std::chrono::days(1);
    return day;
}

/// A report says nothing of the haze that an earlier one brought, and the game would keep it.
Conditions weatherAfter(Conditions before, const metar::Elements& elements) {
    if (elements.statesNothing()) return before;
    before.haze = Conditions().haze;
    before.fogNoise = Conditions().fogNoise;
    metar::applyReport(elements.report(), before);
    before.dewPoint.reset();
    return before;
}

QString hourOf(LocalTime time) {
    return fromUtf8(clockText(timeOfDay(time)));
}

class RealDayPlanner {
public:
    RealDayPlanner(const archive::Station& station, const RealDaySetting& setting, const RealDayChoice& choice)
        : m_periods(station.periods), m_zone(setting.zone), m_choice(choice), m_lasting(setting.weather),
          m_weather(setting.weather) {
        m_plan.day = choice.day ? *choice.day : usualDayOf(station, setting);
        m_plan.start = m_plan.day + std::chrono::floor<std::chrono::minutes>(timeOfDay(setting.start));
        m_plan.startWeather = setting.weather;
        m_plan.rows.resize(m_periods.size());
        for (std::size_t index = 0; index < m_periods.size(); ++index)
            if (choice.isUsed.at(index) && m_periods[index].kind == Period::Kind::Observed)
                m_lastObserved = m_periods[index].begin;
    }

    RealDayPlan plan() {
        const std::vector<WeatherTurn> turns = turnsInOrder();
        for (auto first = turns.begin(); first != turns.end();) {
            const auto last =
                std::find_if(first, turns.end(), [&](const WeatherTurn& each) { return each.time != first->time; });
            play({first, last});
            first = last;
        }
        for (const std::size_t row : m_openingRows) m_plan.rows[row].use = Use::Start;
        remarkOnStart();
        return std::move(m_plan);
    }

private:
    std::vector<WeatherTurn> turnsInOrder() const {
        std::vector<WeatherTurn> turns;
        for (std::size_t index = 0; index < m_periods.size(); ++index) {
            turns.push_back({m_periods[index].reached(), index});
            if (m_periods[index].isSpell() && m_choice.isUsed[index])
                turns.push_back({m_periods[index].passed(), index, true});
        }
        std::ranges::stable_sort(turns, {}, &WeatherTurn::time);
        return turns;
    }

    /// They all happen at once.
    void play(std::span<const WeatherTurn> turns) {
        const Seconds time = m_zone.toLocal(turns[0].time) + m_choice.shift - m_plan.start;
        std::vector<WeatherTurn> taken;
        for (const WeatherTurn& turn : turns) {
            const std::optional<Use> refusal = take(turn, time);
            if (!refusal) {
                taken.push_back(turn);
            } else if (!turn.endsSpell) {
                const metar::Elements elements = overlaid(presentElements(turn.time), m_periods[turn.period].elements);
                m_plan.rows[turn.period] = {*refusal, time, elements, weatherAfter(m_weather, elements)};
            }
        }
        if (taken.empty()) return;

        m_lasting = weatherAfter(m_lasting, isObserved(turns[0].time) ? m_observed : m_forecast);
        const metar::Elements elements = presentElements(turns[0].time);
        const Use use = reach(time, elements, m_periods[taken.back().period]);
        for (const WeatherTurn& turn : taken)
            if (!turn.endsSpell) m_plan.rows[turn.period] = {use, time, elements, m_weather};
        if (use == Use::Earlier) noteOpeningRows(taken.back());
    }

    /// Brings a turn into the present weather. Says why, if it is to make no key.
    std::optional<Use> take(const WeatherTurn& turn, Seconds time) {
        const Period& period = m_periods[turn.period];
        if (!m_choice.isUsed[turn.period]) return Use::LeftOut;
        if (period.kind == Period::Kind::Observed) {
            m_observed = overlaid(m_observed, period.elements);
        } else if (!period.isSpell()) {
            m_forecast = overlaid(m_forecast, period.elements);
            m_lastLasting = turn.period;
        } else if (turn.endsSpell) {
            std::erase(m_spells, turn.period);
        } else {
            m_spells.push_back(turn.period);
        }
        if (period.kind != Period::Kind::Observed && isObserved(turn.time)) {
            remarkOnce(period, ReportCode::ForecastOverruled, {archive::utcText(*m_lastObserved)});
            return Use::Overruled;
        }
        if (m_lastTime && time <= *m_lastTime) {
            remarkOnce(period, ReportCode::HourRepeated);
            return Use::Overruled;
        }
        if (time > longestImport) {
            remarkOnce(period, ReportCode::PastLongestStory, {QString::number(longestImport.count())});
            return Use::TooLate;
        }
        return std::nullopt;
    }

    bool isObserved(Instant time) const { return m_lastObserved && time <= *m_lastObserved; }

    metar::Elements presentElements(Instant time) const {
        if (isObserved(time)) return m_observed;
        metar::Elements elements = m_forecast;
        for (const std::size_t spell : m_spells) elements = overlaid(elements, m_periods[spell].elements);
        return elements;
    }

    Use reach(Seconds time, const metar::Elements& elements, const Period& cause) {
        const Conditions before = m_weather;
        m_weather = weatherAfter(m_lasting, elements);
        // Fog that lifts gets neither thicker nor thinner meanwhile.
        if (m_weather.groundFog.thickness <= 0) m_weather.groundFog.visibility = before.groundFog.visibility;
        const Seconds pause = time - std::max(m_lastTime.value_or(0s), Seconds(0));
        m_lastTime = time;
        if (time <= 0s) {
            m_plan.opening = elements;
            m_plan.startWeather = m_weather;
            return Use::Earlier;
        }
        if (looksTheSame(before, m_weather)) return Use::NoChange;
        m_plan.keys.push_back({time, lengthOfChange(cause, pause), m_weather});
        return Use::Key;
    }

    /// The weather before it is there for a while first, since the game switches the temperature, and rain for snow, as
    /// soon as a change begins.
    static Seconds lengthOfChange(const Period& cause, Seconds pause) {
        const Seconds most = std::chrono::floor<std::chrono::minutes>(pause * 2 / 3);
        if (cause.kind == Period::Kind::Becoming) return std::min<Seconds>(cause.end - cause.begin, pause - 1min);
        return std::min<Seconds>(cause.kind == Period::Kind::Observed ? 30min : 10min, most);
    }

    /// The rows that the starting weather is made of, unless a later turn comes before the start too.
    void noteOpeningRows(const WeatherTurn& turn) {
        if (isObserved(turn.time)) {
            m_openingRows = {turn.period};
            return;
        }
        m_openingRows = m_spells;
        if (m_lastLasting) m_openingRows.push_back(*m_lastLasting);
    }

    void remarkOnce(const Period& period, Code code, QStringList arguments = {}) {
        if (std::ranges::count(m_remarked, code) > 0) return;
        m_remarked.push_back(code);
        m_plan.findings.add(period.line, code, std::move(arguments));
    }

    void remarkOnStart() {
        if (!m_lastTime) return;
        const auto isPlayed = [](const RealDayPlan::Row& row) { return row.use <= Use::NoChange; };
        const auto remark = [&](const RealDayPlan::Row& row, Code code) {
            remarkOnce(m_periods[&row - m_plan.rows.data()], code,
                       {hourOf(m_plan.start + row.time), hourOf(m_plan.start)});
        };
        const auto played = std::ranges::count_if(m_plan.rows, isPlayed);
        if (played > 0 && !m_plan.opening)
            remark(*std::ranges::find_if(m_plan.rows, isPlayed), ReportCode::NoReportAtStart);
        else if (played > 1 && *m_lastTime <= 0s)
            remark(*std::find_if(m_plan.rows.rbegin(), m_plan.rows.rend(), isPlayed), ReportCode::AllBeforeStart);
    }

    const std::vector<Period>& m_periods;
    Zone m_zone;
    const RealDayChoice& m_choice;
    std::optional<Instant> m_lastObserved;
    RealDayPlan m_plan;

    metar::Elements m_observed;
    metar::Elements m_forecast;
    std::optional<std::size_t> m_lastLasting;
    std::vector<std::size_t> m_spells; ///< Those that are on.
    Conditions m_lasting;              ///< Without the spells.
    Conditions m_weather;
    std::optional<Seconds> m_lastTime;
    std::vector<std::size_t> m_openingRows;
    std::vector<Code> m_remarked;
};

} // namespace

RealDaySetting RealDaySetting::of(const DocumentContents& contents, Instant now) {
    return {contents.start.at(contents.site.zone.toLocal(now)), !contents.start.usesToday(), contents.site.zone,
            contents.meant.conditions};
}

RealDayChoice RealDayChoice::usualFor(const archive::Station& station) {
    constexpr int evenOdds = 50;
    RealDayChoice choice;
    for (const Period& period : station.periods)
        choice.isUsed.push_back(period.probability.value_or(evenOdds) >= evenOdds);
    return choice;
}

Conditions RealDayPlan::weatherAt(Seconds time) const {
    const auto next = std::ranges::upper_bound(keys, time, {}, &Key::time);
    const Conditions& before = next == keys.begin() ? startWeather : std::prev(next)->weather;
    if (next == keys.end() || time <= next->time - next->length) return before;
    return blend(before, next->weather, static_cast<Fraction>(1 - (next->time - time) / next->length),
                 ReadingMode::Meant);
}

RealDayPlan planDay(const archive::Station& station, const RealDaySetting& setting, const RealDayChoice& choice) {
    return RealDayPlanner(station, setting, choice).plan();
}

} // namespace welkin::scenery
