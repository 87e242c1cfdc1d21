#pragma once

#include "model/open77/authority/Snapshot.h"

#include <QDateTime>

#include <array>

namespace welkin::net {

/// Reading the history needs the permission that a command of this name would.
inline constexpr const char* historyRight = "weather.history";

enum class HistoryKind {
    Change, ///< Of a scope's time or weather.
    Draw,   ///< The scheduler's own change.
    Plan,   ///< An edit of the names, the scenes, the rules or the forecast.
    Keys,
    Refusal,
    Login,
    Reload,
    Start,
    Stop
};

/// As the wire and the files have them, in the order of the kinds.
inline constexpr std::array<std::string_view, 9> historyKindNames{"change", "draw",   "plan",  "keys", "refusal",
                                                                  "login",  "reload", "start", "stop"};

inline std::string_view nameOf(HistoryKind kind) {
    return historyKindNames[static_cast<std::size_t>(kind)];
}

std::optional<HistoryKind> historyKindNamed(std::string_view name);

/// Nothing for what concerns no single scope.
using MaybeScope = std::optional<authority::ScopeId>;

/// `default`, `bucket:5`, or empty.
std::string nameOf(const MaybeScope& scope);
MaybeScope scopeNamed(std::string_view name);

struct HistoryEntry {
    std::int64_t number = 0; ///< It rises from each entry to the next, whatever the computer's clock does.
    QDateTime time = QDateTime::currentDateTimeUtc();
    HistoryKind kind = HistoryKind::Change;
    MaybeScope scope;
    QString who;
    QString via; ///< The resource whose command `who` gave.
    QString text;

    bool operator==(const HistoryEntry&) const = default;
};

} // namespace welkin::net
