#include "model/open77/plan/Holds.h"

#include <algorithm>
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
std::string setPart(Stage& stage, ScopeId id, Part part, const authority::Value& value, const std::string& reason,
                    std::optional<Seconds> transition = {}, bool isRetry = false) {
    const std::optional<authority::Snapshot> scope = stage.read(id);
    const bool isComparable = scope && part != Part::Time && (part != Part::Weather || !scope->missingPreset);
    if (isComparable && Scene::of(*scope).values().at(part) == value) return {};
    return stage.change(callFor(part, value, id, transition), reason, isRetry);
}

} // namespace

void Holds::play(std::span<const Spell> spells, Instant now, Stage& stage) {
    std::vector<Spell> due;
    std::map<std::string, Instant> ends;
    // Beginnings come first, so that a spell takes over from the one before it without a moment in between.
    for (const Spell& spell : spells) {
        if (spell.start > now || spell.end <= now) continue;
        due.push_back(spell);
        ends[spell.id()] = spell.end;
        if (indexOf(spell) == m_holds.size()) begin(spell, now, stage, placeFor(spell), nullptr);
    }
    for (std::size_t index = 0; index < m_holds.size();) {
        if (const auto found = ends.find(m_holds[index].spell); found != ends.end())
            m_holds[index++].end = found->second;
        else
            end(index, now, stage);
    }
    for (const Spell& spell : due) retry(spell, now, stage);
}

void Holds::begin(const Spell& spell, Instant now, Stage& stage, std::size_t place, const Hold* failed) {
    const std::optional<authority::Snapshot> own = stage.read(spell.scope);
    const authority::Snapshot scope = own ? *own : *stage.read({});
    Hold hold{.spell = spell.id(),
              .kind = spell.kind,
              .rule = spell.rule,
              .scope = spell.scope,
              .end = spell.end,
              .reason = spell.reason};
    const PartValues present = Scene::of(scope).values();
    PartValues wanted = caughtUp(spell, scope, now).values();
    for (const Part part : failed ? failed->overruled : std::set<Part>())
        if (wanted.erase(part) > 0) hold.overruled.insert(part);
    // The weather comes first: a server that takes it takes the rest too, and otherwise nothing has changed.
    for (const Part part : {Part::Weather, Part::Frozen, Part::Rate, Part::Time, Part::Pinned}) {
        if (!wanted.contains(part)) continue;
        if (Hold* above = holderFrom(place, spell.scope, part)) {
            hold.before[part] = std::exchange(above->before[part], wanted[part]);
            continue;
        }
        hold.failure =
            setPart(stage, spell.scope, part, wanted[part], spell.reason, spell.scene.transition, failed != nullptr);
        if (!hold.failure.empty()) break;
        hold.before[part] = present.at(part);
    }
    if (!hold.before.empty()) {
        hold.clockRead = now;
        hold.clockRate = scope.runningRate();
    }
    const bool madeOverride = !own && !hold.before.empty();
    const PartValues lasting = spell.kind == Spell::Kind::Lasting ? std::exchange(hold.before, {}) : PartValues();
    hold.madeOverride = madeOverride;
    m_holds.insert(m_holds.begin() + static_cast<std::ptrdiff_t>(place), std::move(hold));
    if (madeOverride) copyTo(*spell.scope);
    for (const auto& each : lasting) overrule(spell.scope, each.first);
}

/// It keeps its place among the others, and leaves alone what someone has changed since it became due.
void Holds::retry(const Spell& spell, Instant now, Stage& stage) {
    const std::size_t index = indexOf(spell);
    if (m_holds[index].failure.empty()) return;
    const Hold failed = m_holds[index];
    end(index, now, stage);
    begin(spell, now, stage, spell.kind == Spell::Kind::Lasting ? m_holds.size() : index, &failed);
}

void Holds::end(std::size_t index, Instant now, Stage& stage) {
    const Hold hold = std::move(m_holds[index]);
    m_holds.erase(m_holds.begin() + static_cast<std::ptrdiff_t>(index));
    const std::string reason = "end of " + hold.reason;
    if (!stage.read(hold.scope)) return;
    if (hold.madeOverride) {
        Hold* heir = holderFrom(0, hold.scope, {});
        if (!heir) {
            stage.change(authority::Call{authority::Verb::ClearBucket, {}}.on(hold.scope), reason, false);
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
            setPart(stage, hold.scope, part, wrappedToDay(time).count(), reason);
        } else if (!setPart(stage, hold.scope, part, value, reason).empty() && part == Part::Weather) {
            loseWeather(hold.scope);
        }
    }
}

void Holds::notice(const authority::State& changed, bool madeOverride) {
    if (madeOverride) copyTo(*changed.bucket);
    if (const std::optional<Part> part = partChangedBy(changed.reason)) overrule(changed.bucket, *part);
    for (const Hold& hold : m_holds)
        if (hold.scope && !hold.isCopy && !std::ranges::binary_search(changed.buckets, *hold.scope))
            while (!hold.before.empty()) overrule(hold.scope, hold.before.begin()->first);
}

void Holds::loseWeather(ScopeId scope) {
    const auto shown = std::find_if(m_holds.rbegin(), m_holds.rend(), [&](const Hold& hold) {
        return hold.scope == scope && !hold.isCopy && hold.before.contains(Part::Weather);
    });
    if (shown != m_holds.rend()) shown->failure = authority::refusal::unknownWeather;
}

bool Holds::isFailing() const {
    return std::ranges::any_of(m_holds, [](const Hold& hold) { return !hold.failure.empty(); });
}

void Holds::startAfresh() {
    std::erase_if(m_holds, [](const Hold& hold) { return hold.end != never; });
}

void Holds::overrule(ScopeId scope, Part part) {
    for (Hold& hold : m_holds) {
        if (hold.scope != scope) continue;
        hold.madeOverride = false;
        if (hold.before.erase(part) > 0 || !hold.failure.empty()) hold.overruled.insert(part);
    }
}

/// A new override begins as the default scope is. What is there only for a while must go back in it too.
void Holds::copyTo(Bucket bucket) {
    std::erase_if(m_holds, [&](const Hold& hold) { return hold.isCopy && hold.scope == bucket; });
    std::vector<Hold> copies;
    for (Hold copy : m_holds) {
        if (copy.scope || copy.before.empty()) continue;
        copy.scope = bucket;
        copy.isCopy = true;
        copy.failure.clear();
        copies.push_back(std::move(copy));
    }
    m_holds.insert(m_holds.begin(), copies.begin(), copies.end());
}

std::size_t Holds::indexOf(const Spell& spell) const {
    const std::string id = spell.id();
    return std::ranges::find_if(m_holds, [&](const Hold& hold) { return !hold.isCopy && hold.spell == id; }) -
           m_holds.begin();
}

/// A forecast lies under every rule of its scope.
std::size_t Holds::placeFor(const Spell& spell) const {
    const auto isAbove = [&](const Hold& hold) {
        return spell.kind == Spell::Kind::Forecast && hold.kind != Spell::Kind::Forecast && !hold.isCopy;
    };
    return std::ranges::find_if(m_holds, isAbove) - m_holds.begin();
}

/// The first from `index` on that holds that part of the scope. Without a part, the first that needs the scope.
Hold* Holds::holderFrom(std::size_t index, ScopeId scope, std::optional<Part> part) {
    for (Hold& hold : std::span(m_holds).subspan(index))
        if (hold.scope == scope && (part ? hold.before.contains(*part) : !hold.before.empty() && !hold.isCopy))
            return &hold;
    return nullptr;
}

Plan withoutFinished(Plan plan, std::span<const Hold> holds, Instant now) {
    std::erase_if(plan.forecasts,
                  [&](const auto& each) { return each.second.steps.empty() || each.second.end() <= now; });
    std::erase_if(plan.rules, [&](const Rule& rule) {
        const auto* start = std::get_if<Instant>(&rule.when);
        if (!start) return false;
        const auto isDone = [&](const Hold& hold) { return hold.rule == rule.number && hold.failure.empty(); };
        return rule.length ? *start + *rule.length <= now : std::ranges::any_of(holds, isDone);
    });
    return plan;
}

} // namespace welkin::plan
