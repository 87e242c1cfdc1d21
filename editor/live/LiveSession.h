#pragma once

#include "editor/live/Draft.h"
#include "editor/live/SavedServers.h"
#include "editor/session/Timeline.h"
#include "netsync/server/WatchedFiles.h"

namespace welkin {

class Session;

/// The studio's side of a server: the connection, the embedded server, the chosen scope and its draft.
/// It is a child of the main window, where other panels find it.
class LiveSession : public QObject {
    Q_OBJECT

public:
    LiveSession(Session& session, Timeline& timeline, QObject* parent);
    ~LiveSession() override;

    void attach(const SavedServer& server);
    /// Starts it with the open document's presets, and attaches to it. Null if it cannot listen.
    net::Hub* startEmbedded();
    /// Null unless it runs.
    net::Hub* embedded() const { return m_hub.get(); }
    /// Stops the embedded server too.
    void detach();

    /// Null while detached.
    net::Link* link() const { return m_link.get(); }
    const SavedServer& server() const { return m_server; }
    /// The server's presets, or else those of its linked file, or else Open77's.
    const net::Catalogue& catalogue() const { return m_catalogue; }
    /// The titles of the live scopes whose weather is `preset`, if the server runs on the open document.
    QStringList scopesUsing(const std::string& preset) const;

    /// The bucket need have no override yet. The pictures follow it, and another scope's draft is dropped.
    void choose(authority::ScopeId scope);
    authority::ScopeId chosen() const { return m_chosen; }
    /// What a bucket lives in: its override, or the default scope. Null if the server has told of neither.
    const net::LiveScope* scopeOf(authority::ScopeId scope) const;
    bool hasOverride(authority::ScopeId scope) const { return scope && m_link && m_link->scopes().contains(scope); }
    /// Whether the pictures show the chosen scope rather than the document.
    bool isShowing() const { return m_isShowing; }
    void setShowing(bool showing);

    const Draft& draft() const { return m_draft; }
    void editDraft(const std::function<void(Draft&)>& edit);
    /// Sends the draft. An empty one gives the bucket an override that is a copy of the default scope.
    void apply();
    /// Local time at rate 1, sent at once.
    void followRealClock();
    /// Refusals are told through `failed`.
    void send(const std::vector<authority::Call>& calls, const std::function<void()>& whenAllDone = {});
    /// A weather command goes to the chosen scope.
    void runCommand(const QString& line);
    /// Empty if the chosen scope may be sent such a call.
    QString whyNot(const authority::Call& call) const;

signals:
    /// Another link, or none.
    void linkChanged();
    /// The status, the scopes, the catalogue, the choice or the draft.
    void changed();
    /// Time has passed while attached.
    void ticked();
    void logged(const welkin::net::LogEntry& entry);
    void failed(const QString& why);
    void passwordNeeded();
    /// The hub is still whole.
    void embeddedStopping();

private:
    void adopt(std::unique_ptr<net::Link> link, const SavedServer& server);
    void stopEmbedded();
    void followDocument();
    void refreshCatalogue();
    void refresh();
    void feedPictures();
    bool runsOnOpenDocument() const;
    net::Settings documentSettings() const;

    Session& m_session;
    Timeline& m_timeline;
    std::unique_ptr<net::Hub> m_hub;
    std::unique_ptr<net::WireServer> m_wire;
    net::Settings m_served;
    std::unique_ptr<net::Link> m_link;
    SavedServer m_server;
    net::Catalogue m_catalogue;
    authority::ScopeId m_chosen;
    Draft m_draft;
    int m_draftEdits = 0;
    bool m_isShowing = false;
    QTimer m_ticker;
    QTimer m_reloading;
};

} // namespace welkin
