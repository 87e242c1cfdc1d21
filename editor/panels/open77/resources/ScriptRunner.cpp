#include "editor/panels/open77/resources/ScriptRunner.h"

#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/live/Wording.h"
#include "netsync/resources/host/Host.h"

namespace welkin {

ScriptRunner::ScriptRunner(LiveSession& live) : m_live(live) {
    connect(&live, &LiveSession::embeddedStopping, this, [this] {
        if (!m_host) return;
        // The window stands still meanwhile.
        m_host->shutDown(std::chrono::milliseconds(50));
        m_host.reset();
        emit changed();
    });
}

ScriptRunner::~ScriptRunner() = default;

bool ScriptRunner::run(scripting::Resource resource) {
    if (!startHost()) return false;
    if (m_name != resource.name) forget();
    m_name = resource.name;
    m_host->run(std::move(resource));
    return true;
}

void ScriptRunner::stop() {
    if (m_host) m_host->stop(m_name);
}

void ScriptRunner::forget() {
    if (m_host) m_host->forget(m_name);
    m_name.clear();
}

bool ScriptRunner::isRunning() const {
    return m_host && m_host->isRunning(m_name);
}

void ScriptRunner::command(const QString& line) {
    if (!m_host) return;
    emit said(Voice::Typed, line, false);
    m_live.embedded()->command(net::Caller::console(), line.toStdString(), {},
                               [self = QPointer(this)](const authority::CommandReply& reply) {
                                   if (self && !reply.text.empty())
                                       emit self->said(Voice::Server, replyText(reply), !reply.ok);
                               });
}

QStringList ScriptRunner::completions() const {
    return m_host ? completionsOf(m_live.embedded()->catalogue()) : QStringList();
}

bool ScriptRunner::startHost() {
    net::Hub* hub = m_live.startEmbedded();
    if (!hub || m_host) return hub != nullptr;
    m_host = std::make_unique<scripting::Host>(*hub);
    // Twice this, for the two sides of a resource, is still short enough for a window.
    m_host->setLongestWait(std::chrono::milliseconds(30));
    connect(hub, &net::Hub::logged, m_host.get(), [this](const net::LogEntry& entry) {
        // The Live panel lists the changes. Only one resource runs here, so only its side needs naming.
        if (!entry.change)
            emit said(entry.who.endsWith(":client") ? Voice::Client : Voice::Server, entry.text, entry.isTrouble);
    });
    connect(m_host.get(), &scripting::Host::changed, this, &ScriptRunner::changed);
    connect(m_host.get(), &scripting::Host::failed, this,
            [this](const QString&, const scripting::Problem& problem) { emit failed(problem); });
    return true;
}

} // namespace welkin
