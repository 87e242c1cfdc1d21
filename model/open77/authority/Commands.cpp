#include "model/open77/authority/Commands.h"

#include "model/base/text/Ascii.h"

#include <QByteArray>

#include <array>

namespace welkin::authority {
namespace {

using Words = std::span<const std::string_view>;

const CommandInfo* weatherCommand(std::string_view name) {
    const auto found = std::ranges::find(weatherCommands(), name, &CommandInfo::name);
    return found == weatherCommands().end() ? nullptr : &*found;
}

Arguments asArguments(Words words) {
    Arguments arguments;
    arguments.reserve(words.size());
    for (const std::string_view word : words) arguments.emplace_back(std::string(word));
    return arguments;
}

/// `H:MM` or `HH:MM`, and perhaps `:SS`.
std::optional<Arguments> clockArguments(std::string_view text) {
    const auto parts = ascii::split(text, [](char each) { return each == ':'; });
    if (parts.size() < 2 || parts.size() > 3 || std::ranges::count(text, ':') + 1 != std::ssize(parts))
        return std::nullopt;
    for (const std::string_view& part : parts)
        if (!ascii::allDigits(part) || (part.size() != 2 && (part.size() != 1 || &part != parts.data())))
            return std::nullopt;
    return asArguments(parts);
}

/// Nothing if the words do not fit the command's usage.
std::optional<Call> callIn(std::string_view name, Words words) {
    const auto when = [](bool fits, Call call) { return fits ? std::optional(std::move(call)) : std::nullopt; };
    const bool one = words.size() == 1;
    if (name == "weather.time.freeze") return when(words.empty(), {Verb::SetTimeFrozen, {true}});
    if (name == "weather.time.resume") return when(words.empty(), {Verb::SetTimeFrozen, {false}});
    if (name == "weather.time.set") return when(one, {Verb::SetTime, {}});
    if (name == "weather.rate") return when(one, {Verb::SetTimeRate, asArguments(words)});
    if (name == "weather.set") return when(one || words.size() == 2, {Verb::SetWeather, asArguments(words)});
    if (name == "weather.next") return when(words.empty(), {Verb::DrawWeather, {}});
    if (name == "weather.random")
        return when(one && (words[0] == "on" || words[0] == "off"),
                    {Verb::SetWeatherFrozen, {one && words[0] == "off"}});
    return Call{Verb::GetState, {}};
}

/// The bucket is either typed or addressed; if both, they agree.
std::optional<Call> clearingIn(Words words, ScopeId scope) {
    if (words.empty() && scope) return Call{Verb::ClearBucket, {}}.on(scope);
    if (words.size() != 1) return std::nullopt;
    const Value typed = numberOf(std::string(words[0])).value_or(-1);
    return !scope || bucketOf(typed) == scope ? std::optional(Call{Verb::ClearBucket, {typed}}) : std::nullopt;
}

constexpr std::string_view legacyPrefix = "open77:weather:";
constexpr std::array<std::pair<std::string_view, Verb>, 6> legacyEvents{{{"setTime", Verb::SetTime},
                                                                         {"setFrozen", Verb::SetTimeFrozen},
                                                                         {"setRate", Verb::SetTimeRate},
                                                                         {"setWeather", Verb::SetWeather},
                                                                         {"setRandomEnabled", Verb::SetWeatherFrozen},
                                                                         {"requestState", Verb::GetState}}};

std::optional<Verb> legacyVerb(std::string_view event) {
    for (const auto& [name, verb] : legacyEvents)
        if (event.starts_with(legacyPrefix) && event.substr(legacyPrefix.size()) == name) return verb;
    return std::nullopt;
}

} // namespace

const std::vector<CommandInfo>& weatherCommands() {
    static const std::vector<CommandInfo> commands{{"weather", "", false},
                                                   {"weather.status", "", false},
                                                   {"weather.time", "", false},
                                                   {"weather.time.set", "<HH:MM[:SS]>", true},
                                                   {"weather.time.freeze", "", true},
                                                   {"weather.time.resume", "", true},
                                                   {"weather.rate", "<0..120>", true},
                                                   {"weather.set", "<name|preset> [transitionSeconds]", true},
                                                   {"weather.random", "<on|off>", true},
                                                   {"weather.next", "", true},
                                                   {"weather.clear", "<bucket>", true}};
    return commands;
}

std::vector<std::string_view> wordsOf(std::string_view line) {
    return ascii::split(line, [](char each) { return each == ' ' || (each >= '\t' && each <= '\r'); });
}

const CommandInfo* weatherCommandIn(std::string_view line) {
    const std::vector<std::string_view> words = wordsOf(line);
    return words.empty() ? nullptr : weatherCommand(words[0]);
}

const CommandInfo& commandFor(const Call& call) {
    const char* freezing = call[0] == Value(false) ? "weather.time.resume" : "weather.time.freeze";
    const std::array names{"weather.time.set", freezing,         "weather.rate",  "weather.set",
                           "weather.random",   "weather.status", "weather.clear", "weather.next"};
    return *weatherCommand(names[static_cast<std::size_t>(call.verb)]);
}

std::string permissionFor(std::string_view command) {
    return "command." + std::string(command);
}

bool grants(std::span<const std::string> held, std::string_view permission) {
    return std::ranges::any_of(held, [&](std::string_view each) {
        return each == "*" || each == permission ||
               (each.ends_with(".*") && permission.starts_with(each.substr(0, each.size() - 1)));
    });
}

tl::expected<Call, std::string> callOfCommand(std::string_view line, ScopeId scope) {
    const CommandInfo& command = *weatherCommandIn(line);
    const std::vector<std::string_view> all = wordsOf(line);
    const Words words = Words(all).subspan(1);
    const bool clears = command.name == "weather.clear";
    std::optional<Call> call = clears ? clearingIn(words, scope) : callIn(command.name, words);
    if (!call)
        return tl::make_unexpected("usage: " + command.name + (command.usage.empty() ? "" : " ") + command.usage);
    if (call->verb == Verb::SetTime) {
        const std::optional<Arguments> clock = clockArguments(words[0]);
        if (!clock) return tl::make_unexpected("invalid time: expected_HH:MM_or_HH:MM:SS");
        call->arguments = *clock;
    }
    return clears ? *call : call->on(scope);
}

CommandReply refusalReply(const std::string& reason) {
    return {false, (reason == refusal::invalidTime ? "invalid time: " : "") + reason};
}

std::optional<CommandReply> runCommand(Authority& authority, std::string_view line, ScopeId scope) {
    if (!weatherCommandIn(line)) return std::nullopt;
    const Answer answer = callOfCommand(line, scope).and_then([&](const Call& call) {
        return authority.call(call, CallOrigin::Command);
    });
    return answer ? CommandReply{true, statusLine(authority, *answer)} : refusalReply(answer.error());
}

std::string statusLine(const Authority& authority, const Snapshot& scope) {
    return statusLine(scope, scope.bucket ? std::vector<Snapshot>() : authority.snapshots());
}

std::string statusLine(const Snapshot& scope, std::span<const Snapshot> scopes) {
    const auto word = [](bool flag) { return flag ? "true" : "false"; };
    std::string line = "weather: time=" + ClockFace::of(scope.timeOfDay).text() +
                       " rate=" + QByteArray::number(scope.rate, 'f', 2).toStdString() +
                       "x frozen=" + word(scope.frozen) + " preset=" + scope.weather +
                       " random=" + word(scope.randomWeather) + " revision=" + std::to_string(scope.revision);
    if (scope.bucket) return line + " scope=" + scope.scope;
    const char* separator = " overrides=";
    for (const Snapshot& each : scopes)
        if (each.bucket)
            line += std::exchange(separator, ",") + std::to_string(*each.bucket) + '@' +
                    ClockFace::of(each.timeOfDay).text() + '/' + each.weather;
    return line;
}

bool isLegacyEvent(std::string_view event) {
    return legacyVerb(event).has_value();
}

std::optional<std::string> triggerLegacyEvent(Authority& authority, std::string_view event,
                                              const Arguments& arguments) {
    const std::optional<Verb> verb = legacyVerb(event);
    if (!verb || !authority.isRunning()) return std::nullopt;
    if (verb == Verb::GetState) {
        authority.resend();
        return std::nullopt;
    }
    Call call = Call{*verb, arguments}.on(std::nullopt);
    if (bool* enabled = std::get_if<bool>(call.arguments.data()); enabled && verb == Verb::SetWeatherFrozen)
        *enabled = !*enabled;
    const Answer answer = authority.call(call, CallOrigin::Legacy);
    if (answer) return std::nullopt;
    return "[open77_weather] rejected " + std::string(event.substr(legacyPrefix.size())) + ": " + answer.error();
}

} // namespace welkin::authority
