#pragma once

#include "model/engine1681/pixel/Life.h"

#include <map>

namespace welkin::village {

using namespace ambient;

/// The engine's effects count frames as well as time, so they run at a game's usual rate.
using Steps = std::chrono::duration<std::int64_t, std::ratio<1, 60>>;

/// How the picture passes from one run of an effect to the next.
enum class Handover {
    Together, ///< What is born from a leg's start on comes from the new run.
    OneByOne, ///< Likewise, but each body has a moment of its own, so that none is missed.
    Glide,    ///< For bodies that stay: every run has the same seed, and they slide from one path to the other.
};

struct RelayPlan {
    std::uint32_t seed = 0;
    Box view;
    LifeAir air;
    Handover handover = Handover::Together;
    Seconds longestLife{0};
    int bodies = 1;

    /// The first half of a leg holds the handovers, and the second lets the last of the old bodies end.
    Steps leg() const;
    Random randomFor(std::int64_t legNumber) const;
    Sprites merge(const Sprites& older, const Sprites& newer, Steps legStart, Steps now) const;
    bool operator==(const RelayPlan&) const = default;
};

/// Makes an effect, which has a history, a function of the time alone.
///
/// Time is cut into legs. Each starts a run of the effect from its own seed, and a picture is made of the runs of
/// the present leg and the one before. So a jump replays at most three legs, and playback takes two steps a frame.
template <typename Effect, typename Options>
class EffectReplay {
public:
    /// `start(options, random)` makes the effect. The sprites are valid until the next call.
    Sprites at(Steps now, const Options& options, const RelayPlan& plan, auto start) {
        if (options != m_options || plan != m_plan) {
            m_runs.clear();
            m_options = options;
            m_plan = plan;
        }
        const Steps leg = plan.leg();
        const std::int64_t present = now / leg - (now % leg < Steps(0) ? 1 : 0);
        std::erase_if(m_runs,
                      [&](const auto& run) { return run.first < present - 1 || run.second.next > now + Steps(1); });
        const auto spritesOf = [&](std::int64_t number) {
            if (!m_runs.contains(number))
                m_runs.emplace(number, Run{start(options, plan.randomFor(number)), number * leg});
            Run& run = m_runs.at(number);
            for (; run.next <= now; ++run.next) run.effect.update({run.next, Steps(1), plan.view}, plan.air);
            return run.effect.sprites();
        };
        return plan.merge(spritesOf(present - 1), spritesOf(present), present * leg, now);
    }

private:
    struct Run {
        Effect effect;
        Steps next;
    };

    Options m_options;
    RelayPlan m_plan;
    std::map<std::int64_t, Run> m_runs;
};

} // namespace welkin::village
