#pragma once

#include "netsync/resources/host/Resource.h"

#include <QObject>

#include <memory>

namespace welkin {

namespace scripting {
class Host;
}
class LiveSession;

/// Runs one resource at a time on the embedded server, and tells what it and that server say.
class ScriptRunner : public QObject {
    Q_OBJECT

public:
    enum class Voice { Server, Client, Typed };

    explicit ScriptRunner(LiveSession& live);
    ~ScriptRunner() override;

    /// Starts the embedded server if it has to. False if that cannot be done.
    bool run(scripting::Resource resource);
    void stop();
    /// Stops it, so that no console command can start it again.
    void forget();
    bool isRunning() const;

    bool takesCommands() const { return m_host != nullptr; }
    /// As if it were typed at the server's console.
    void command(const QString& line);
    QStringList completions() const;

signals:
    void said(welkin::ScriptRunner::Voice voice, const QString& text, bool isTrouble);
    void failed(const welkin::scripting::Problem& problem);
    /// What runs, or which commands there are.
    void changed();

private:
    bool startHost();

    LiveSession& m_live;
    std::unique_ptr<scripting::Host> m_host;
    std::string m_name; ///< Under which the resource last ran.
};

} // namespace welkin
