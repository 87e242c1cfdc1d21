#include "model/maszyna/events/EventSchedule.h"

#include "model/base/text/Numbers.h"
#include "model/maszyna/events/WeatherCells.h"

#include <queue>

namespace welkin::scenery {

std::optional<Seconds> launchTime(const Scenery& scenery, std::size_t block) {
    const auto number = static_cast<int>(std::min(leadingNumber(scenery.blocks()[block].words[0].text), 1e6F));
    const std::chrono::hours hour(number / 100);
    const std::chrono::minutes minute(number % 100);
    const StartClock& clock = scenery.settings().clock;
    const std::chrono::minutes shift = clock.shiftAt(block);
    if (shift.count() == 0 && (hour.count() > 23 || minute.count() > 59)) return std::nullopt;
    return wrappedToDay(hour + minute + shift - clock.timeOfDay());
}

namespace {

/// Runs the game's event queue with everything that needs no train, player or condition, and then spreads those
/// triggers along the calls. An event waits in the queue only once at a time, and acts after the size of its delay.
class Scheduler {
public:
    Scheduler(const EventGraph& graph, const Scenery& scenery)
        : m_graph(graph), m_scenery(scenery), m_states(graph.events.size()), m_isTriggered(graph.groups.size()) {
        m_result.fates.resize(graph.events.size());
    }

    EventSchedule run() {
        queueAtStart();
        while (!m_queue.empty()) {
            const Waiting next = m_queue.top();
            m_queue.pop();
            if (next.isLauncher)
                launch(next);
            else
                runWithNamesakes(next);
        }
        for (std::size_t group = 0; group < m_graph.groups.size(); ++group)
            if (const auto trigger = m_graph.groups[group].trigger) m_triggered.emplace(group, *trigger);
        for (; !m_triggered.empty(); m_triggered.pop()) spread(m_triggered.front().first, m_triggered.front().second);
        return std::move(m_result);
    }

private:
    struct When {
        Seconds time{0};
        std::size_t frame = 0; ///< An event without a delay runs one frame after it was queued.
        Seconds spread{0};
    };

    struct Waiting {
        When when;
        std::size_t order;
        std::size_t event;
        bool isLauncher;

        bool operator>(const Waiting& other) const {
            return std::tie(when.time, when.frame, order) > std::tie(other.when.time, other.when.frame, other.order);
        }
    };

    struct State {
        bool isQueued = false;
        std::optional<Seconds> lastRun;
    };

    void push(When when, std::size_t event, bool isLauncher) { m_queue.push({when, m_pushed++, event, isLauncher}); }

    void queueAtStart() {
        std::vector<std::size_t> written;
        for (std::size_t index = 0; index < m_graph.events.size(); ++index) {
            const Mention& link = m_graph.events[index].link();
            if (link.runsOnStart || link.delay < 0) written.push_back(index);
        }
        std::ranges::sort(written, {}, [this](std::size_t index) { return m_graph.events[index].definition; });
        // These are queued as they are read, before anything can disable them. An instant one is lost there.
        for (const std::size_t index : written) {
            const EventGraph::Event& event = m_graph.events[index];
            const Mention& link = event.link();
            if (link.runsOnStart && !link.isIgnored && !link.isInstant && m_graph.groups[event.group].first == index)
                queue(index, {});
        }
        for (const std::size_t index : written)
            if (m_graph.events[index].link().delay < 0 && !m_graph.events[index].isAfterFirstInit) setOff(index, {});

        std::vector<std::pair<std::size_t, std::size_t>> launchers;
        for (const EventGraph::Group& group : m_graph.groups)
            for (const std::size_t block : group.launchers)
                if (group.first) launchers.emplace_back(block, *group.first);
        std::ranges::sort(launchers);
        for (const auto& [block, event] : launchers)
            if (const auto time = launchTime(m_scenery, block)) push({*time, 1}, event, true);
    }

    void launch(const Waiting& launcher) {
        setOff(launcher.event, launcher.when);
        const Seconds nextDay = launcher.when.time + wholeDay;
        if (nextDay < reachOfRepeats) push({nextDay, 1}, launcher.event, true);
    }

    void setOff(std::size_t index, const When& now) {
        const EventGraph::Event& event = m_graph.events[index];
        if (m_states[index].isQueued || event.isAfterFirstInit) return;
        if (!event.link().isInstant) {
            if (!event.isDisabled) queue(index, now);
            return;
        }
        if (mayRun(index, now) && event.acts() && event.weatherEvent) record(index, now);
        if (const auto next = event.nextNamesake; next && !m_states[*next].isQueued && m_graph.events[*next].acts())
            queue(*next, now);
    }

    void queue(std::size_t index, const When& now) {
        const Mention& link = m_graph.events[index].link();
        const Seconds random(link.randomDelay);
        const Seconds delay = Seconds(std::abs(link.delay)) + random / 2;
        m_states[index].isQueued = true;
        push({now.time + delay, delay > Seconds(0) ? 0 : now.frame + 1, now.spread + random}, index, false);
    }

    /// An event's first run is always followed, and its repeats within limits.
    bool mayRun(std::size_t index, const When& now) {
        constexpr std::size_t mostRepeatedSteps = 40'000;
        const EventGraph::Event& event = m_graph.events[index];
        const std::optional<Seconds> before = std::exchange(m_states[index].lastRun, now.time);
        if (!before) return true;
        // A loop without any delay would never leave its instant.
        if (now.time >= reachOfRepeats || (*before == now.time && !event.calls.empty())) return false;
        m_repeatedSteps += 1 + event.calls.size();
        if (m_repeatedSteps > mostRepeatedSteps && !m_result.repeatsCutAt) m_result.repeatsCutAt = now.time;
        return m_repeatedSteps <= mostRepeatedSteps;
    }

    void runWithNamesakes(const Waiting& waiting) {
        for (std::optional index = waiting.event; index; index = m_graph.events[*index].nextNamesake) {
            const EventGraph::Event& event = m_graph.events[*index];
            // A disabled event never leaves the queue, and so blocks its namesakes.
            m_states[*index].isQueued = event.isDisabled;
            if (!mayRun(*index, waiting.when)) return;
            if (!event.acts()) continue;
            if (event.weatherEvent) record(*index, waiting.when);
            runCalls(event, waiting.when);
        }
    }

    void runCalls(const EventGraph::Event& event, const When& now) {
        constexpr float shortestOwnRepeat = 5;
        for (const MentionIndex::Found& call : event.calls) {
            const std::size_t group = m_graph.groupOf.at(call.link->name);
            const std::optional<std::size_t> called = m_graph.groups[group].first;
            if (!called || (&m_graph.events[*called] == &event && event.link().delay < shortestOwnRepeat)) continue;
            if (event.link().isConditional)
                m_triggered.emplace(group, Trigger::Condition);
            else if (!call.link->isElse)
                setOff(*called, now);
        }
    }

    void record(std::size_t index, const When& now) {
        const EventGraph::Event& event = m_graph.events[index];
        EventSchedule::Fate& fate = m_result.fates[index];
        if (event.link().isConditional) {
            fate.trigger = Trigger::Condition;
            return;
        }
        if (!fate.firstRun) {
            fate.firstRun = m_result.runs.size();
            fate.spread = now.spread;
        }
        const bool sharesFrame = !m_result.runs.empty() && now.time == m_lastRecorded.time &&
                                 now.frame == m_lastRecorded.frame && now.spread + m_lastRecorded.spread == Seconds(0);
        m_result.runs.push_back({now.time, *event.weatherEvent, sharesFrame});
        m_lastRecorded = now;
    }

    void spread(std::size_t group, Trigger trigger) {
        const std::optional<std::size_t> first = m_graph.groups[group].first;
        if (m_isTriggered[group] || !first) return;
        m_isTriggered[group] = true;
        if (!m_graph.events[*first].acts() && !m_graph.events[*first].link().isInstant) return;
        for (std::optional index = first; index; index = m_graph.events[*index].nextNamesake) {
            const EventGraph::Event& event = m_graph.events[*index];
            if (!event.acts()) continue;
            m_result.fates[*index].trigger = trigger;
            for (const MentionIndex::Found& call : event.calls)
                if (event.link().isConditional || !call.link->isElse)
                    m_triggered.emplace(m_graph.groupOf.at(call.link->name), trigger);
        }
    }

    const EventGraph& m_graph;
    const Scenery& m_scenery;
    EventSchedule m_result;
    std::vector<State> m_states;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> m_queue;
    std::size_t m_pushed = 0;
    std::size_t m_repeatedSteps = 0;
    When m_lastRecorded;
    std::queue<std::pair<std::size_t, Trigger>> m_triggered;
    std::vector<bool> m_isTriggered;
};

} // namespace

EventSchedule scheduleOf(const EventGraph& graph, const Scenery& scenery) {
    return Scheduler(graph, scenery).run();
}

} // namespace welkin::scenery
