#pragma once

#include "editor/core/Playback.h"
#include "editor/panels/open77/live/Draft.h"
#include "editor/panels/open77/live/SavedServers.h"
#include "editor/panels/open77/live/ScopeWatch.h"
#include "model/open77/authority/IdleRedrawPolicy.h"
#include "netsync/server/Hub.h"

#include <set>

namespace welkin {

class IdleMonitor;
class EmbeddedServer;
class Session;
struct OpenDocument;

/// The studio's side of a server: the connection, the chosen scope and its draft.
class LiveSession : public QObject {
    Q_OBJECT

public:
    LiveSession(Session& session, Playback& playback, QObject* parent);
    ~LiveSession() override;

    void attach(const SavedServer& server);
    /// Starts it with the presets of the document in front, and attaches to it. Null if it cannot listen.
    net::Hub* startEmbedded();
    /// Null unless it runs.
    net::Hub* embedded() const;
    /// Stops the embedded server too.
    void detach();

    /// Null while detached.
    net::Link* link() const { return m_link.get(); }
    /// Whether there is a link that has not given up.
    bool isEngaged() const { return m_link && m_link->status().phase != net::LinkStatus::Phase::Failed; }
    /// Whether a `welkin-server` lets the studio only watch.
    bool lacksIdentity() const { return m_link && !m_server.isRcon() && !m_link->limitation().isEmpty(); }
    const SavedServer& server() const { return m_server; }
    /// The one that the embedded server serves, or the server's linked file. Null unless that is open.
    const OpenDocument* serversDocument() const;
    /// The server's presets, or else those of its linked file, or else Open77's.
    const net::Catalogue& catalogue() const { return m_catalogue; }
    /// The titles of the live scopes whose weather is `preset`, if the server runs on the document in front.
    QStringList scopesUsing(const std::string& preset) const;
    /// Those that a script would meet on the embedded server.
    QStringList embeddedPresets() const;

    /// `sky` at the temperature of the server's own file, so that a wintry file in front does not turn its rain to
    /// snow.
    Conditions inServersAir(Conditions sky) const;
    /// By the server's own file if that is open, and else the usual place today.
    ServerSun sun() const;

    /// The bucket need have no override yet. The pictures follow it, and another scope's draft is dropped.
    void choose(authority::ScopeId scope);
    authority::ScopeId chosen() const { return m_chosen; }
    /// With the bucket's name, if it has one. Plain text.
    QString titleOf(authority::ScopeId scope) const;
    /// The default and the chosen scope, and each bucket that has an override, a name or a plan.
    std::set<authority::ScopeId> knownScopes() const;
    /// What a bucket lives in: its override, or the default scope. Null if the server has told of neither.
    const net::LiveScope* scopeOf(authority::ScopeId scope) const;
    bool hasOverride(authority::ScopeId scope) const { return scope && m_link && m_link->scopes().contains(scope); }
    /// Whether the pictures show the chosen scope rather than the document.
    bool isShowing() const { return m_isShowing; }
    void setShowing(bool showing);
    /// Attached, with nobody at the studio. Then only what the server tells moves anything.
    bool isIdle() const;

    const Draft& draft() const { return m_draft; }
    void editDraft(const std::function<void(Draft&)>& edit);
    /// What has happened to the chosen scope since the draft was begun. Null if nothing has.
    const ScopeWatch* changesUnderDraft() const;
    /// Every scope as it reads now, the default one first, and the chosen one as Apply would leave it.
    std::vector<authority::Snapshot> draftedScopes() const;
    /// What Apply sends: the draft, or for a bucket without an override what makes it a copy of the default scope.
    Draft toApply() const;
    void apply();
    /// Local time at rate 1, sent at once.
    void followRealClock();
    /// The first refusal is told through `failed`.
    void send(const std::vector<authority::Call>& calls, const std::function<void()>& whenAllDone = {});
    /// A weather command goes to the chosen scope.
    void runCommand(const QString& line);
    /// Empty if all such calls may be sent.
    QString whyNot(const std::vector<authority::Call>& calls) const;
    /// Empty if that draft may be applied to the chosen scope.
    QString whyNotApply(const Draft& draft) const;

    /// Empty while detached.
    const net::LivePlan& plan() const;
    /// By the server's calendar.
    Instant planNow() const { return net::steadyNow() + plan().clockLead; }
    /// Sends one of `plan::commands`. `done` gets the refusal in words, or none; without it, `failed` tells of one.
    void editPlan(const std::string& command, authority::ScopeId scope,
                  const std::function<void(const QString& refusal)>& done = {});
    /// To the chosen scope at once, for as long as the draft says.
    void applyScene(const std::string& name);
    /// Empty if the plan may be edited, and may be made to apply that scene there.
    QString whyNotPlan(const plan::Scene& scene = {}, authority::ScopeId scope = {}) const;

signals:
    /// Another link, or none.
    void linkChanged();
    /// `changed` follows.
    void catalogueChanged();
    /// The status, the scopes, the catalogue, the choice or the draft.
    void changed();
    /// Also each half minute, for what counts down. `changed` follows.
    void planChanged();
    /// Time has passed while attached.
    void ticked();
    void logged(const welkin::net::LogEntry& entry);
    void failed(const QString& why);
    void passwordNeeded();
    /// The hub is still whole.
    void embeddedStopping();

private:
    void adopt(std::unique_ptr<net::Link> link, const SavedServer& server);
    void closeLink();
    void followDocument();
    void sendDraft(const Draft& draft, const std::function<void()>& whenDone);
    void refreshPlan();
    void refreshCatalogue();
    void refresh();
    void watchUnderDraft();
    void noteAuthorUnderDraft(const net::LogEntry& entry);
    void feedPictures();
    LiveSky skyOf(const net::LiveScope& scope, Instant now) const;

    Session& m_session;
    Playback& m_playback;
    std::unique_ptr<EmbeddedServer> m_embedded;
    std::unique_ptr<net::Link> m_link;
    std::unique_ptr<IdleMonitor> m_idleMonitor;
    SavedServer m_server;
    net::Catalogue m_catalogue;
    authority::ScopeId m_chosen;
    Draft m_draft;
    int m_draftEdits = 0;
    std::optional<ScopeWatch> m_underDraft;
    int m_unanswered = 0; ///< Of the changes that were sent from here.
    bool m_isShowing = false;
    authority::IdleRedrawPolicy m_redraws{std::chrono::minutes(2)};
    QTimer m_ticker;
    QTimer m_reloading;
    QTimer m_planAging;
};

} // namespace welkin
