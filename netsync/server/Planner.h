#pragma once

#include "model/open77/plan/Commands.h"
#include "netsync/server/Hub.h"

namespace welkin::net {

/// A hub's plan: it takes the plan's commands, and makes each change when its time comes.
class Planner : public QObject, private plan::Stage {
    Q_OBJECT

public:
    /// Stores a plan, or says why it cannot.
    using Keep = std::function<tl::expected<void, QString>(const plan::Plan&)>;

    Planner(Hub& hub, authority::Random random);

    /// The plan goes by the calendar, and follows a correction of it, where the scopes' clocks do not.
    void setCalendar(authority::Clock calendar) { m_calendar = std::move(calendar); }
    Instant now() const { return m_calendar(); }

    /// An edit takes effect only once it is stored.
    void keepWith(Keep keep) { m_keep = std::move(keep); }
    /// Catches up with what should hold now.
    void resume(plan::Plan plan, std::vector<plan::Hold> holds);
    /// They are stored with the scopes that they have changed.
    const std::vector<plan::Hold>& holds() const { return m_holds.all(); }

    /// For a line that `plan::isPlanCommand`.
    authority::CommandReply command(const Caller& caller, const std::string& line, authority::ScopeId scope);
    /// Makes the changes whose time has come. A timer calls it; a test with its own calendar does so itself.
    void runDue();
    /// For each change of a scope. It does not call the hub.
    void notice(const authority::State& changed, bool madeOverride);
    /// For new settings: reports the presets that the plan misses in them, and plays it.
    void checkPresets();
    /// For an authority that has stopped or started.
    void startAfresh();

    /// As a connection with or without an identity may know it.
    LivePlan shownTo(bool isKnown) const;
    /// It rises whenever that changes.
    std::int64_t revisionFor(bool isKnown) const { return isKnown ? m_revision : m_publicRevision; }
    /// What the players in that bucket will get. Null if there is none.
    const plan::Forecast* forecastFor(authority::ScopeId bucket) const;

signals:
    /// A slot may not call the hub.
    void changed();

private:
    std::optional<authority::Snapshot> read(authority::ScopeId scope) const override;
    std::string change(const authority::Call& call, const std::string& reason, bool isRetry) override;

    tl::expected<void, QString> take(plan::Plan plan);
    void play();
    void tell();

    Hub& m_hub;
    authority::Random m_random;
    authority::Clock m_calendar = std::chrono::system_clock::now;
    Keep m_keep;
    plan::Plan m_plan;
    plan::Holds m_holds;
    Instant m_lastPlayed;
    Instant m_nextDue = plan::never;
    bool m_isPlaying = false;
    std::int64_t m_revision = 1;
    std::int64_t m_publicRevision = 1;
    QTimer m_timer;
};

} // namespace welkin::net
