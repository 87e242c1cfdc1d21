#pragma once

#include "netsync/rcon/CompanionHistory.h"
#include "netsync/rcon/CompanionPlan.h"
#include "netsync/rcon/Console.h"
#include "netsync/rcon/JobQueue.h"
#include "netsync/rcon/Password.h"
#include "netsync/rcon/PolledLink.h"

namespace welkin::rcon {

namespace refusal {
inline constexpr const char* noCompanionResource =
    "companion_unavailable:check_resources.load";                         ///< Nothing was changed.
inline constexpr const char* noAnswer = "no_answer:check_resources.load"; ///< It may or may not have been done.
inline constexpr const char* noPlan = "plan_unavailable";                 ///< `whyNoPlan` tells why.
inline constexpr const char* notOneCommand = "not_one_command";
inline constexpr const char* defaultScopeOnly = "default_scope_only";
} // namespace refusal

/// For `rcon://` and `rcons://`; or why the address cannot be used.
tl::expected<std::unique_ptr<net::Link>, QString> makeLink(const net::LinkOptions& options, Timing timing = {});

/// A real Open77 server: through the companion resource if that answers, and else through the weather's own commands.
class RconLink : public PolledLink {
    Q_OBJECT

public:
    RconLink(Address address, bool follows, Timing timing);

    void open() override;
    void givePassword(const QString& password) override;
    void call(const authority::Call& call, OnAnswer done) override;
    void command(const QString& line, authority::ScopeId scope, OnReply done) override;
    void history(const net::HistoryQuery& query, OnHistory done) override;
    QString whyNot(const authority::Call& call) const override;
    QString limitation() const override;
    QString whyNoPlan() const override;
    void readPlan(const std::function<void()>& done) override;
    void assumePresets(const authority::Config& config, const PresetSkies& looks) override;

private:
    using Then = std::function<void()>;
    using OnStatus = std::function<void(const authority::Answer&, const QString& line)>;
    using OnRefusal = std::function<void(const std::string&)>; ///< It is empty if all went well.
    using ResourceAnswer = tl::expected<companion_resource::Reply, std::string>;

    void dial();
    void end(const Ending& ending);
    void tellStatus();
    void enqueue(JobQueue::Job job);

    void refresh();
    void refreshSoon();
    /// Polls at the quickest pace again.
    void wake();
    std::chrono::milliseconds timeUntilPoll() const;
    void readFromResource(std::chrono::milliseconds patience, const Then& then);
    void readStatus(const Then& then);
    void noteFailure(const Console::Response& response);
    void perform(const authority::Call& call, const OnAnswer& done);
    /// The request's id takes the place of `%1`.
    void askResource(const QString& command, const std::function<void(const ResourceAnswer&)>& done);
    void callResource(const authority::Call& call, const OnAnswer& done);
    void callConsole(const authority::Call& call, const OnStatus& done);
    void readHistory(CompanionHistory::End end, const net::HistoryQuery& query, const OnHistory& done);
    void passOn(const QString& line, const OnReply& done);
    void overhear(const QString& line);

    bool canHavePlan() const;
    void fetchPlan(const OnRefusal& then);
    std::string takePlan(const companion_resource::Reply& reply, const CompanionPlan::Upload& uploaded);
    void runPlanCommand(const std::string& line, authority::ScopeId scope, const OnReply& done, int attempt = 1);
    void upload(const CompanionPlan::Upload& plan, qsizetype next, const OnRefusal& then);
    void makeCalls(const plan::Effect& effect, std::size_t next, const OnReply& done);

    std::vector<authority::Snapshot> snapshots() const;
    void takePoll(const companion_resource::Reply& reply);
    void noteStopped();
    QString me() const;

    Address m_address;
    bool m_follows;
    Timing m_timing;
    Password m_password;
    bool m_wantsPassword = false;
    Console* m_console = nullptr;
    JobQueue m_jobs;
    bool m_isOutdated = false; ///< Something has happened since the last poll began.
    QTimer m_polling;
    QTimer m_redial;
    int m_failures = 0;

    bool m_hasResource = false;
    int m_resourceMisses = 0;
    QString m_resourceRefusal;
    std::optional<companion_resource::ReplyReader> m_lateReply; ///< To the last question that the companion left open.
    int m_pollsUntilFull = 0; ///< A full poll reads every scope, or looks for a companion that was not there.
    std::int64_t m_epoch = 0;
    std::int64_t m_polledRevision = 0;
    int m_statusMisses = 0;
    CompanionHistory m_history;

    bool m_isWoken = false; ///< Since the last poll began.
    int m_idlePolls = 0;    ///< Since anyone was seen to do anything.
    QString m_watchId = companion_resource::newRequestId();
    companion_resource::ReplyReader m_news{m_watchId};
    std::optional<QString> m_newsStamp; ///< As in the companion's last word about the scopes.
    CompanionPlan m_companionPlan;
    bool m_isPlanReadable = true;
    bool m_isPlanWanted = false; ///< A reading waits among the jobs.
    authority::Config m_assumedConfig;
    PresetSkies m_assumedLooks;
};

} // namespace welkin::rcon
