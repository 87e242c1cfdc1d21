#pragma once

#include "netsync/rcon/CompanionHistory.h"
#include "netsync/rcon/Console.h"
#include "netsync/rcon/JobQueue.h"
#include "netsync/rcon/Password.h"
#include "netsync/rcon/PolledLink.h"

namespace welkin::rcon {

namespace refusal {
inline constexpr const char* noCompanionResource =
    "companion_unavailable:check_resources.load";                         ///< Nothing was changed.
inline constexpr const char* noAnswer = "no_answer:check_resources.load"; ///< It may or may not have been done.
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

private:
    using Then = std::function<void()>;
    using OnStatus = std::function<void(const authority::Answer&, const QString& line)>;

    void dial();
    void end(const Ending& ending);
    void tellStatus();
    void enqueue(JobQueue::Job job);

    void refresh();
    void refreshSoon();
    void readFromResource(std::chrono::milliseconds patience, const Then& then);
    void readStatus(const Then& then);
    void noteFailure(const Console::Response& response);
    void callResource(const authority::Call& call, const OnAnswer& done);
    void callConsole(const authority::Call& call, const OnStatus& done);
    void readHistory(CompanionHistory::End end, const net::HistoryQuery& query, const OnHistory& done);
    void passOn(const QString& line, const OnReply& done);
    void overhear(const QString& line);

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
};

} // namespace welkin::rcon
