#include "model/open77/plan/Holds.h"

#include <cmath>

namespace welkin::plan {
namespace {

/// A spell that begins late finds the clock where it would have come to by now.
Scene caughtUp(const Spell& spell, const authority::Snapshot& scope, Instant now) {
    Scene scene = spell.scene;
    if (!scene.time || scene.frozen.value_or(scope.frozen)) return scene;
    const Seconds late(std::floor(Seconds(now - spell.start).count()));
    scene.time = wrappedToDay(*scene.time + late * scene.rate.value_or(scope.rate));
    return scene;
}

/// A part that is so already is left alone, so that the history tells only of real changes.
bool setPart(Stage& stage, const Hold& hold, Part part, const authority::Value& value, const std::string& reason,
             std::optional<Seconds> transition = {}) {
    const std::optional<authority::Snapshot> scope = stage.read(hold.scope);
    if (scope && part != Part::Time && Scene::of(*scope).values().at(part) == value) return true;
    return stage.change(callFor(part, value, hold.scope, transition), reason);
}

} // namespace

void Holds::play(std::span<const Spell> spells, Instant now, Stage& stage) {
    for (const Bucket bucket : std::exchange(m_copiedPins, {}))
        if (stage.read(bucket)) stage.change(callFor(Part::Pinned, false, bucket), "release of the plan's pin");
    std::set<std::string> due;
    // Beginnings come first, so that a spell takes over from the one before it without a moment in between.
    for (const Spell& spell : spells) {
        if (spell.start > now || spell.end <= now) continue;
        const std::string& id = *due.insert(spell.id()).first;
        const auto held = std::ranges::find(m_holds, id, &Hold::spell);
        if (held == m_holds.end())
            begin(spell, now, stage);
        else
            held->end = spell.end;
    }
    for (std::size_t index = 0; index < m_holds.size();) {
        if (due.contains(m_holds[index].spell))
            ++index;
        else
            end(index, now, stage);
    }
}

void Holds::begin(const Spell& spell, Instant now, Stage& stage) {
    const std::optional<authority::Snapshot> own = stage.read(spell.scope);
    const authority::Snapshot scope = own ? *own : *stage.read({});
    const bool lasts = spell.kind == Spell::Kind::Lasting;
    Hold hold{.spell = spell.id(),
              .kind = spell.kind,
              .rule = spell.rule,
              .scope = spell.scope,
              .end = spell.end,
              .reason = spell.reason,
              .clockRead = now,
              .clockRate = scope.runningRate()};
    const auto isAbove = [&](const Hold& each) {
        return spell.kind == Spell::Kind::Forecast && each.kind != Spell::Kind::Forecast;
    };
    const auto place = std::ranges::find_if(m_holds, isAbove);
    PartValues present = Scene::of(scope).values();
    PartValues wanted = caughtUp(spell, scope, now).values();
    if (!own && pinsDefaultScope()) {
        present[Part::Pinned] = false;
        wanted.emplace(Part::Pinned, false);
    }
    for (const auto& [part, value] : wanted) {
        if (Hold* above = holderFrom(place - m_holds.begin(), spell.scope, part)) {
            hold.before[part] = std::exchange(above->before[part], value);
            continue;
        }
        if (!setPart(stage, hold, part, value, spell.reason, spell.scene.transition)) continue;
        if (lasts)
            overrule(spell.scope, part);
        else
            hold.before[part] = present.at(part);
    }
    hold.madeOverride = !own && !hold.before.empty();
    m_holds.insert(place, std::move(hold));
}

void Holds::end(std::size_t index, Instant now, Stage& stage) {
    const Hold hold = std::move(m_holds[index]);
    m_holds.erase(m_holds.begin() + static_cast<std::ptrdiff_t>(index));
    const std::string reason = "end of " + hold.reason;
    if (!stage.read(hold.scope)) return;
    if (hold.madeOverride) {
        Hold* heir = holderFrom(0, hold.scope, {});
        if (!heir) {
            stage.change(authority::Call{authority::Verb::ClearBucket, {}}.on(hold.scope), reason);
            return;
        }
        heir->madeOverride = true;
    }
    for (const auto& [part, value] : hold.before) {
        if (Hold* above = holderFrom(index, hold.scope, part)) {
            above->before[part] = value;
            if (part != Part::Time) continue;
            above->clockRead = hold.clockRead;
            above->clockRate = hold.clockRate;
        } else if (part == Part::Time) {
            const Seconds time = Seconds(std::get<double>(value)) + (now - hold.clockRead) * hold.clockRate;
            setPart(stage, hold, part, wrappedToDay(time).count(), reason);
        } else {
            setPart(stage, hold, part, value, reason);
        }
    }
}

void Holds::notice(const authority::State& changed, bool madeOverride) {
    const std::optional<Part> part = partChangedBy(changed.reason);
    if (part) overrule(changed.bucket, *part);
    if (madeOverride && pinsDefaultScope()) m_copiedPins.insert(*changed.bucket);
    if (part == Part::Pinned && changed.bucket) m_copiedPins.erase(*changed.bucket);
    for (const Hold& hold : m_holds)
        if (hold.scope && !std::ranges::binary_search(changed.buckets, *hold.scope))
            while (!hold.before.empty()) overrule(hold.scope, hold.before.begin()->first);
}

void Holds::startAfresh() {
    std::erase_if(m_holds, [](const Hold& hold) { return hold.end != never; });
}

void Holds::overrule(ScopeId scope, Part part) {
    for (Hold& hold : m_holds) {
        if (hold.scope != scope) continue;
        hold.madeOverride = false;
        if (hold.before.erase(part) > 0) hold.overruled.insert(part);
    }
}

/// The first from `index` on that holds that part of the scope, or any part.
Hold* Holds::holderFrom(std::size_t index, ScopeId scope, std::optional<Part> part) {
    for (Hold& hold : std::span(m_holds).subspan(index))
        if (hold.scope == scope && (part ? hold.before.contains(*part) : !hold.before.empty())) return &hold;
    return nullptr;
}

/// Whether that scope would draw its weather, if it were not for the plan.
bool Holds::pinsDefaultScope() {
    const Hold* first = holderFrom(0, {}, Part::Pinned);
    return first && first->before.at(Part::Pinned) == authority::Value(false);
}

Plan withoutFinished(Plan plan, std::span<const Hold> holds, Instant now) {
    std::erase_if(plan.forecasts,
                  [&](const auto& each) { return each.second.steps.empty() || each.second.end() <= now; });
    std::erase_if(plan.rules, [&](const Rule& rule) {
        const auto* start = std::get_if<Instant>(&rule.when);
        if (!start) return false;
        return rule.length ? *start + *rule.length <= now : std::ranges::count(holds, rule.number, &Hold::rule) > 0;
    });
    return plan;
}

} // namespace welkin::plan
