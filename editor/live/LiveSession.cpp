#include "editor/live/LiveSession.h"

#include "editor/live/Wording.h"
#include "editor/session/Session.h"
#include "netsync/wire/WireLink.h"

#include <QFileInfo>

namespace welkin {

using namespace std::chrono_literals;

LiveSession::LiveSession(Session& session, Timeline& timeline, QObject* parent)
    : QObject(parent), m_session(session), m_timeline(timeline) {
    m_ticker.setInterval(100ms);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        feedPictures();
        emit ticked();
    });
    m_reloading.setSingleShot(true);
    connect(&m_reloading, &QTimer::timeout, this, &LiveSession::followDocument);
    connect(&session, &Session::changed, this, [this] {
        if (m_link) m_reloading.start(200ms);
    });
    connect(&timeline, &Timeline::leftLive, this, [this] { setShowing(false); });
}

LiveSession::~LiveSession() {
    m_link.reset();
    stopEmbedded();
}

void LiveSession::attach(const SavedServer& server) {
    auto link = net::makeLink(server.linkOptions());
    if (!link) return emit failed(link.error());
    detach();
    adopt(std::move(*link), server);
}

/// Loopback grants no rights here either: the studio proves a key that never leaves its memory.
net::Hub* LiveSession::startEmbedded() {
    if (m_hub) return m_hub.get();
    m_served = documentSettings();
    auto hub = std::make_unique<net::Hub>(m_served.config, m_served.looks);
    auto wire = net::WireServer::listen(*hub, {});
    if (!wire) {
        emit failed(wire.error());
        return nullptr;
    }
    detach();
    m_hub = std::move(hub);
    m_wire = std::move(*wire);
    const net::Identity identity = net::Identity::generate();
    net::Acl acl;
    acl.add(identity.publicKey(), {tr("studio"), {"*"}});
    m_wire->setAcl(acl);
    adopt(std::make_unique<net::WireLink>(net::WireLink::Settings{m_wire->url(), identity}),
          {tr("Embedded server"), m_wire->url().toString()});
    return m_hub.get();
}

void LiveSession::detach() {
    if (!m_link) return;
    m_link.reset();
    stopEmbedded();
    m_ticker.stop();
    m_draft = {};
    m_chosen = {};
    m_isShowing = false;
    emit linkChanged();
    refresh();
}

void LiveSession::stopEmbedded() {
    if (m_hub) emit embeddedStopping();
    m_wire.reset();
    m_hub.reset();
}

void LiveSession::adopt(std::unique_ptr<net::Link> link, const SavedServer& server) {
    m_link = std::move(link);
    m_server = server;
    m_isShowing = true;
    connect(m_link.get(), &net::Link::statusChanged, this, &LiveSession::refresh);
    connect(m_link.get(), &net::Link::scopesChanged, this, &LiveSession::refresh);
    connect(m_link.get(), &net::Link::catalogueChanged, this, &LiveSession::refreshCatalogue);
    connect(m_link.get(), &net::Link::logged, this, &LiveSession::logged);
    connect(m_link.get(), &net::Link::passwordNeeded, this, &LiveSession::passwordNeeded);
    emit linkChanged();
    refreshCatalogue();
    m_ticker.start();
    m_link->open();
}

net::Settings LiveSession::documentSettings() const {
    const Project& project = m_session.project();
    return firstError(project.diagnostics) ? net::Settings() : net::Settings{project.authority, project.looks};
}

bool LiveSession::runsOnOpenDocument() const {
    return m_hub ||
           (!m_server.configFile.isEmpty() && QFileInfo(m_server.configFile) == QFileInfo(m_session.document().path()));
}

void LiveSession::followDocument() {
    if (!m_link || !runsOnOpenDocument() || firstError(m_session.project().diagnostics)) return;
    if (!m_hub) return refreshCatalogue();
    if (const net::Settings settings = documentSettings(); std::exchange(m_served, settings) != settings)
        m_hub->reload(settings.config, settings.looks);
}

void LiveSession::refreshCatalogue() {
    m_catalogue = m_link->catalogue();
    if (m_catalogue.presets.empty()) {
        tl::expected<net::Settings, QString> settings;
        if (!m_server.configFile.isEmpty())
            settings = runsOnOpenDocument() ? documentSettings() : net::readSettings(m_server.configFile);
        if (!settings) emit failed(settings.error());
        m_catalogue.presets = settings.value_or(net::Settings()).config.presets;
        m_catalogue.looks = settings.value_or(net::Settings()).looks;
        m_catalogue.looks.merge(builtInLooks(m_catalogue.presets));
    }
    refresh();
}

QStringList LiveSession::scopesUsing(const std::string& preset) const {
    QStringList titles;
    if (!m_link || !runsOnOpenDocument()) return titles;
    for (const auto& [id, scope] : m_link->scopes())
        if (scope.shown.received().weather == preset) titles << net::scopeTitle(id);
    return titles;
}

void LiveSession::choose(authority::ScopeId scope) {
    if (std::exchange(m_chosen, scope) != scope) editDraft([](Draft& draft) { draft = {}; });
    setShowing(true);
}

const net::LiveScope* LiveSession::scopeOf(authority::ScopeId scope) const {
    if (!m_link) return nullptr;
    const auto found = m_link->scopes().find(hasOverride(scope) ? scope : std::nullopt);
    return found == m_link->scopes().end() ? nullptr : &found->second;
}

void LiveSession::setShowing(bool showing) {
    m_isShowing = showing && m_link;
    refresh();
}

void LiveSession::editDraft(const std::function<void(Draft&)>& edit) {
    edit(m_draft);
    ++m_draftEdits;
    setShowing(true);
}

void LiveSession::apply() {
    const net::LiveScope* scope = scopeOf(m_chosen);
    if (!scope) return;
    const Draft sent = m_draft.isEmpty() ? Draft{.rate = scope->shown.received().rate} : m_draft;
    // The draft stays until the server has it, and for good if it is refused or edited meanwhile.
    send(sent.callsFor(m_chosen), [this, edits = m_draftEdits] {
        if (edits == m_draftEdits) m_draft = {};
        refresh();
    });
}

void LiveSession::followRealClock() {
    const Milliseconds time(QTime::currentTime().msecsSinceStartOfDay());
    editDraft([](Draft& draft) {
        draft = {.weather = draft.weather, .transition = draft.transition, .pinned = draft.pinned};
    });
    send(Draft{.time = std::chrono::round<std::chrono::seconds>(time), .rate = 1, .frozen = false}.callsFor(m_chosen));
}

void LiveSession::send(const std::vector<authority::Call>& calls, const std::function<void()>& whenAllDone) {
    if (!m_link) return;
    const auto left = std::make_shared<std::size_t>(calls.size());
    for (const authority::Call& call : calls)
        m_link->call(call, [this, left, whenAllDone](const authority::Answer& answer) {
            if (!answer)
                emit failed(refusalText(answer.error()));
            else if (--*left == 0 && whenAllDone)
                whenAllDone();
        });
}

void LiveSession::runCommand(const QString& line) {
    if (!m_link) return;
    emit logged({.text = "› " + line});
    const authority::ScopeId scope = authority::weatherCommandIn(line.toStdString()) ? m_chosen : std::nullopt;
    m_link->command(line, scope, [this](const authority::CommandReply& reply) {
        if (!reply.text.empty())
            emit logged({.text = reply.ok ? QString::fromStdString(reply.text) : refusalText(reply.text),
                         .isTrouble = !reply.ok});
    });
}

QString LiveSession::whyNot(const authority::Call& call) const {
    return m_link ? m_link->whyNot(call.on(m_chosen)) : tr("Not attached to a server.");
}

void LiveSession::refresh() {
    feedPictures();
    emit changed();
}

void LiveSession::feedPictures() {
    const net::LiveScope* scope = m_isShowing ? scopeOf(m_chosen) : nullptr;
    const std::optional<LiveSky>& shown = m_timeline.live();
    if (!scope) return shown ? m_timeline.setLive(std::nullopt) : void();
    const Instant now = net::steadyNow();
    const auto drafted = m_catalogue.looks.find(m_draft.weather.value_or(""));
    LiveSky sky{tr("%1, %2").arg(m_server.name, net::scopeTitle(m_chosen)),
                m_draft.time.value_or(scope->shown.at(now).timeOfDay),
                drafted == m_catalogue.looks.end() ? scope->shown.skyAt(now, m_catalogue.looks) : drafted->second};
    if (!m_link->isAttached())
        sky.name = tr("%1 (connection lost)").arg(sky.name);
    else if (m_draft.time || m_draft.weather)
        sky.name = tr("%1 (preview, not applied)").arg(sky.name);
    if (!shown || shown->name != sky.name || shown->timeOfDay != sky.timeOfDay || shown->conditions != sky.conditions)
        m_timeline.setLive(sky);
}

} // namespace welkin
