#pragma once

#include "model/open77/authority/Commands.h"
#include "model/open77/authority/ShownScope.h"
#include "netsync/link/Keys.h"
#include "netsync/link/LivePlan.h"
#include "netsync/link/ScopeChange.h"

#include <QDateTime>
#include <QObject>
#include <QUrl>

#include <memory>

namespace welkin::net {

struct HistoryPage;
struct HistoryQuery;

/// The system's time at the first call, counted on from there by the steady clock.
Instant steadyNow();

struct LinkStatus {
    enum class Phase {
        Closed,
        Connecting,
        Attached, ///< Logged in, with every scope known.
        Waiting,  ///< Lost; it will try again by itself.
        Failed    ///< Lost or refused; only `open` tries again.
    };

    Phase phase = Phase::Closed;
    QString detail; ///< Why it waits or failed, or else who it is attached as. Plain text for the user.
    std::optional<Milliseconds> roundTrip;
};

struct LiveScope {
    authority::ShownScope shown;
    std::optional<int> watchers; ///< Only where the server tells.
    bool isSketchy = false;      ///< Only its time and weather are known: not its rate, freeze or pin.
};

/// What a server offers.
struct Catalogue {
    std::vector<authority::Preset> presets; ///< Empty if the server does not tell.
    PresetSkies looks;
    std::vector<authority::CommandInfo> commands = authority::weatherCommands();
};

/// Who a server's log names, beside identities and resources. They go on the wire, so only a display translates them.
namespace actors {
inline constexpr const char* console = "console";
inline constexpr const char* scheduler = "scheduler";
inline constexpr const char* server = "server";
inline constexpr const char* stranger = "stranger";
} // namespace actors

struct LogEntry {
    QDateTime time = QDateTime::currentDateTime();
    QString who; ///< Empty for the server's own lines.
    QString text;
    bool isTrouble = false;
    std::optional<ScopeChange> change; ///< What the log needs to revert it.
    QByteArray key;                    ///< Of the identity behind a change. It never leaves the server.
    bool isOwn = false;                ///< Whether the reader of the log made that change.
};

/// Refusals of the connection rather than of the authority.
namespace refusal {
inline constexpr const char* notAttached = "not_attached";       ///< Nothing was sent.
inline constexpr const char* connectionLost = "connection_lost"; ///< It may or may not have been done.
inline constexpr const char* notSaved = "state_not_saved";       ///< It was done, but would not survive a restart.
inline constexpr const char* permissionDenied = "permission_denied";
inline constexpr const char* unknownCommand = "unknown_command";
inline constexpr const char* unknownCall = "unknown_call";
} // namespace refusal

/// A connection to a server of any kind, as the Live panel and `welkin ctl` see it.
/// Each call and command is answered exactly once, perhaps before it returns, unless the link is destroyed first.
/// They are carried out in the order given, paced to the server's limits, and never sent twice.
class Link : public QObject {
    Q_OBJECT

public:
    using OnAnswer = std::function<void(const authority::Answer&)>;
    using OnReply = std::function<void(const authority::CommandReply&)>;
    using HistoryAnswer = tl::expected<HistoryPage, std::string>;
    using OnHistory = std::function<void(const HistoryAnswer&)>;

    virtual void open() = 0;
    virtual void call(const authority::Call& call, OnAnswer done) = 0;
    /// With a bucket, the command acts on that bucket or is refused.
    virtual void command(const QString& line, authority::ScopeId scope, OnReply done) = 0;
    /// One page of the server's history. `HistoryFeed` reads on from page to page.
    virtual void history(const HistoryQuery& query, OnHistory done) = 0;
    /// Why such a call would be refused whatever its values, for a disabled control. Empty if it may be tried.
    virtual QString whyNot(const authority::Call& call) const = 0;
    /// What this connection cannot show, and the cure. Empty if it shows everything.
    virtual QString limitation() const { return {}; }
    /// The answer to `passwordNeeded`. An empty one gives up.
    virtual void givePassword(const QString& /*password*/) {}

    /// Why this connection can have no plan, and the cure. Empty if it can. Each edit is a `command`.
    virtual QString whyNoPlan() const { return {}; }
    /// Why buckets cannot be given names here. Empty if it may be tried.
    virtual QString whyNotName() const { return whyNoPlan(); }
    /// Brings `plan` up to date, which a link that follows does by itself. `done` is called even if that fails.
    virtual void readPlan(const std::function<void()>& done) { done(); }
    /// The presets that plan commands go by, for a server that does not tell its own. Open77's until then.
    virtual void assumePresets(const authority::Config& /*config*/, const PresetSkies& /*looks*/) {}
    using OnKeys = std::function<void(const tl::expected<KeyList, QString>&)>;
    /// Whether the server has an ACL file, and this identity may list and change its keys.
    virtual bool managesKeys() const { return false; }
    /// A refusal is plain text for the user.
    virtual void askKeys(const KeyRequest& /*request*/, const OnKeys& done) { done(KeyList()); }
    /// Empty unless the server tells. A change comes with `scopesChanged`.
    virtual std::vector<AttachedAdmin> attachedAdmins() const { return {}; }

    const LinkStatus& status() const { return m_status; }
    bool isAttached() const { return m_status.phase == LinkStatus::Phase::Attached; }
    /// Anchored to `steadyNow`. They stay while the connection is lost.
    const std::map<authority::ScopeId, LiveScope>& scopes() const { return m_scopes; }
    const Catalogue& catalogue() const { return m_catalogue; }
    const LivePlan& plan() const { return m_plan; }

signals:
    /// Also when the answers of `whyNot` or `limitation` have changed.
    void statusChanged();
    void scopesChanged();
    void catalogueChanged();
    void planChanged();
    void logged(const welkin::net::LogEntry& entry);
    /// The history may have new entries. Only a link that follows, and has asked for the history, tells.
    void historyGrew();
    void passwordNeeded();

protected:
    void setStatus(LinkStatus status);
    void setCatalogue(Catalogue catalogue);
    void setPlan(LivePlan plan);
    /// Takes a snapshot as it reads now. Emit `scopesChanged` after a batch of these.
    LiveScope& showScope(const authority::Snapshot& snapshot);
    /// Drops every override but these.
    void keepOverrides(std::span<const authority::Bucket> buckets);
    /// For an authority that has stopped.
    void dropScopes() { m_scopes.clear(); }

private:
    LinkStatus m_status;
    std::map<authority::ScopeId, LiveScope> m_scopes;
    Catalogue m_catalogue;
    LivePlan m_plan;
};

struct LinkOptions {
    QUrl url;
    QString identityFile;
    QString certificateFile; ///< One to trust, in place of the system's.
    /// Whether to keep every scope and the log up to date, and to reconnect. A single command needs neither.
    bool follows = true;
};

/// The kind of link that the address asks for, not yet open; or why the address cannot be used.
tl::expected<std::unique_ptr<Link>, QString> makeLink(const LinkOptions& options);

/// Whether the host is `localhost` or a loopback address, as written: no name is looked up.
bool isLoopback(const QString& host);

/// How long to wait before a reconnection, after this many failures in a row.
std::chrono::milliseconds backOff(int failures);

} // namespace welkin::net
