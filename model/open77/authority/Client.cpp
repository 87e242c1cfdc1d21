#include "model/open77/authority/Client.h"

#include <cmath>

namespace welkin::authority {
namespace {

constexpr std::size_t longestScopeName = 32;
constexpr Seconds requestLifetime{60};

} // namespace

bool isValid(const Snapshot& snapshot) {
    const auto isTransition = [](Seconds time) { return time >= Seconds(0) && time <= maxTransition; };
    return !snapshot.scope.empty() && snapshot.scope.size() <= longestScopeName && snapshot.epoch >= 0 &&
           snapshot.revision >= 1 && snapshot.weatherRevision >= 1 && std::isfinite(snapshot.timeOfDay.count()) &&
           snapshot.rate >= 0 && snapshot.rate <= maxRate && snapshot.priority >= 0 &&
           isTransition(snapshot.transition) && isTransition(snapshot.transitionLeft);
}

bool isStale(const Snapshot& offered, const Snapshot& held) {
    return offered.scope == held.scope &&
           std::pair(offered.epoch, offered.revision) < std::pair(held.epoch, held.revision);
}

Snapshot compensated(const Snapshot& snapshot, Milliseconds latency) {
    Snapshot arrived = snapshot.after(latency);
    arrived.nextWeatherIn = snapshot.nextWeatherIn;
    return arrived;
}

Client::Client(Config config, Clock clock, PlayerGame& engine, SendRequest sendRequest)
    : m_config(std::move(config)), m_clock(std::move(clock)), m_engine(engine), m_sendRequest(std::move(sendRequest)) {}

void Client::start() {
    m_engine.setTimeFrozen(false);
    const Instant now = m_clock();
    m_applying = Beat(now, m_config.applyInterval);
    m_syncing = Beat(now, m_config.syncInterval);
    m_enforcing = Beat(now, m_config.enforceInterval);
    requestSync();
}

void Client::stop() {
    m_applying = m_syncing = m_enforcing = Beat();
    m_engine.setTimeFrozen(false);
    m_engine.setWeatherFrozen(false);
}

Verdict Client::receive(const Snapshot& snapshot, std::optional<RequestId> request) {
    if (snapshot.protocol != m_config.protocol || !isValid(snapshot)) return Verdict::Invalid;
    const Snapshot* held = m_held ? &m_held->snapshot : nullptr;
    const Milliseconds latency = latencyOf(request);
    if (held && isStale(snapshot, *held)) return Verdict::Stale;
    const bool isNewWorld = !held || held->scope != snapshot.scope || held->epoch != snapshot.epoch;
    m_mayRewind = m_mayRewind || isNewWorld || held->revision != snapshot.revision;
    // A lock found open means that the game may have set its own weather.
    const bool submits = isNewWorld || held->weatherRevision != snapshot.weatherRevision || !m_engine.isWeatherFrozen();
    m_latency = latency;
    m_held = {compensated(snapshot, latency), m_clock()};
    applyTime();
    m_engine.setWeatherFrozen(true);
    if (submits) submitWeather();
    return Verdict::Accepted;
}

void Client::requestSync() {
    const Instant now = m_clock();
    std::erase_if(m_pending, [&](const auto& each) { return now - each.second > requestLifetime; });
    m_pending[++m_lastRequest] = now;
    m_sendRequest(m_lastRequest);
}

std::optional<ClientState> Client::state() const {
    if (!m_held) return std::nullopt;
    return ClientState{m_held->at(m_clock()), m_latency};
}

void Client::runDue() {
    const Instant now = m_clock();
    if (m_applying.takeIfDue(now) && m_held) applyTime();
    if (m_syncing.takeIfDue(now)) requestSync();
    if (m_enforcing.takeIfDue(now) && m_held) enforce();
}

Milliseconds Client::latencyOf(std::optional<RequestId> request) {
    const auto sent = m_pending.extract(request.value_or(0));
    return sent ? std::min((m_clock() - sent.mapped()) / 2, m_config.maxLatencyCompensation) : Milliseconds(0);
}

void Client::applyTime() {
    const ClockFace wanted = ClockFace::of(predictedTime());
    const Seconds second = wanted.timeOfDay();
    // The engine takes an earlier time for its next occurrence, a day ahead: a late packet must not ask for one.
    if (m_settled && !m_mayRewind && shortWay(*m_settled, second) < Seconds(0)) return;
    const std::optional<ClockFace> shown = m_engine.time();
    const bool inStep =
        shown ? std::chrono::abs(shortWay(shown->timeOfDay(), second)) <= m_config.driftTolerance : m_settled == second;
    if (!inStep && !m_engine.setTime(wanted)) return;
    m_settled = second;
    m_mayRewind = false;
}

void Client::submitWeather() {
    const Snapshot now = m_held->at(m_clock());
    m_owesWeather = !m_engine.setWeather(now.enginePreset, now.transitionLeft, now.priority);
}

void Client::enforce() {
    const bool lostLock = !m_engine.isWeatherFrozen();
    if (lostLock) m_engine.setWeatherFrozen(true);
    if (lostLock || m_owesWeather) submitWeather();
}

} // namespace welkin::authority
