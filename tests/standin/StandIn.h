#pragma once

#include "netsync/resources/host/Host.h"

#include <QElapsedTimer>
#include <QJsonObject>
#include <QSslConfiguration>
#include <QTcpServer>

namespace welkin::test {

/// Plays an Open77 server: RCON v1 as documented, in front of our authority and the real companion in our Lua host.
class StandIn : public QObject {
public:
    static constexpr auto password = "a password of some length";

    struct Setup {
        bool hasCompanionResource = true;
        bool isRagged = false;       ///< Frames come in scraps, replies interleave, and others write to the log.
        bool admitsUnknown = true;   ///< Whether the console says at once that it lacks a command.
        int requestsPerSecond = 500; ///< Passing it closes the connection.
        int requestsInFlight = 8;
        double idleSeconds = 600;
        QStringList rights{"console.execute", "console.view"};
        std::optional<QSslConfiguration> tls;
        authority::Config config;
        authority::Clock clock = net::steadyNow;
        authority::Clock calendar = std::chrono::system_clock::now;
    };

    explicit StandIn(Setup setup);
    ~StandIn() override;

    QString url() const;
    net::Hub& hub() { return m_hub; }
    scripting::Host& host() { return m_host; }
    authority::Answer state(authority::ScopeId scope = {});
    void startCompanionResource();
    void log(const QString& message);

    /// Keeps log lines back until `release`.
    void hold() { m_holds = true; }
    void release();
    void endStreams();
    void dropConnections();

    QString loseLinesWith;  ///< They take a number, but reach nobody.
    QString dropAfter;      ///< The next command with this in it runs, and then the connection breaks.
    QString refuseNextWith; ///< An error code for the next command.
    bool dropsLogins = false;

    QStringList commands;
    QStringList offences; ///< Against the protocol.
    QString user;
    int logins = 0;
    int pings = 0;

private:
    struct Client;

    void accept();
    void read(Client& client);
    bool keepsRules(Client& client, const QJsonObject& frame);
    void answer(Client& client, const QJsonObject& frame);
    void logIn(Client& client, const QJsonObject& frame);
    void openStream(Client& client, qint64 id, const QString& path);
    void runCommand(Client& client, qint64 id, const QString& line);
    void send(Client& client, const QJsonObject& frame) const;
    void sendData(Client& client, qint64 id, const QByteArray& bytes) const;
    void sendError(Client& client, qint64 id, const QString& code) const;

    Setup m_setup;
    net::Hub m_hub{m_setup.config, {}, {}, m_setup.clock};
    scripting::Host m_host{m_hub, std::chrono::minutes(1), m_setup.calendar};
    std::vector<QByteArray> m_events;
    QStringList m_held;
    bool m_holds = false;
    QElapsedTimer m_clock;
    std::vector<Client*> m_clients;
    std::unique_ptr<QTcpServer> m_server;
};

} // namespace welkin::test
