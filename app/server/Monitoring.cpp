#include "app/server/Monitoring.h"

#include <array>

namespace welkin::server {
namespace {

struct HealthCheck {
    const char* name;
    const char* failure;
    bool Health::*fails;
};

constexpr std::array<HealthCheck, 4> healthChecks{{
    {"config", "the file is broken, and the old settings stay", &Health::settingsAreBroken},
    {"acl", "the file is broken, and grants nothing", &Health::aclIsBroken},
    {"state", "it cannot be written", &Health::stateIsUnwritable},
    {"resources", "one could not start, or has failed", &Health::aResourceIsDead},
}};

class Exposition {
public:
    void begin(const std::string& name, const char* type, const char* help) {
        m_name = "welkin_" + name;
        m_text += "# HELP " + m_name + ' ' + help + "\n# TYPE " + m_name + ' ' + type + '\n';
    }

    void add(double value, std::initializer_list<std::pair<const char*, std::string>> labels = {}) {
        QByteArrayList pairs;
        for (const auto& [name, text] : labels) {
            QByteArray escaped = QString::fromStdString(text).toUtf8();
            escaped.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
            pairs << name + ("=\"" + escaped + '"');
        }
        m_text += m_name;
        if (!pairs.isEmpty()) m_text += '{' + pairs.join(',').toStdString() + '}';
        m_text += ' ' + QByteArray::number(value, 'g', 15).toStdString() + '\n';
    }

    void single(const std::string& name, const char* type, const char* help, double value) {
        begin(name, type, help);
        add(value);
    }

    const std::string& text() const { return m_text; }

private:
    std::string m_name;
    std::string m_text;
};

void describeScopes(Exposition& page, const authority::Authority& authority) {
    const std::vector<authority::Snapshot> scopes = authority.snapshots();
    const auto gauge = [&](const char* name, const char* help, const auto& valueOf) {
        page.begin(name, "gauge", help);
        for (const authority::Snapshot& scope : scopes) page.add(valueOf(scope), {{"scope", scope.scope}});
    };
    using Scope = const authority::Snapshot&;
    const auto watchers = authority.playerCounts();
    gauge("watchers", "Connections that watch the scope.", [&](Scope scope) { return watchers.at(scope.bucket); });
    gauge("time_of_day_seconds", "The hour in the game.", [](Scope scope) { return scope.timeOfDay.count(); });
    gauge("time_rate", "Game seconds to a real one; 0 while frozen.", [](Scope scope) { return scope.runningRate(); });
    gauge("weather_pinned", "1 while no weather is drawn.", [](Scope scope) { return !scope.randomWeather; });
    page.begin("weather_info", "gauge", "The scope's preset.");
    for (Scope scope : scopes) page.add(1, {{"scope", scope.scope}, {"preset", scope.weather}});
}

} // namespace

Monitoring::Monitoring(net::Hub& hub, const net::WireServer& server, std::function<Health()> health)
    : m_hub(hub), m_server(server), m_health(std::move(health)) {
    connect(&hub, &net::Hub::logged, this, [this](const net::LogEntry& entry) {
        if (entry.change) ++m_changes;
        if (entry.isTrouble) ++m_troubles;
    });
}

Monitoring::Page Monitoring::health() const {
    const Health health = m_health();
    std::string failures;
    for (const HealthCheck& check : healthChecks)
        if (health.*check.fails) failures += std::string(check.name) + ": " + check.failure + '\n';
    return {failures.empty() ? 200 : 503, "text/plain; charset=utf-8", failures.empty() ? "ok\n" : failures};
}

Monitoring::Page Monitoring::metrics() const {
    Exposition page;
    page.begin("build_info", "gauge", "The server's version.");
    page.add(1, {{"version", WELKIN_VERSION}});
    page.single("start_time_seconds", "gauge", "When the server started, in Unix time.",
                Seconds(m_startedAt.time_since_epoch()).count());
    page.begin("healthy", "gauge", "1 while that check of /healthz passes.");
    const Health health = m_health();
    for (const HealthCheck& check : healthChecks) page.add(health.*check.fails ? 0 : 1, {{"check", check.name}});
    page.single("running", "gauge", "0 after weather.stop.", m_hub.authority().isRunning() ? 1 : 0);
    page.single("connections", "gauge", "Open WebSockets.", m_server.connectionCount());
    page.single("admin_connections", "gauge", "Those with a listed key.", m_server.adminConnectionCount());
    page.single("changes_total", "counter", "Changes of time or weather.", m_changes);
    page.single("troubles_total", "counter", "Lines of the log about something that went wrong.", m_troubles);
    describeScopes(page, m_hub.authority());
    return {200, "text/plain; version=0.0.4; charset=utf-8", page.text()};
}

} // namespace welkin::server
