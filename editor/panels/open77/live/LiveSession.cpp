#include "editor/panels/open77/live/LiveSession.h"

#include "editor/core/Session.h"
#include "editor/panels/open77/live/EmbeddedServer.h"
#include "editor/panels/open77/live/IdleMonitor.h"
#include "editor/panels/open77/live/Wording.h"
#include "model/open77/plan/CommandLines.h"
#include "model/open77/presets/Presets.h"

namespace welkin {

using namespace std::chrono_literals;

LiveSession::LiveSession(Session& session, Playback& playback, QObject* parent)
    : QObject(parent), m_session(session), m_playback(playback) {
    m_ticker.setSingleShot(true);
    m_ticker.setInterval(100ms);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        feedPictures();
        emit ticked();
    });
    m_planAging.setInterval(30s);
    connect(&m_planAging, &QTimer::timeout, this, &LiveSession::refreshPlan);
    m_reloading.setSingleShot(true);
    connect(&m_reloading, &QTimer::timeout, this, &LiveSession::followDocument);
    connect(&session, &Session::changed, this, [this] {
        if (m_link) m_reloading.start(200ms);
    });
    connect(&playback, &Playback::leftLive, this, [this] { setShowing(false); });
}

LiveSession::~LiveSession() {
    closeLink();
}

void LiveSession::attach(const SavedServer& server) {
    auto link = net::makeLink(server.linkOptions());
    if (!link) {
        emit failed(link.error());
        return;
    }
    detach();
    adopt(std::move(*link), server);
}

net::Hub* LiveSession::startEmbedded() {
    if (m_embedded) return embedded();
    auto started = EmbeddedServer::start(m_session);
    if (!started) {
        emit failed(started.error());
        return nullptr;
    }
    detach();
    m_embedded = std::move(*started);
    adopt(m_embedded->makeLink(), {tr("Embedded server"), m_embedded->url().toString()});
    if (!serverSettingsOf(serversDocument()))
        emit failed(tr("The open file has errors, so the server runs on Open77's own presets until they are mended."));
    return embedded();
}

net::Hub* LiveSession::embedded() const {
    return m_embedded ? &m_embedded->hub() : nullptr;
}

void LiveSession::detach() {
    if (!m_link) return;
    closeLink();
    m_draft = {};
    m_chosen = {};
    m_isShowing = false;
    emit linkChanged();
    refreshPlan();
}

void LiveSession::closeLink() {
    m_link.reset();
    m_unanswered = 0;
    m_planAging.stop();
    m_idleMonitor.reset();
    if (m_embedded) emit embeddedStopping();
    m_embedded.reset();
}

void LiveSession::adopt(std::unique_ptr<net::Link> link, const SavedServer& server) {
    m_link = std::move(link);
    m_server = server;
    m_isShowing = true;
    m_idleMonitor = std::make_unique<IdleMonitor>(this);
    connect(m_idleMonitor.get(), &IdleMonitor::changed, this, &LiveSession::refresh);
    connect(m_link.get(), &net::Link::statusChanged, this, &LiveSession::refresh);
    connect(m_link.get(), &net::Link::scopesChanged, this, &LiveSession::refresh);
    connect(m_link.get(), &net::Link::catalogueChanged, this, &LiveSession::refreshCatalogue);
    connect(m_link.get(), &net::Link::logged, this, &LiveSession::logged);
    connect(m_link.get(), &net::Link::logged, this, &LiveSession::noteAuthorUnderDraft);
    connect(m_link.get(), &net::Link::passwordNeeded, this, &LiveSession::passwordNeeded);
    connect(m_link.get(), &net::Link::planChanged, this, &LiveSession::refreshPlan);
    m_planAging.start();
    emit linkChanged();
    emit planChanged();
    refreshCatalogue();
    m_link->open();
}

const OpenDocument* LiveSession::serversDocument() const {
    if (m_embedded) return m_embedded->document();
    return m_link && !m_server.configFile.isEmpty() ? m_session.findFile(m_server.configFile) : nullptr;
}

void LiveSession::followDocument() {
    if (m_embedded)
        m_embedded->followDocument();
    else if (serverSettingsOf(serversDocument()))
        refreshCatalogue();
}

void LiveSession::refreshCatalogue() {
    m_catalogue = m_link->catalogue();
    if (m_catalogue.presets.empty()) {
        std::optional<net::ServerSettings> settings = serverSettingsOf(serversDocument());
        if (!settings && !m_server.configFile.isEmpty()) {
            const auto read = net::readSettings(m_server.configFile);
            if (read)
                settings = *read;
            else
                emit failed(read.error());
        }
        const net::ServerSettings known = settings.value_or(net::ServerSettings());
        m_catalogue.presets = known.config.presets;
        m_catalogue.looks = known.looks;
        m_catalogue.looks.merge(builtInLooks(m_catalogue.presets));
        m_link->assumePresets(known.config, m_catalogue.looks);
    }
    emit catalogueChanged();
    refresh();
}

QStringList LiveSession::scopesUsing(const std::string& preset) const {
    QStringList titles;
    if (serversDocument() != &m_session.current()) return titles;
    for (const auto& [id, scope] : m_link->scopes())
        if (scope.shown.received().weather == preset) titles << titleOf(id);
    return titles;
}

QStringList LiveSession::embeddedPresets() const {
    return presetNames(
        (m_embedded ? embedded()->authority().config() : presets::configOf(m_session.contents())).presets);
}

ServerSun LiveSession::sun() const {
    const OpenDocument* served = serversDocument();
    if (!served) return {};
    return {served->document->contents().site, served->document->contents().start.date};
}

Conditions LiveSession::inServersAir(Conditions sky) const {
    const OpenDocument* served = serversDocument();
    sky.temperature = sky.temperature.value_or(served ? served->document->contents().air() : defaultAirTemperature);
    return sky;
}

void LiveSession::choose(authority::ScopeId scope) {
    if (scope != m_chosen) {
        m_chosen = scope;
        editDraft([](Draft& draft) { draft = {}; });
    }
    setShowing(true);
}

QString LiveSession::titleOf(authority::ScopeId scope) const {
    const auto& names = plan().plan.names;
    if (!scope || !names.contains(*scope)) return net::scopeTitle(scope);
    return QStringLiteral("%1 (%2)").arg(QString::fromStdString(names.at(*scope)), QString::number(*scope));
}

std::set<authority::ScopeId> LiveSession::knownScopes() const {
    if (!scopeOf({})) return {};
    std::set<authority::ScopeId> known{m_chosen};
    for (const auto& each : m_link->scopes()) known.insert(each.first);
    for (const auto& each : plan().plan.names) known.insert(each.first);
    for (const plan::Rule& rule : plan().plan.rules) known.insert(rule.scope);
    return known;
}

const net::LiveScope* LiveSession::scopeOf(authority::ScopeId scope) const {
    if (!m_link) return nullptr;
    const auto found = m_link->scopes().find(hasOverride(scope) ? scope : std::nullopt);
    return found == m_link->scopes().end() ? nullptr : &found->second;
}

void LiveSession::setShowing(bool showing) {
    m_isShowing = showing && m_link;
    if (m_isShowing) m_idleMonitor->poke();
    refresh();
}

bool LiveSession::isIdle() const {
    return m_idleMonitor && !m_idleMonitor->isActive();
}

void LiveSession::editDraft(const std::function<void(Draft&)>& edit) {
    edit(m_draft);
    ++m_draftEdits;
    setShowing(true);
}

const ScopeWatch* LiveSession::changesUnderDraft() const {
    return m_underDraft && !m_underDraft->changes().empty() ? &*m_underDraft : nullptr;
}

void LiveSession::watchUnderDraft() {
    if (m_draft.isEmpty()) m_underDraft.reset();
    const net::LiveScope* scope = scopeOf(m_chosen);
    if (m_draft.isEmpty() || !scope) return;
    if (!m_underDraft)
        m_underDraft.emplace(*scope, net::steadyNow());
    else if (m_unanswered > 0)
        m_underDraft->accept(*scope, net::steadyNow());
    else
        m_underDraft->see(*scope, net::steadyNow());
}

void LiveSession::noteAuthorUnderDraft(const net::LogEntry& entry) {
    if (!m_underDraft || !entry.change || entry.isOwn || entry.who == net::actors::scheduler) return;
    const authority::ScopeId scope = entry.change->scope();
    if (scope != m_chosen && (scope || hasOverride(m_chosen))) return;
    m_underDraft->noteAuthor(entry.who);
    emit changed();
}

std::vector<authority::Snapshot> LiveSession::draftedScopes() const {
    if (!scopeOf({})) return {};
    const Instant now = net::steadyNow();
    authority::Snapshot chosen = m_draft.over(scopeOf(m_chosen)->shown.at(now));
    chosen.bucket = m_chosen;
    std::vector<authority::Snapshot> all{chosen};
    for (const auto& [id, scope] : m_link->scopes())
        if (id != m_chosen) all.push_back(scope.shown.at(now));
    std::ranges::sort(all, {}, &authority::Snapshot::bucket);
    return all;
}

Draft LiveSession::toApply() const {
    const net::LiveScope* scope = scopeOf(m_chosen);
    const bool copies = m_draft.isEmpty() && scope && m_chosen && !hasOverride(m_chosen);
    return copies ? Draft{.rate = scope->shown.received().rate, .length = m_draft.length} : m_draft;
}

void LiveSession::apply() {
    m_underDraft.reset();
    // The draft stays until the server has it, and for good if it is refused or edited meanwhile.
    sendDraft(toApply(), [this, edits = m_draftEdits] {
        if (edits == m_draftEdits) m_draft = {};
        refresh();
    });
}

void LiveSession::followRealClock() {
    Draft real = Draft::realClock();
    real.length = m_draft.length;
    editDraft([](Draft& draft) {
        draft = {
            .weather = draft.weather, .transition = draft.transition, .pinned = draft.pinned, .length = draft.length};
    });
    sendDraft(real, {});
}

void LiveSession::sendDraft(const Draft& draft, const std::function<void()>& whenDone) {
    if (!draft.length) return send(draft.callsFor(m_chosen), whenDone);
    editPlan(plan::applyCommand(draft.scene(), draft.length), m_chosen, [this, whenDone](const QString& refusal) {
        if (!refusal.isEmpty())
            emit failed(refusal);
        else if (whenDone)
            whenDone();
    });
}

const net::LivePlan& LiveSession::plan() const {
    static const net::LivePlan none;
    return m_link ? m_link->plan() : none;
}

void LiveSession::editPlan(const std::string& command, authority::ScopeId scope,
                           const std::function<void(const QString& refusal)>& done) {
    if (!m_link) return;
    m_link->command(QString::fromStdString(command), scope, [this, done](const authority::CommandReply& reply) {
        const QString refusal = reply.ok ? QString() : refusalText(reply.text);
        if (done)
            done(refusal);
        else if (!reply.ok)
            emit failed(refusal);
    });
}

void LiveSession::applyScene(const std::string& name) {
    editPlan(plan::applyCommand(name, m_draft.length), m_chosen);
    setShowing(true);
}

QString LiveSession::whyNotPlan(const plan::Scene& scene, authority::ScopeId scope) const {
    if (!m_link || !m_link->isAttached()) return tr("Not attached to a server.");
    const QString why = m_link->whyNoPlan();
    return why.isEmpty() ? whyNot(plan::callsOf(scene, scope)) : why;
}

QString LiveSession::whyNotApply(const Draft& draft) const {
    return draft.length ? whyNotPlan(draft.scene(), m_chosen) : whyNot(draft.callsFor(m_chosen));
}

void LiveSession::refreshPlan() {
    emit planChanged();
    refresh();
}

void LiveSession::send(const std::vector<authority::Call>& calls, const std::function<void()>& whenAllDone) {
    if (!m_link) return;
    struct Progress {
        std::size_t left;
        bool wasRefused = false;
    };
    const auto progress = std::make_shared<Progress>(Progress{calls.size()});
    m_unanswered += static_cast<int>(calls.size());
    for (const authority::Call& call : calls)
        m_link->call(call, [this, progress, whenAllDone](const authority::Answer& answer) {
            watchUnderDraft();
            --m_unanswered;
            if (answer) {
                --progress->left;
                if (progress->left == 0 && whenAllDone) whenAllDone();
            } else if (!progress->wasRefused) {
                progress->wasRefused = true;
                emit failed(refusalText(answer.error()));
            }
        });
}

void LiveSession::runCommand(const QString& line) {
    if (!m_link) return;
    emit logged({.text = "› " + line});
    const authority::ScopeId scope = authority::weatherCommandIn(line.toStdString()) ? m_chosen : std::nullopt;
    m_link->command(line, scope, [this](const authority::CommandReply& reply) {
        if (!reply.text.empty()) emit logged({.text = replyText(reply), .isTrouble = !reply.ok});
    });
}

QString LiveSession::whyNot(const std::vector<authority::Call>& calls) const {
    if (!m_link) return tr("Not attached to a server.");
    for (const authority::Call& call : calls)
        if (QString why = m_link->whyNot(call); !why.isEmpty()) return why;
    return {};
}

void LiveSession::refresh() {
    watchUnderDraft();
    feedPictures();
    emit changed();
}

void LiveSession::feedPictures() {
    if (m_link && !isIdle() && !m_ticker.isActive()) m_ticker.start();
    const net::LiveScope* scope = m_isShowing ? scopeOf(m_chosen) : nullptr;
    const LiveSky* shown = m_playback.live();
    if (!scope) {
        if (shown) m_playback.setLive(std::nullopt);
        return;
    }

    const Instant now = net::steadyNow();
    const authority::Snapshot present = scope->shown.at(now);
    const LiveSky sky = skyOf(*scope, now);
    const bool isDue = m_redraws.isDue(present, now) && IdleMonitor::isStudioInSight();
    if (isIdle() && shown && shown->name == sky.name && !isDue) return;
    if (present.transitionProgress() < 1 && !m_ticker.isActive()) m_ticker.start();
    m_redraws.noteDrawn(present, now);
    m_playback.setLive(sky);
}

LiveSky LiveSession::skyOf(const net::LiveScope& scope, Instant now) const {
    const auto drafted = m_catalogue.looks.find(m_draft.weather.value_or(""));
    const bool showsDraft = m_draft.time || m_draft.weather;
    //: The server's name, and then the scope's.
    QString name = tr("%1, %2");
    if (!m_link->isAttached())
        name = tr("%1, %2 (connection lost)");
    else if (showsDraft)
        name = tr("%1, %2 (preview, not applied)");
    const Conditions sky =
        drafted == m_catalogue.looks.end() ? scope.shown.skyAt(now, m_catalogue.looks) : drafted->second;
    return {.name = name.arg(m_server.name, titleOf(m_chosen)),
            .timeOfDay = m_draft.time.value_or(scope.shown.at(now).timeOfDay),
            .conditions = inServersAir(sky),
            .isPresent = m_link->isAttached() && !showsDraft,
            .sun = sun()};
}

} // namespace welkin
