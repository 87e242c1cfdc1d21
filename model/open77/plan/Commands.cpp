#include "model/open77/plan/Commands.h"

#include "model/base/text/Ascii.h"
#include "model/open77/plan/CommandLines.h"
#include "model/open77/plan/Request.h"

#include <array>

namespace welkin::plan {
namespace {

using authority::Call;
using authority::Verb;

enum Takes : unsigned { Nothing = 0, AScope = 1, ALength = 2, Settings = 4, Everything = 7 };

struct PlanCommand {
    const char* name;
    const char* usage;
    Request::Done (*run)(Request&);
    unsigned takes;
};

Request::Done renewPlan(Request& request) {
    return request.words.empty() ? request.editedAll("the plan is renewed") : request.misused();
}

constexpr auto planCommands = std::to_array<PlanCommand>({
    {namingCommand, "<bucket> [name]", nameBucket, AScope},
    {"weather.names", "", listNames, Nothing},
    {"weather.scene.save", "<name> [weather=|transition=|pinned=|time=|rate=|frozen=]", saveScene, AScope | Settings},
    {"weather.scene.apply", "<scene|settings> [for=length]", applyScene, Everything},
    {"weather.scene.remove", "<scene>", removeScene, Nothing},
    {"weather.scenes", "", listScenes, Nothing},
    {"weather.rule.add", "<scene|settings> <days|YYYY-MM-DD> <HH:MM[-HH:MM]> <zone> [for=length]", addRule, Everything},
    {"weather.rule.set", "<rule> <scene|settings> <days|YYYY-MM-DD> <HH:MM[-HH:MM]> <zone> [for=length]", replaceRule,
     Everything},
    {"weather.rule.end", "<rule>", endRule, AScope},
    {"weather.rule.remove", "<rule>", removeRule, AScope},
    {"weather.rules", "", listRules, AScope},
    {forecastCommand, "", showForecast, AScope},
    {"weather.forecast.roll", "[hours]", rollNewForecast, AScope},
    {"weather.forecast.set", "<step> <name|preset> [length]", setStep, AScope},
    {"weather.forecast.remove", "<step>", removeStep, AScope},
    {"weather.forecast.clear", "", clearForecast, AScope},
    {"weather.metar", "<report> [for=length]", followReport, AScope | ALength},
    {"weather.plan.renew", "", renewPlan, Nothing},
});

const PlanCommand* planCommandNamed(std::string_view name) {
    const auto found = std::ranges::find(planCommands, name, &PlanCommand::name);
    return found == planCommands.end() ? nullptr : &*found;
}

/// The `KEY=VALUE` words of a line.
using Options = std::map<std::string, std::string, std::less<>>;

Options takeOptions(std::vector<std::string_view>& words) {
    Options options;
    std::erase_if(words, [&](std::string_view word) {
        const std::string key = ascii::lowered(word.substr(0, word.find('=')));
        const bool isKey = key == "for" || key == "bucket" || key == "transition" || partNamed(key);
        // One that is given twice stays among the words, where it does not fit.
        return isKey && key.size() < word.size() && options.emplace(key, word.substr(key.size() + 1)).second;
    });
    return options;
}

authority::Value flagIn(std::string_view word) {
    if (ascii::sameWord(word, "on") || ascii::sameWord(word, "true")) return true;
    if (ascii::sameWord(word, "off") || ascii::sameWord(word, "false")) return false;
    return {};
}

tl::expected<Scene, std::string> settingsIn(const Options& options, const authority::Config& config) {
    std::vector<Call> calls;
    const auto transition = options.find("transition");
    if (transition != options.end() && !options.contains("weather"))
        return refuseWith(authority::refusal::invalidTransition, "it needs weather=");
    for (const auto& [key, value] : options) {
        const std::optional<Part> part = partNamed(key);
        if (part == Part::Time) {
            const auto call = authority::callOfCommand("weather.time.set " + value, {});
            if (!call) return refuseWith(authority::refusal::invalidTime, "time= takes HH:MM or HH:MM:SS");
            calls.push_back(*call);
        } else if (part == Part::Frozen || part == Part::Pinned) {
            if (flagIn(value) == authority::Value())
                return refuseWith(authority::refusal::invalidArgument, key + "= takes on or off");
            calls.push_back(callFor(*part, flagIn(value), {}));
        } else if (part) {
            calls.push_back(callFor(*part, value, {}));
            if (part == Part::Weather && transition != options.end()) calls.back().arguments[1] = transition->second;
        }
    }
    return sceneOf(calls, config).map_error([&](const std::string& why) { return explained(why, config); });
}

Request::Checked takeIn(Request& request, const Options& options, unsigned takes) {
    if (const auto bucket = options.find("bucket"); bucket != options.end()) {
        const auto named = scopeNamed(request.plan, bucket->second);
        if (!named) return tl::make_unexpected(named.error());
        if (request.scope && request.scope != *named) return tl::make_unexpected(authority::refusal::invalidBucket);
        request.scope = *named;
        request.isAddressed = true;
    }
    if (request.scope && (takes & AScope) == 0) return tl::make_unexpected("command_takes_no_bucket");
    if (const auto length = options.find("for"); length != options.end()) {
        if ((takes & ALength) == 0) return tl::make_unexpected(refusal::cannotBeTimed);
        request.length = parseLength(length->second);
        if (!isLength(request.length))
            return refuseWith(refusal::invalidLength, "give seconds, or a length such as 1h30m, from 1s to 366d");
    }
    const auto settings = settingsIn(options, request.setting.config);
    if (!settings) return tl::make_unexpected(settings.error());
    request.settings = *settings;
    if (request.settings != Scene() && (takes & Settings) == 0) return tl::make_unexpected(request.usage);
    return {};
}

/// One of the weather's own commands, on a bucket that has a name, or for a while.
Request::Done runWeatherCommand(Request& request, const std::string& name) {
    std::string line = name + ' ' + ascii::join(request.words, " ");
    if (name == "weather.clear" && request.words.size() == 1 && isName(request.words.front())) {
        const auto named = scopeNamed(request.plan, request.words.front());
        if (!named) return tl::make_unexpected(named.error());
        line = name + ' ' + std::to_string(**named);
    }
    const auto call = authority::callOfCommand(line, request.scope);
    if (!call) return tl::make_unexpected(call.error());
    if (!request.length || call->verb == Verb::GetState) return Effect{.calls = {*call}};
    if (call->verb == Verb::ClearBucket) return tl::make_unexpected(refusal::cannotBeTimed);
    if (const auto denial = request.setting.denial(name, request.scope)) return tl::make_unexpected(*denial);
    const authority::Config& config = request.setting.config;
    if (call->verb == Verb::DrawWeather)
        return request.present().and_then([&](authority::Snapshot scope) {
            scope.nextWeatherIn = Seconds(1);
            const auto steps = rollForecast(config, scope, Seconds(2), request.setting.random);
            return addTimedChange(request, Scene{.weather = steps.back().weather});
        });
    const auto scene = sceneOf({&*call, 1}, config);
    return scene ? addTimedChange(request, *scene) : tl::make_unexpected(explained(scene.error(), config));
}

} // namespace

const std::vector<authority::CommandInfo>& commands() {
    static const std::vector<authority::CommandInfo> all = [] {
        std::vector<authority::CommandInfo> infos;
        infos.reserve(planCommands.size());
        for (const PlanCommand& each : planCommands) infos.push_back({each.name, each.usage, each.run == nameBucket});
        return infos;
    }();
    return all;
}

bool isPlanCommand(std::string_view line) {
    std::vector<std::string_view> words = authority::wordsOf(line);
    if (words.empty()) return false;
    if (planCommandNamed(words.front())) return true;
    if (!authority::weatherCommandIn(line)) return false;
    const Options options = takeOptions(words);
    return options.contains("for") || options.contains("bucket") ||
           (words.front() == "weather.clear" && words.size() == 2 && isName(words.back()));
}

tl::expected<Effect, std::string> runCommand(const Plan& plan, std::string_view line, ScopeId scope,
                                             const Setting& setting) {
    std::vector<std::string_view> words = authority::wordsOf(line);
    const std::string name(words.front());
    words.erase(words.begin());
    const Options options = takeOptions(words);
    const PlanCommand* command = planCommandNamed(name);
    const std::string usage = command ? command->usage : authority::weatherCommandIn(line)->usage;
    Request request{.setting = setting,
                    .plan = withoutFinished(plan, setting.holds, setting.now),
                    .usage = "usage: " + name + (usage.empty() ? "" : " ") + usage,
                    .words = std::move(words),
                    .scope = scope,
                    .isAddressed = scope.has_value()};
    Request::Done done = takeIn(request, options, command ? command->takes : AScope | ALength).and_then([&] {
        return command ? command->run(request) : runWeatherCommand(request, name);
    });
    if (const auto zone = done && done->plan ? unknownZoneOf(*done->plan) : std::nullopt)
        return refuseWith(refusal::unknownZone, "a rule is in " + *zone + ", which this computer does not know");
    return done;
}

} // namespace welkin::plan
