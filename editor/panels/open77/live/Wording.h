#pragma once

#include "netsync/link/Link.h"

class QComboBox;

namespace welkin {

/// What the user can do about a refusal, or else the server's own words.
QString refusalText(const std::string& refusal);

/// A command's answer as it came, or its refusal in words.
QString replyText(const authority::CommandReply& reply);
/// How the connection stands.
QString statusText(const net::LinkStatus& status, const QString& address);
/// A name as it came, or one of `net::actors` in the user's language.
QString actorText(const QString& who);
/// One entry of the log, without its time.
QString logText(const net::LogEntry& entry);

QStringList presetNames(const std::vector<authority::Preset>& presets);
/// With `current` chosen, even if the server no longer has it.
void showPresets(QComboBox& box, const net::Catalogue& catalogue, const std::string& current);
/// Whole console lines, or their beginnings, in order.
QStringList completionsOf(const net::Catalogue& catalogue);

/// The lines of a scope's card, as it reads at one moment.
struct ScopeText {
    QString clock;
    QString weather;
    QString pace;  ///< The rate or the freeze, and the next draw or the pin.
    QString until; ///< When a rule or a timed change goes back.
    QString watchers;
    int watcherCount = 0;
    bool isFrozen = false;
    bool isPinned = false;
    bool isTimed = false;     ///< A rule or a timed change holds it.
    bool isLastKnown = false; ///< The connection is lost, so the server may have changed since.

    /// All of it, for a tooltip or a screen reader.
    QString whole(const QString& title) const;

    bool operator==(const ScopeText&) const = default;
};

/// `hold` is the one that shows there, or null.
ScopeText scopeText(const net::LiveScope& scope, Instant now, const plan::Hold* hold, Instant planNow);

} // namespace welkin
