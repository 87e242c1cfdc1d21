#include "model/open77/plan/PlanJson.h"

#include "model/base/text/Numbers.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace welkin::plan {
namespace {

using authority::memberOf;
using authority::textOf;

constexpr int planVersion = 1;
constexpr std::array<const char*, 3> spellKinds{"timed", "lasting", "forecast"};

/// Ends the reading of a plan.
struct Nonsense {
    std::string where;
};

void require(bool holds, std::string where) {
    if (!holds) throw Nonsense{std::move(where)};
}

std::int64_t unixMilliseconds(Instant time) {
    return std::llround(time.time_since_epoch().count());
}

double boundedNumber(const Json& json, const char* name, double least, double most) {
    const Json& member = memberOf(json, name);
    require(member.is_number() && member.get<double>() >= least && member.get<double>() <= most, name);
    return member.get<double>();
}

Instant instantNamed(const Json& json, const char* name) {
    return Instant(Milliseconds(boundedNumber(json, name, 0, never.time_since_epoch().count())));
}

/// Empty if it is missing.
const Json& listNamed(const Json& json, const char* name, std::size_t most) {
    const Json& list = memberOf(json, name);
    require((list.is_array() || list.is_null()) && list.size() <= most, name);
    return list;
}

Json withScope(ScopeId scope, Json json) {
    if (scope) json["bucket"] = *scope;
    return json;
}

ScopeId scopeIn(const Json& json) {
    const ScopeId scope = authority::bucketOf(authority::valueFrom(memberOf(json, "bucket")));
    require(scope || !json.contains("bucket"), "bucket");
    return scope;
}

Json partsJson(const PartValues& values) {
    Json json = Json::object();
    for (const auto& [part, value] : values) json[std::string(nameOf(part))] = authority::valueJson(value);
    return json;
}

Json sceneJson(const Scene& scene) {
    Json json = partsJson(scene.values());
    if (scene.transition) json["transition"] = authority::valueJson(scene.transition->count());
    return json;
}

Scene sceneIn(const Json& json) {
    const auto flag = [&](const char* name) -> std::optional<bool> {
        if (!json.contains(name)) return std::nullopt;
        require(json[name].is_boolean(), name);
        return json[name] == true;
    };
    Scene scene{.frozen = flag("frozen"), .pinned = flag("pinned")};
    if (json.contains("time")) scene.time = Seconds(boundedNumber(json, "time", 0, wholeDay.count() - 1));
    if (json.contains("rate")) scene.rate = boundedNumber(json, "rate", 0, authority::maxRate);
    if (json.contains("weather")) scene.weather = textOf(json, "weather");
    if (json.contains("transition"))
        scene.transition = Seconds(boundedNumber(json, "transition", 0, authority::maxTransition.count()));
    return scene;
}

Json ruleJson(const Rule& rule) {
    Json json = withScope(rule.scope, {{"number", rule.number}});
    const auto* name = std::get_if<std::string>(&rule.scene);
    json["scene"] = name ? Json(*name) : sceneJson(std::get<Scene>(rule.scene));
    if (const auto* weekly = std::get_if<Weekly>(&rule.when)) {
        for (std::size_t day = 0; day < weekly->days.size(); ++day)
            if (weekly->days[day]) json["days"].push_back(day + 1);
        json["from"] = authority::valueJson(weekly->from.count());
    } else {
        json["start"] = unixMilliseconds(std::get<Instant>(rule.when));
    }
    if (rule.length) json["seconds"] = authority::valueJson(rule.length->count());
    if (!rule.zone.empty()) json["zone"] = rule.zone;
    json["author"] = rule.author;
    json["since"] = unixMilliseconds(rule.since);
    return json;
}

Weekly weeklyIn(const Json& json) {
    Weekly weekly{.from = Seconds(boundedNumber(json, "from", 0, wholeDay.count()))};
    for (const Json& each : listNamed(json, "days", weekly.days.size())) {
        const auto day = authority::wholeNumberOf(authority::valueFrom(each), 1, 7);
        require(day.has_value(), "days");
        weekly.days.set(*day - 1);
    }
    require(weekly.days.any(), "days");
    return weekly;
}

Rule ruleIn(const Json& json, const Plan& plan) {
    Rule rule{.number = static_cast<int>(boundedNumber(json, "number", 1, plan.lastRule)),
              .scope = scopeIn(json),
              .zone = textOf(json, "zone"),
              .author = textOf(json, "author"),
              .since = instantNamed(json, "since")};
    require(!plan.findRule(rule.number), "number");
    if (memberOf(json, "scene").is_string())
        rule.scene = textOf(json, "scene");
    else
        rule.scene = sceneIn(memberOf(json, "scene"));
    require(plan.sceneOf(rule) != Scene(), "scene");
    if (json.contains("days"))
        rule.when = weeklyIn(json);
    else
        rule.when = instantNamed(json, "start");
    if (json.contains("seconds"))
        rule.length = Seconds(boundedNumber(json, "seconds", 1, Seconds(limits::length).count()));
    return rule;
}

Forecast forecastIn(const Json& json) {
    Forecast forecast{.start = instantNamed(json, "start"), .author = textOf(json, "author")};
    for (const Json& step : listNamed(json, "steps", limits::forecastSteps))
        forecast.steps.push_back(
            {textOf(step, "weather"), Seconds(boundedNumber(step, "seconds", 1, Seconds(limits::forecast).count()))});
    return forecast;
}

Hold holdIn(const Json& json) {
    const auto kind = std::ranges::find(spellKinds, textOf(json, "kind"));
    require(kind != spellKinds.end(), "kind");
    Hold hold{.spell = textOf(json, "spell"),
              .kind = static_cast<Spell::Kind>(kind - spellKinds.begin()),
              .rule = static_cast<int>(boundedNumber(json, "rule", 0, 1e9)),
              .scope = scopeIn(json),
              .end = instantNamed(json, "ends"),
              .reason = textOf(json, "reason"),
              .before = sceneIn(memberOf(json, "before")).values(),
              .clockRead = instantNamed(json, "clockRead"),
              .clockRate = boundedNumber(json, "clockRate", 0, authority::maxRate),
              .madeOverride = memberOf(json, "madeOverride") == true,
              .isCopy = memberOf(json, "copy") == true,
              .failure = textOf(json, "failure")};
    for (const Json& each : memberOf(json, "overruled"))
        if (const auto part = partNamed(each.is_string() ? each.get<std::string>() : "")) hold.overruled.insert(*part);
    return hold;
}

} // namespace

Json planJson(const Plan& plan) {
    Json json{{"welkinPlan", planVersion}, {"lastRule", plan.lastRule}};
    for (const auto& [bucket, name] : plan.names) json["names"].push_back({{"bucket", bucket}, {"name", name}});
    for (const auto& [name, scene] : plan.scenes) {
        json["scenes"].push_back({{"name", name}});
        json["scenes"].back().update(sceneJson(scene));
    }
    for (const Rule& rule : plan.rules) json["rules"].push_back(ruleJson(rule));
    for (const auto& [scope, forecast] : plan.forecasts) {
        Json one = withScope(scope, {{"start", unixMilliseconds(forecast.start)}});
        if (!forecast.author.empty()) one["author"] = forecast.author;
        for (const auto& [weather, length] : forecast.steps)
            one["steps"].push_back({{"weather", weather}, {"seconds", authority::valueJson(length.count())}});
        json["forecasts"].push_back(std::move(one));
    }
    return json;
}

tl::expected<Plan, std::string> planFrom(const Json& json) {
    try {
        if (boundedNumber(json, "welkinPlan", planVersion, 1e9) > planVersion)
            return tl::make_unexpected("it is from a newer Welkin");
        Plan plan{.lastRule = static_cast<int>(boundedNumber(json, "lastRule", 0, 1e9))};
        for (const Json& each : listNamed(json, "names", limits::names)) {
            require(scopeIn(each) && isName(textOf(each, "name")), "names");
            plan.names[*scopeIn(each)] = textOf(each, "name");
        }
        for (const Json& each : listNamed(json, "scenes", limits::scenes)) {
            require(isName(textOf(each, "name")) && sceneIn(each) != Scene(), "scenes");
            plan.scenes[textOf(each, "name")] = sceneIn(each);
        }
        for (const Json& each : listNamed(json, "rules", limits::rules)) plan.rules.push_back(ruleIn(each, plan));
        for (const Json& each : listNamed(json, "forecasts", limits::forecastSteps))
            plan.forecasts[scopeIn(each)] = forecastIn(each);
        return plan;
    } catch (const Nonsense& nonsense) {
        return tl::make_unexpected('`' + nonsense.where + "` is missing or wrong");
    }
}

Json holdsJson(std::span<const Hold> holds) {
    Json json = Json::array();
    for (const Hold& hold : holds) {
        Json overruled = Json::array();
        for (const Part part : hold.overruled) overruled.push_back(nameOf(part));
        json.push_back(withScope(hold.scope, {{"spell", hold.spell},
                                              {"kind", spellKinds.at(static_cast<std::size_t>(hold.kind))},
                                              {"rule", hold.rule},
                                              {"ends", unixMilliseconds(hold.end)},
                                              {"reason", hold.reason},
                                              {"before", partsJson(hold.before)},
                                              {"overruled", overruled},
                                              {"clockRead", unixMilliseconds(hold.clockRead)},
                                              {"clockRate", hold.clockRate},
                                              {"madeOverride", hold.madeOverride}}));
        if (hold.isCopy) json.back()["copy"] = true;
        if (!hold.failure.empty()) json.back()["failure"] = hold.failure;
    }
    return json;
}

std::vector<Hold> holdsFrom(const Json& json) {
    std::vector<Hold> holds;
    for (const Json& each : json) {
        try {
            holds.push_back(holdIn(each));
        } catch (const Nonsense&) {
            continue; // Its spell begins again, if it is still due.
        }
    }
    return holds;
}

Json comingStepsJson(const Forecast* forecast, Instant now) {
    Json json = Json::array();
    if (!forecast) return json;
    Instant start = forecast->start;
    for (const auto& [weather, length] : forecast->steps) {
        if (start + length > now)
            json.push_back(
                {{"weather", weather}, {"from", unixMilliseconds(start)}, {"to", unixMilliseconds(start + length)}});
        start += length;
    }
    return json;
}

Json playlistJson(std::span<const Spell> spells) {
    struct Entry {
        std::size_t position;
        Instant lastStart;
    };
    const auto secondsText = [](Milliseconds span) { return javaScriptText(std::round(span.count()) / 1000); };
    Json json = Json::array();
    std::map<std::string, Entry> entries;
    for (const Spell& spell : spells) {
        const auto [found, isNew] = entries.try_emplace(spell.series(), Entry{json.size(), {}});
        if (isNew)
            json.push_back(withScope(spell.scope, {{"series", spell.series()},
                                                   {"kind", spellKinds.at(static_cast<std::size_t>(spell.kind))},
                                                   {"rule", spell.rule},
                                                   {"reason", spell.reason},
                                                   {"scene", sceneJson(spell.scene)},
                                                   {"times", ""}}));
        auto& [position, lastStart] = found->second;
        json[position]["times"].get_ref<std::string&>() +=
            (isNew ? "" : " ") + secondsText(spell.start - lastStart) + ' ' + secondsText(spell.end - spell.start);
        lastStart = spell.start;
    }
    return json;
}

} // namespace welkin::plan
