#pragma once

#include "model/base/Units.h"
#include "netsync/rcon/Frames.h"

#include <QElapsedTimer>
#include <QSslConfiguration>
#include <QSslSocket>
#include <QTimer>

#include <deque>
#include <functional>
#include <map>

namespace welkin::rcon {

struct Address {
    QString host;
    quint16 port = 11782;
    QString user; ///< Of a Warden account, or empty.
    std::optional<QSslConfiguration> tls;
};

struct Ending {
    enum class Kind {
        Lost,        ///< Worth another try.
        Unusable,    ///< It would be the same the next time.
        LoginFailed, ///< Each try counts towards a lock on this address.
    };

    Kind kind;
    QString text;
};

/// One login to an RCON v1 server. It numbers the operations, keeps to the limits in the server's hello, and pings.
class Connection : public QObject {
    Q_OBJECT

public:
    /// Gets each frame that answers an operation.
    using OnFrame = std::function<void(const QJsonObject& frame)>;

    /// It gives up on a server that lets it wait for `patience`.
    Connection(Address address, QString password, std::chrono::milliseconds patience);
    ~Connection() override;

    /// After `loggedIn`. A stream may stay open for ever once it has begun.
    void send(QJsonObject operation, OnFrame onFrame, bool isStream = false);
    /// Closes it, and emits `ended` unless that has been done.
    void end(const Ending& ending);
    std::optional<Milliseconds> roundTrip() const { return m_roundTrip; }

signals:
    void loggedIn();
    void ended(const welkin::rcon::Ending& ending);

private:
    enum class Stage { Greeting, LoggingIn, Open, Ended };

    struct Operation {
        QJsonObject frame;
        OnFrame onFrame;
        bool isStream = false;
        bool hasBegun = false;
        QElapsedTimer sent;
    };

    void read();
    void takeHello(const QJsonObject& hello);
    void takeLogin(const QJsonObject& frame);
    void takeAnswer(const QJsonObject& frame);
    void sendNext();
    void watchForAnswers(bool anew);
    void lose(const QString& text);

    Address m_address;
    QString m_password;
    Stage m_stage = Stage::Greeting;
    QSslSocket m_socket;
    FrameReader m_reader;
    std::deque<Operation> m_waiting;
    std::map<qint64, Operation> m_inFlight;
    qint64 m_lastId = 0;
    qint64 m_mostInFlight = 1;
    qint64 m_longestFrame = 0;
    QTimer m_pace;
    QTimer m_ping;
    QTimer m_deadline;
    std::optional<Milliseconds> m_roundTrip;
};

/// The `error.code` of a frame, fit to show.
QString errorCodeOf(const QJsonObject& frame);

} // namespace welkin::rcon
