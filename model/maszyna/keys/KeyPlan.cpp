#include "model/maszyna/keys/KeyPlan.h"

#include "model/base/diagnostics/codes/KeyCodes.h"
#include "model/maszyna/events/WeatherCells.h"
#include "model/maszyna/keys/CloudRoute.h"
#include "model/maszyna/keys/KeyReader.h"
#include "model/weather/Blend.h"

#include <cmath>

// The keys are played in the order of time, as the game will play them, so each is planned from the very weather that
// it will meet. A key's own line states its weather. Where its clouds need a route, steps go before that line: one that
// takes no time to put the traces of a leg in place, and one for each leg but the last.

namespace welkin::scenery {
namespace {

void shorten(KeyDraft& draft, Seconds length) {
    draft.length = length;
    draft.isRetimed = true;
    draft.isShortened = true;
}

/// The height of a trace does not matter, as nothing of it is seen when it sets out.
bool canSetOutFrom(const Layers& present, const CloudLeg& leg) {
    return std::ranges::equal(present, leg.from, [](const CloudLayer& one, const CloudLayer& other) {
        return sameLayer(one, other) || (one.genus == other.genus && isTrace(one) && isTrace(other));
    });
}

float withThreeDigits(float value) {
    if (value <= 0) return value;
    const double unit = std::pow(10., std::floor(std::log10(value)) - 2);
    return static_cast<float>(std::round(value / unit) * unit);
}

/// All but the clouds `progress` of the way, in figures that read well.
Conditions partOfTheWay(const Conditions& from, const Conditions& to, Fraction progress) {
    Conditions between = blend(from, to, progress, ReadingMode::Meant);
    tidy(between);
    for (const Field field : allFields) {
        if (field == Field::PrecipitationKind || sameValue(between, to, field)) continue;
        const float value = valueOf(between, field).value_or(0);
        setValue(between, field, sameValue(from, to, field) ? valueOf(to, field) : withThreeDigits(value));
    }
    tidy(between);
    return between;
}

class LinePlanner {
public:
    LinePlanner(const Scenery& scenery, const DocumentContents& contents, const DocumentContents& earlier,
                KeyDrafts& drafts)
        : m_scenery(scenery), m_contents(contents), m_earlier(earlier), m_drafts(drafts),
          m_blocks(scenery.blocksOf(Block::Kind::Event)), m_cells(contents, ReadingMode::Meant) {}

    void plan() {
        listRepeats();
        const auto timesOf = [](const KeyDraft* draft) { return std::pair(draft->begin(), *draft->time); };
        for (KeyDraft* draft : timedInOrder(m_drafts, timesOf)) {
            playRepeatsBefore(draft->begin());
            if (needsLines(*draft))
                planTimed(*draft);
            else
                playAsWritten(*draft->key);
            if (!draft->isDeleted) m_reached = std::max(m_reached, *draft->time);
        }
        for (KeyDraft& draft : m_drafts)
            if (!draft.time && (draft.isRestated || draft.isRetimed)) planUntimed(draft);
    }

private:
    /// A run of a key after its first.
    struct Repeat {
        Seconds time;
        const KeyDraft* draft;
    };

    const Conditions& target() const { return m_cells.run().target(); }

    void listRepeats() {
        std::vector<const KeyDraft*> ofEvent(eventsOf(m_contents).size());
        for (const KeyDraft& draft : m_drafts)
            if (draft.key && draft.time && !draft.isDeleted) ofEvent[draft.key->event] = &draft;
        const std::vector<EventRun>& runs = eventRunsOf(m_contents);
        for (std::size_t index = 0; index < runs.size(); ++index) {
            const KeyDraft* draft = ofEvent[runs[index].event];
            if (draft && eventsOf(m_contents)[runs[index].event].firstRun != index)
                m_repeats.push_back({runs[index].time + draft->begin() - *draft->key->begin(), draft});
        }
        std::ranges::stable_sort(m_repeats, {}, &Repeat::time);
    }

    void play(Seconds time, const WeatherChange& change, const ParsedCell* text) {
        m_cells.advance(std::max(time - m_time, Seconds(0)));
        m_time = std::max(m_time, time);
        m_cells.write(change, text);
        m_cells.update();
    }

    void play(Seconds time, const WeatherChange& change) {
        play(time, change, change.text ? m_scenery.parsedCells().parsed(*change.text).get() : nullptr);
    }

    void playRepeatsBefore(Seconds time) {
        for (; m_nextRepeat < m_repeats.size() && m_repeats[m_nextRepeat].time < time; ++m_nextRepeat) {
            const KeyDraft& draft = *m_repeats[m_nextRepeat].draft;
            play(m_repeats[m_nextRepeat].time, draft.lines.empty() ? draft.change : draft.lines.back().change);
        }
    }

    void playAsWritten(const WeatherKey& key) {
        const auto playEvent = [this](std::size_t event) {
            play(firstRunOf(m_contents, event), eventsOf(m_contents)[event].change, textOf(m_contents, event));
        };
        std::ranges::for_each(key.steps, playEvent);
        playEvent(key.event);
    }

    void add(KeyDraft& draft, Seconds run, WeatherChange change) {
        play(run, change);
        draft.lines.push_back({run, std::move(change)});
    }

    bool isPatchable(const WeatherKey& key) const {
        return std::ranges::all_of(m_blocks[key.event]->words,
                                   [this](const Token& word) { return m_scenery.isPatchable(word); });
    }

    /// A step runs once, so it is of no use to a key that loops.
    bool takesSteps(const KeyDraft& draft) const {
        return !draft.key || (draft.key->period.value_or(wholeDay) >= wholeDay && isPatchable(*draft.key));
    }

    /// An event that its author wrote to empty the sky stays so until it is edited itself.
    bool wantsRoute(const KeyDraft& draft) const {
        if (!takesSteps(draft)) return false;
        return !draft.key || draft.isRetimed || draft.isRestated || !draft.key->steps.empty() ||
               !leadInOf(m_earlier, *draft.key).emptiesSky;
    }

    /// A `*` stands for the length of whichever event ran last.
    bool inheritsAnotherLength(const KeyDraft& draft) const {
        const WeatherKey& key = *draft.key;
        const ParsedCell* text = textOf(m_contents, key.event);
        if (key.isLegacy || key.adds || draft.change.seconds || (text && text->transition())) return false;
        return !sameTime(std::max(m_cells.seconds(), Seconds(0)), *key.time - firstRunOf(m_contents, key.event));
    }

    bool startsFromAnotherSky(const WeatherKey& key) const {
        const Conditions& was = leadInOf(m_earlier, key).before;
        if (!std::ranges::equal(target().clouds, was.clouds, sameLayer)) return true;
        // The step of a leg states the other values too.
        const auto takesTime = [this](std::size_t step) { return eventsOf(m_contents)[step].change.seconds > 0; };
        return std::ranges::any_of(key.steps, takesTime) && !sameConditions(target(), was);
    }

    bool needsLines(const KeyDraft& draft) const {
        if (!draft.key || draft.isRetimed || draft.isRestated || inheritsAnotherLength(draft)) return true;
        const WeatherKey& key = *draft.key;
        const LeadIn& leadIn = leadInOf(m_contents, key);
        if (leadIn.isOutOfDate) return isPatchable(key);
        if (leadIn.followsAtOnce && !sameTime(draft.begin(), m_reached)) return takesSteps(draft);
        return key.statesClouds() && !key.isLegacy && !key.adds && startsFromAnotherSky(key) && wantsRoute(draft);
    }

    /// The key's own change, with `text` and lasting `length`. What stays the same keeps its spelling.
    WeatherChange changeWith(const KeyDraft& draft, KeyText text, const KeyText& written, Seconds length) const {
        WeatherChange change = draft.change;
        const auto lasts = [=](Seconds given) { return sameTime(std::max(given, Seconds(0)), length); };
        const Seconds inherited = draft.time ? m_cells.seconds() : Seconds(0);
        const SharedCell parsed = change.text ? m_scenery.parsedCells().parsed(*change.text) : nullptr;
        if (parsed && parsed->transition()) {
            if (!lasts(*parsed->transition())) text.setTransition(length);
        } else if (!draft.key || !lasts(change.seconds ? Seconds(*change.seconds) : inherited)) {
            change.seconds = static_cast<float>(length.count());
        }
        if (text != written) change.text = text.text();
        return change;
    }

    void planUntimed(KeyDraft& draft) const {
        if (draft.key->isLegacy) {
            draft.lines = {{Seconds(0), draft.change}};
            return;
        }
        const Conditions before = withoutTraces(leadInOf(m_contents, *draft.key).before);
        const KeyText written(draft.change.text, before);
        KeyText text = written;
        if (draft.goal) {
            text.removeTraces();
            text.restate(before, *draft.goal);
        }
        draft.reached = withoutTraces(text.read(before));
        draft.lines = {{Seconds(0), changeWith(draft, text, written, draft.length)}};
    }

    void planTimed(KeyDraft& draft) {
        if (draft.change.cell == WeatherChange::Cell::Legacy || draft.change.adds) {
            add(draft, draft.begin(), draft.change);
            return;
        }
        const Conditions before = withoutTraces(target());
        const KeyText written(draft.change.text, before);
        const bool fits = draft.begin() > m_reached || sameTime(draft.begin(), m_reached);
        const bool mayHaveRoute = fits && wantsRoute(draft);
        KeyText text = written;
        if (mayHaveRoute || draft.goal) text.removeTraces();
        if (draft.goal) text.restate(before, *draft.goal);
        const Conditions reached = withoutTraces(text.read(before));
        if (draft.isLeftOutIfIdle && looksTheSame(before, reached)) {
            draft.isDeleted = true;
            return;
        }
        if (!draft.change.overcast && !draft.change.fogRange) draft.reached = reached;

        std::vector<CloudLeg> route;
        const bool leavesClouds = text.read(target()).clouds == target().clouds;
        if (mayHaveRoute && !leavesClouds && draft.length > Seconds(0))
            route = cloudRoute(before.clouds, reached.clouds);
        const bool hasSteps = route.size() > 1 || (!route.empty() && !canSetOutFrom(target().clouds, route[0]));
        const bool keepsGap = draft.isRetimed || hasSteps || leadInOf(m_contents, *draft.key).followsAtOnce;
        Seconds begin = draft.begin();
        if (fits && keepsGap) begin = std::min(std::max(begin, m_reached + keyGap), *draft.time);
        // Too short for its steps, and a change that takes no time passes through nothing.
        if (hasSteps && *draft.time - begin < keyGap * static_cast<double>(route.size())) {
            shorten(draft, Seconds(0));
            begin = *draft.time;
            route.clear();
        }
        if (!route.empty()) {
            begin = addSteps(draft, route, begin, before, reached);
            text.setLayers(target(), route.back().to);
        }
        add(draft, begin, changeWith(draft, text, written, *draft.time - begin));
    }

    /// Returns when the last leg begins.
    Seconds addSteps(KeyDraft& draft, const std::vector<CloudLeg>& route, Seconds begin, const Conditions& from,
                     const Conditions& to) {
        const Seconds length = *draft.time - begin;
        const auto beginOf = [&](std::size_t leg) {
            return begin +
                   Seconds(std::floor(length.count() * static_cast<double>(leg) / static_cast<double>(route.size())));
        };
        const auto addStep = [&](Seconds run, Seconds duration, KeyText text, const Layers& layers) {
            text.setLayers(target(), layers);
            add(draft, run, {.text = text.text(), .seconds = static_cast<float>(duration.count())});
        };
        for (std::size_t leg = 0; leg < route.size(); ++leg) {
            if (!canSetOutFrom(target().clouds, route[leg]))
                addStep(beginOf(leg) - stepGap, Seconds(0), {}, route[leg].from);
            if (leg + 1 == route.size()) break;
            const Seconds end =
                beginOf(leg + 1) - (canSetOutFrom(route[leg].to, route[leg + 1]) ? Seconds(0) : stepGap);
            KeyGoal goal{partOfTheWay(from, to, static_cast<Fraction>((end - begin) / length))};
            goal.weather.clouds = target().clouds;
            KeyText text;
            text.restate(target(), goal);
            addStep(beginOf(leg), end - beginOf(leg), text, route[leg].to);
        }
        return beginOf(route.size() - 1);
    }

    const Scenery& m_scenery;
    const DocumentContents& m_contents;
    const DocumentContents& m_earlier;
    KeyDrafts& m_drafts;
    std::vector<const Block*> m_blocks;
    WeatherCells m_cells;
    Seconds m_time{0};
    Seconds m_reached{0}; ///< When the keys so far are all over.
    std::vector<Repeat> m_repeats;
    std::size_t m_nextRepeat = 0;
};

} // namespace

bool looksTheSame(const Conditions& one, Conditions other) {
    if (!one.precipitation.falls() && !other.precipitation.falls()) other.precipitation = one.precipitation;
    if (one.groundFog.thickness == 0 && other.groundFog.thickness == 0) other.groundFog = one.groundFog;
    return sameConditions(one, other);
}

Outcome fitChanges(const DocumentContents& contents, KeyDrafts& drafts) {
    const KeyDraft* previous = nullptr;
    for (KeyDraft* draft : timedInOrder(drafts, &KeyDraft::time)) {
        const Seconds earliest = previous ? *previous->time : Seconds(0);
        const Seconds room = *draft->time - earliest;
        const bool isNewlyNeighboured = draft->isMoved || (previous && previous->isMoved);
        if (isNewlyNeighboured && room < keyGap) {
            if (previous) return refuse(KeyCode::KeyHourTaken, {hourTextOf(contents, earliest)});
            return refuse(KeyCode::KeyBeforeStart, {hourTextOf(contents, *draft->time), hourTextOf(contents, {})});
        }
        const bool getsOtherClouds =
            draft->key && draft->goal && !sameClouds(draft->goal->weather, draft->key->weather);
        if (isNewlyNeighboured || draft->isRetimed || getsOtherClouds) {
            if (draft->length > room && !sameTime(draft->length, room) && room >= keyGap) shorten(*draft, room);
            if (isNewlyNeighboured && draft->begin() < earliest + keyGap) draft->isRetimed = true;
        }
        previous = draft;
    }
    return {};
}

void planLines(const Scenery& scenery, const DocumentContents& contents, const DocumentContents& earlier,
               KeyDrafts& drafts) {
    LinePlanner(scenery, contents, earlier, drafts).plan();
}

} // namespace welkin::scenery
