#pragma once

#include "model/open77/plan/Spells.h"

#include <set>

namespace welkin::plan {

/// A spell that has begun, and what it will put back.
struct Hold {
    std::string spell; ///< Its id.
    Spell::Kind kind = Spell::Kind::Timed;
    int rule = 0;
    ScopeId scope;
    Instant end;
    std::string reason;
    PartValues before;         ///< The parts that it still holds.
    std::set<Part> overruled;  ///< Those that someone has changed since, and that it leaves alone.
    Instant clockRead;         ///< When the time in `before` was read.
    double clockRate = 0;      ///< How fast that clock was running.
    bool madeOverride = false; ///< Then it clears the bucket instead.
    bool isCopy = false;       ///< Of the default scope's hold, whose settings a new override has taken with it.
    std::string failure;       ///< The server's refusal. Then the spell is due but does not hold, and is tried again.

    bool operator==(const Hold&) const = default;
};

/// The server that spells are played on.
class Stage {
public:
    virtual ~Stage() = default;

    /// Nothing for a bucket without an override.
    virtual std::optional<authority::Snapshot> read(ScopeId scope) const = 0;
    /// Gives the refusal, or nothing if it was done. That of a retry has been reported already.
    virtual std::string change(const authority::Call& call, const std::string& reason, bool isRetry) = 0;
};

/// Brings a server in line with the spells that should hold now. It counts on no earlier call, so a restart, a missed
/// hour and an edit of the plan are all the same to it. resources/open77/welkin_companion/player.lua does likewise.
class Holds {
public:
    Holds() = default;
    explicit Holds(std::vector<Hold> holds) : m_holds(std::move(holds)) {}

    /// Where several hold one part of a scope, the last one shows.
    const std::vector<Hold>& all() const { return m_holds; }

    /// Begins those of `spells` that are due and have not begun, ends each hold that is no longer due, and tries
    /// those again that have failed.
    void play(std::span<const Spell> spells, Instant now, Stage& stage);
    /// For each change that `play` did not make.
    void notice(const authority::State& changed, bool madeOverride);
    /// For a scope that cannot show the weather that it should: its hold fails, so that it pins no other.
    void loseWeather(ScopeId scope);
    /// Then `play` should be called again soon.
    bool isFailing() const;
    /// For a server that has dropped its scopes: what is due begins again, except a one-off rule that stays.
    void startAfresh();

private:
    void begin(const Spell& spell, Instant now, Stage& stage, std::size_t place, const Hold* failed);
    void end(std::size_t index, Instant now, Stage& stage);
    void retry(const Spell& spell, Instant now, Stage& stage);
    void overrule(ScopeId scope, Part part);
    void copyTo(Bucket bucket);
    /// The number of holds if it has not begun.
    std::size_t indexOf(const Spell& spell) const;
    std::size_t placeFor(const Spell& spell) const;
    Hold* holderFrom(std::size_t index, ScopeId scope, std::optional<Part> part);

    std::vector<Hold> m_holds; ///< The copies come first.
};

/// Without the one-off rules and the forecasts that are over.
Plan withoutFinished(Plan plan, std::span<const Hold> holds, Instant now);

} // namespace welkin::plan
