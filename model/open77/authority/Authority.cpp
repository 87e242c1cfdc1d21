#include "model/open77/authority/Authority.h"

#include "model/open77/authority/PresetLottery.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace welkin::authority {
namespace {

using tl::make_unexpected;

bool isNil(const Value& value) {
    return std::holds_alternative<std::monostate>(value);
}

std::string reasonOf(const Call& call, CallOrigin origin) {
    const bool on = call[0] == Value(true);
    const auto pick = [&](const char* api, const char* command, const char* legacy) {
        return std::array{api, command, legacy}[static_cast<std::size_t>(origin)];
    };
    switch (call.verb) {
    case Verb::SetTime: return pick("api_time_set", "command_time_set", "server_resource_time");
    case Verb::SetTimeFrozen:
        return on ? pick("api_time_frozen", "command_time_freeze", "server_resource_freeze")
                  : pick("api_time_resumed", "command_time_resume", "server_resource_freeze");
    case Verb::SetTimeRate: return pick("api_rate_changed", "command_rate", "server_resource_rate");
    case Verb::SetWeather: return pick("api_weather_changed", "command_weather", "server_resource_weather");
    case Verb::SetWeatherFrozen:
        return pick(on ? "api_weather_frozen" : "api_weather_resumed", "command_random", "server_resource_random");
    default: return "command_next";
    }
}

std::optional<Event> causeOf(Verb verb) {
    if (verb == Verb::SetWeatherFrozen) return std::nullopt;
    return verb == Verb::SetWeather || verb == Verb::DrawWeather ? Event::WeatherChanged : Event::TimeChanged;
}

std::optional<Seconds> timeIn(const Call& call) {
    const auto hour = wholeNumberOf(call[0], 0, 23);
    const auto minute = wholeNumberOf(call[1], 0, 59);
    const auto second = wholeNumberOf(isNil(call[2]) ? Value(0.0) : call[2], 0, 59);
    if (!hour || !minute || !second) return std::nullopt;
    return Seconds(*hour * 3600 + *minute * 60 + *second);
}

} // namespace

std::string_view nameOf(Event event) {
    constexpr std::array names{"open77:weather:state", "open77:weather:timeChanged", "open77:weather:weatherChanged",
                               "onEnvironmentChanged"};
    return names[static_cast<std::size_t>(event)];
}

Authority::Authority(Config config, Clock clock, Random random, Observer& observer)
    : m_config(std::move(config)), m_clock(std::move(clock)), m_random(std::move(random)), m_observer(observer) {
    restart();
}

void Authority::restart() {
    takeEpochAbove(m_epoch);
    m_revision = m_weatherRevision = 1;
    const Preset& preset = initialPreset();
    Snapshot boot{.timeOfDay = m_config.startupTime,
                  .rate = m_config.timeScale,
                  .frozen = m_config.timeFrozen,
                  .weather = preset.name,
                  .enginePreset = preset.engineName,
                  .randomWeather = m_config.randomWeather,
                  .previousWeather = preset.name};
    if (boot.randomWeather) boot.nextWeatherIn = m_config.initialWeatherDuration;
    m_scopes = {{std::nullopt, {boot, now()}}};
    m_taken = startSettings();
    m_former.reset();
    restartTimers();
}

void Authority::stop() {
    m_scopes.clear();
}

Answer Authority::call(const Call& call, CallOrigin origin) {
    if (!isRunning()) return make_unexpected(refusal::unavailable);
    if (call.verb == Verb::GetState || call.verb == Verb::ClearBucket) return queryOrClear(call);
    const auto change = mutationOf(call);
    if (!change) return make_unexpected(change.error());
    const ScopeId scope = bucketOf(call.bucket());
    if (!scope && !isNil(call.bucket())) return make_unexpected(refusal::invalidBucket);
    if (!m_scopes.contains(scope)) {
        if (m_scopes.size() > maxOverrides) return make_unexpected(refusal::tooManyOverrides);
        m_scopes.emplace(scope, m_scopes.at(std::nullopt));
    }
    if (!scope) m_former.reset();
    return commit(scope, *change, reasonOf(call, origin), causeOf(call.verb));
}

tl::expected<Authority::Mutation, std::string> Authority::mutationOf(const Call& call) {
    const bool* flag = std::get_if<bool>(&call[0]);
    switch (call.verb) {
    case Verb::SetTime: {
        const std::optional<Seconds> time = timeIn(call);
        if (!time) return make_unexpected(refusal::invalidTime);
        return [time](Snapshot& scope) { scope.timeOfDay = *time; };
    }
    case Verb::SetTimeFrozen:
        if (!flag) return make_unexpected(refusal::invalidArgument);
        return [frozen = *flag](Snapshot& scope) { scope.frozen = frozen; };
    case Verb::SetTimeRate: {
        const std::optional<double> rate = numberOf(call[0]);
        if (!rate || *rate < 0 || *rate > maxRate) return make_unexpected(refusal::rateOutOfRange);
        return [rate](Snapshot& scope) { scope.rate = *rate; };
    }
    case Verb::SetWeather: return weatherMutationOf(call);
    case Verb::SetWeatherFrozen:
        if (!flag) return make_unexpected(refusal::invalidArgument);
        return [this, pinned = *flag](Snapshot& scope) {
            scope.randomWeather = !pinned;
            scope.nextWeatherIn.reset();
            if (!pinned) scope.nextWeatherIn = drawDuration(presetOf(scope), m_random);
        };
    default: return [this](Snapshot& scope) { drawWeather(scope); };
    }
}

tl::expected<Authority::Mutation, std::string> Authority::weatherMutationOf(const Call& call) {
    const auto* name = std::get_if<std::string>(&call[0]);
    const Preset* preset = name ? m_config.find(*name) : nullptr;
    if (!preset) return make_unexpected(refusal::unknownWeather);
    const std::optional<double> seconds = isNil(call[1]) ? preset->transition.count() : numberOf(call[1]);
    if (!seconds) return make_unexpected(refusal::invalidTransition);
    if (*seconds < 0 || *seconds > maxTransition.count()) return make_unexpected(refusal::transitionOutOfRange);
    return [this, preset, seconds](Snapshot& scope) { setWeather(scope, *preset, Seconds(*seconds)); };
}

Answer Authority::queryOrClear(const Call& call) {
    const bool clears = call.verb == Verb::ClearBucket;
    const ScopeId scope = bucketOf(call.bucket());
    if (!scope && (clears || !isNil(call.bucket()))) return make_unexpected(refusal::invalidBucket);
    if (!m_scopes.contains(scope)) return make_unexpected(refusal::unknownBucket);
    if (!clears) return stateOf(scope, "query");
    m_scopes.erase(scope);
    return commit(
        std::nullopt, [](Snapshot&) {}, "bucket_cleared", std::nullopt);
}

State Authority::commit(ScopeId scope, const Mutation& change, std::string reason, std::optional<Event> cause) {
    Anchored& anchored = m_scopes.at(scope);
    const Instant time = now();
    anchored = {anchored.at(time), time};
    change(anchored.snapshot);
    anchored.snapshot.revision = ++m_revision;
    // As it was set, and not as it reads a few microseconds later.
    State state = stateOf(scope, std::move(reason));
    state.timeOfDay = anchored.snapshot.timeOfDay;
    state.transitionLeft = anchored.snapshot.transitionLeft;
    publish(state);
    if (cause) m_observer.raise(*cause, state);
    m_observer.raise(Event::EnvironmentChanged, state);
    return state;
}

void Authority::setWeather(Snapshot& scope, const Preset& preset, Seconds transition) {
    scope.blendFrom = transition > Seconds(0) ? scope.unfinishedMix() : WeatherMix();
    scope.previousWeather = std::exchange(scope.weather, preset.name);
    scope.enginePreset = preset.engineName;
    scope.missingPreset.reset();
    scope.transitionLeft = scope.transition = transition;
    scope.weatherRevision = ++m_weatherRevision;
    if (scope.randomWeather) scope.nextWeatherIn = drawDuration(preset, m_random);
}

void Authority::drawWeather(Snapshot& scope) {
    const Preset& drawn = PresetLottery(m_config.presets).draw(presetOf(scope), m_random);
    setWeather(scope, drawn, drawn.transition);
}

void Authority::resend() {
    if (isRunning()) publish(stateOf(std::nullopt, "server_resource_request"));
}

std::vector<Snapshot> Authority::snapshots() const {
    std::vector<Snapshot> all;
    all.reserve(m_scopes.size());
    for (const auto& each : m_scopes) all.push_back(stateOf(each.first, "query"));
    return all;
}

Snapshot Authority::snapshotFor(Bucket bucket, std::string reason) const {
    return stateOf(scopeOf(bucket), std::move(reason));
}

void Authority::join(PlayerId player, Bucket bucket) {
    m_players[player] = {.bucket = bucket};
}

void Authority::move(PlayerId player, Bucket bucket) {
    const auto found = m_players.find(player);
    if (found == m_players.end()) return;
    found->second.bucket = bucket;
    if (m_scopes.size() <= 1) return;
    m_scopes.at(scopeOf(bucket)).snapshot.revision = ++m_revision;
    m_observer.send({&player, 1}, snapshotFor(bucket, "bucket_change"), std::nullopt);
}

void Authority::leave(PlayerId player) {
    m_players.erase(player);
}

void Authority::request(PlayerId player, const Value& id) {
    const auto found = m_players.find(player);
    const std::optional<RequestId> request = wholeNumberOf(id, 1, 0x1p53);
    if (found == m_players.end() || !request || !isRunning()) return;
    auto& [bucket, lastAnswered] = found->second;
    if (lastAnswered && now() - *lastAnswered < m_config.minimumRequestInterval) return;
    lastAnswered = now();
    const State state = stateOf(scopeOf(bucket), "request");
    m_observer.send({&player, 1}, state, request);
    m_observer.raise(Event::State, state);
}

std::optional<Bucket> Authority::bucketOfPlayer(PlayerId player) const {
    const auto found = m_players.find(player);
    return found == m_players.end() ? std::nullopt : std::optional(found->second.bucket);
}

std::map<ScopeId, int> Authority::playerCounts() const {
    std::map<ScopeId, int> counts;
    for (const auto& each : m_scopes) counts[each.first] = 0;
    for (const auto& each : m_players) ++counts[scopeOf(each.second.bucket)];
    return counts;
}

void Authority::runDue() {
    const Instant time = now();
    if (!m_passes.takeIfDue(time)) return;
    // Less a microsecond, for the rounding of sums of Unix milliseconds.
    const bool beats = m_passes.last() - m_lastHeartbeat >= m_config.heartbeatInterval - Milliseconds(0.001);
    if (beats) m_lastHeartbeat = m_passes.last();
    for (const auto& [scope, anchored] : m_scopes) {
        const std::optional<Milliseconds>& wait = anchored.snapshot.nextWeatherIn;
        if (wait && time - anchored.time >= *wait)
            commit(scope, std::bind_front(&Authority::drawWeather, this), "random_weather", Event::WeatherChanged);
        else if (beats)
            publish(stateOf(scope, "heartbeat"));
    }
}

void Authority::restartTimers() {
    m_lastHeartbeat = now();
    m_passes = Beat(m_lastHeartbeat, m_config.schedulerInterval);
    for (auto& each : m_players) each.second.lastAnswered.reset();
}

/// Unix microseconds, so that a client which outlives the process finds the next one's epoch higher.
void Authority::takeEpochAbove(std::int64_t epoch) {
    const auto microseconds = static_cast<std::int64_t>(std::llround(now().time_since_epoch().count() * 1000));
    m_epoch = std::max({m_epoch, epoch + 1, microseconds});
}

/// A renamed preset is known by its engine name.
const Preset* Authority::findPreset(const PresetName& name) const {
    const auto exact = std::ranges::find(m_config.presets, name.name, &Preset::name);
    if (exact != m_config.presets.end()) return &*exact;
    const Preset* named = m_config.find(name.name);
    return named ? named : m_config.find(name.engineName);
}

const Preset& Authority::presetOf(const Snapshot& scope) const {
    const Preset* preset = findPreset({scope.weather, scope.enginePreset});
    return preset ? *preset : initialPreset();
}

const Preset& Authority::initialPreset() const {
    const Preset* preset = m_config.find(m_config.initialWeather);
    return preset ? *preset : m_config.presets.at(0);
}

State Authority::stateOf(ScopeId scope, std::string reason) const {
    State state{m_scopes.at(scope).at(now()), {}};
    state.protocol = m_config.protocol;
    state.epoch = m_epoch;
    state.scope = scopeName(scope);
    state.bucket = scope;
    state.priority = m_config.weatherPriority;
    state.reason = std::move(reason);
    state.buckets.reserve(m_scopes.size());
    for (const auto& each : m_scopes)
        if (each.first) state.buckets.push_back(*each.first);
    return state;
}

void Authority::publish(const State& state) {
    if (state.buckets.empty()) {
        m_observer.broadcast(state);
    } else {
        std::vector<PlayerId> players;
        players.reserve(m_players.size());
        for (const auto& [id, player] : m_players)
            if (state.bucket ? player.bucket == *state.bucket
                             : !std::ranges::binary_search(state.buckets, player.bucket))
                players.push_back(id);
        m_observer.send(players, state, std::nullopt);
    }
    m_observer.raise(Event::State, state);
}

} // namespace welkin::authority
