#pragma once

#include "netsync/lua/host/Problem.h"
#include "netsync/lua/protocol/Message.h"

#include <QProcess>
#include <QTimer>

namespace welkin::scripting {

/// The `welkin-lua` process that runs one side of one resource. Nothing here waits for a script.
class Worker : public QObject {
    Q_OBJECT

public:
    Worker(const Launch& launch, Side side, QObject* parent);
    ~Worker() override;

    const std::string& resource() const { return m_resource; }
    Side side() const { return m_side; }
    /// Whether the scripts have yet to run for the first time.
    bool isLoading() const { return m_loading; }
    bool isBusy() const { return m_turns > 0; }
    /// When a timer of the script is due, on the clock of the messages.
    std::optional<Milliseconds> due() const { return m_due; }

    void send(const Message& message);
    /// Kills the process. No signal follows.
    void stop();

signals:
    void said(const welkin::scripting::Message& message);
    /// Never from inside `send`.
    void failed(const welkin::scripting::Problem& problem);

private:
    void readLines();
    void take(const Message& message);
    void fail(Fault fault, const QString& detail = {}, const Values& place = {});
    QString textOf(Fault fault, const QString& detail) const;
    void watchForSilence();

    std::string m_resource;
    Side m_side;
    Milliseconds m_turnLimit;
    QProcess m_process;
    QTimer m_silence;
    std::optional<Milliseconds> m_due;
    int m_turns = 1;
    int m_questions = 0;
    bool m_loading = true;
    bool m_ended = false;
};

} // namespace welkin::scripting
