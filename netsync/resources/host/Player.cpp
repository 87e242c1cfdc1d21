#include "netsync/resources/host/Player.h"

#include "netsync/resources/host/Environment.h"

namespace welkin::scripting {
namespace {

/// A save brings a time of its own, which the first snapshot corrects.
constexpr Seconds timeOfSave = std::chrono::hours(8);

authority::Clock clockOf(const net::Hub& hub) {
    return [&hub] { return hub.authority().now(); };
}

Values setEngineTime(authority::PlayerGame& engine, const authority::Call& call) {
    const auto hour = authority::wholeNumberOf(call[0], 0, 23);
    const auto minute = authority::wholeNumberOf(call[1], 0, 59);
    const auto second = call[2] == authority::Value() ? 0 : authority::wholeNumberOf(call[2], 0, 59);
    if (!hour || !minute || !second) return refusal(authority::refusal::invalidTime);
    return {engine.setTime({static_cast<int>(*hour), static_cast<int>(*minute), static_cast<int>(*second)})};
}

Values setEngineWeather(authority::PlayerGame& engine, const authority::Call& call) {
    const auto* preset = std::get_if<std::string>(&call[0]);
    const auto seconds = call[1] == authority::Value() ? 0 : authority::numberOf(call[1]);
    const auto priority = call[2] == authority::Value() ? 0 : authority::wholeNumberOf(call[2], 0, INT32_MAX);
    if (!preset || !seconds || *seconds < 0 || !priority) return refusal(authority::refusal::invalidArgument);
    return {engine.setWeather(*preset, Seconds(*seconds), static_cast<int>(*priority))};
}

} // namespace

Player::Player(net::Hub& hub, Setup setup, OnUpdate updated)
    : m_hub(hub), m_hasNatives(setup.hasNatives), m_updated(std::move(updated)), m_engine(clockOf(hub), timeOfSave),
      m_id(hub.join(*this, setup.bucket)) {
    for (const auto signal : {&net::Hub::changed, &net::Hub::catalogueChanged})
        QObject::connect(&hub, signal, &m_connections, [this] { followAuthority(); });
    followAuthority();
}

Player::~Player() {
    m_hub.leave(m_id);
}

/// The client is a part of the weather resource, so it stops, starts and reloads with it.
void Player::followAuthority() {
    const bool runs = m_hasNatives && m_hub.authority().isRunning();
    if (m_client && (!runs || m_config != m_hub.authority().config())) {
        m_client->stop();
        m_client.reset();
    }
    if (m_client || !runs) return;
    m_config = m_hub.authority().config();
    m_client.emplace(m_config, clockOf(m_hub), m_engine,
                     [this](authority::RequestId id) { m_hub.request(m_id, static_cast<double>(id)); });
    m_client->start();
}

void Player::runDue() {
    if (m_client) m_client->runDue();
}

void Player::deliver(const std::shared_ptr<const authority::Snapshot>& snapshot,
                     std::optional<authority::RequestId> request) {
    if (m_client && m_client->receive(*snapshot, request) == authority::Verdict::Accepted)
        m_updated(tableOf(*m_client->state()));
}

std::vector<std::string> Player::natives() {
    return {"getTime", "setTime", "setTimeFrozen", "setWeather", "setWeatherFrozen", "isWeatherFrozen"};
}

Values Player::callNative(const std::string& name, const Values& values) {
    const authority::Call call{{}, argumentsOf(values)};
    if (name == "getTime") {
        const auto time = authority::ClockFace::of(m_engine.timeOfDay());
        return {Table{{"hour", std::int64_t{time.hour}},
                      {"minute", std::int64_t{time.minute}},
                      {"second", std::int64_t{time.second}}}};
    }
    if (name == "isWeatherFrozen") return {m_engine.isWeatherFrozen()};
    if (name == "setTime") return setEngineTime(m_engine, call);
    if (name == "setWeather") return setEngineWeather(m_engine, call);
    const bool* frozen = std::get_if<bool>(&call[0]);
    if (!frozen) return refusal(authority::refusal::invalidArgument);
    if (name == "setTimeFrozen")
        m_engine.setTimeFrozen(*frozen);
    else
        m_engine.setWeatherFrozen(*frozen);
    return {true};
}

std::optional<Values> Player::callExport(const std::string& name) {
    const bool ready = m_client && m_client->isReady();
    if (name == "isReady") return Values{ready};
    if (name == "getState") return Values{ready ? tableOf(*m_client->state()) : Value()};
    if (name != "requestSync") return std::nullopt;
    if (m_client) m_client->requestSync();
    return Values{m_client.has_value()};
}

} // namespace welkin::scripting
