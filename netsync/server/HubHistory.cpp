// What a hub writes into its history.

#include "model/base/text/Encoding.h"
#include "model/open77/plan/Commands.h"
#include "netsync/history/History.h"
#include "netsync/history/HistoryText.h"
#include "netsync/link/Frames.h"
#include "netsync/server/Hub.h"

#include <nlohmann/json.hpp>

namespace welkin::net {
namespace {

/// It leaves room for the reason in an entry.
constexpr qsizetype longestRefusedText = 200;

History::Shelf shelfFor(HistoryKind kind, const Caller& caller) {
    if (!caller.isKnown) return History::Shelf::Strangers;
    const bool isRoutine = kind == HistoryKind::Draw || kind == HistoryKind::Login || kind == HistoryKind::Refusal ||
                           (caller.isScript && caller.person.isEmpty());
    return isRoutine ? History::Shelf::Routine : History::Shelf::People;
}

/// Nothing if the call names no valid scope.
MaybeScope scopeOfCall(const authority::Call& call) {
    const authority::ScopeId scope = authority::bucketOf(call.bucket());
    return scope || call.bucket() == authority::Value() ? MaybeScope(scope) : std::nullopt;
}

} // namespace

void Hub::record(HistoryKind kind, const Caller& caller, const QString& text, MaybeScope scope) {
    HistoryEntry entry{.kind = kind, .scope = scope, .who = caller.name, .text = text};
    if (!caller.person.isEmpty()) entry.via = std::exchange(entry.who, caller.person);
    if (entry.who.isEmpty()) entry.who = QString::fromLatin1(actors::server);
    if (!caller.isKnown) entry.who = QStringLiteral("%1 %2").arg(actors::stranger, caller.address);
    if (!caller.listedAs.isEmpty()) entry.who = caller.listedAs;
    m_history->add(std::move(entry), shelfFor(kind, caller));
}

void Hub::recordChange(const ScopeChange& change) {
    const std::string reason = change.after ? change.after->reason : std::string();
    const std::optional<Differences> part = partSetBy(reason);
    const bool isDraw = reason == "random_weather" || m_actor->isRoutine;
    record(isDraw ? HistoryKind::Draw : HistoryKind::Change, *m_actor,
           part ? describe(*change.after, *part, !change.before) : describe(change), MaybeScope(change.scope()));
}

void Hub::recordRefusal(const Caller& caller, const QString& what, const std::string& refusal, MaybeScope scope) {
    QString text = QStringLiteral("Refused %1: %2").arg(what.left(longestRefusedText), fromUtf8(refusal));
    if (scope) text = scopeTitle(*scope) + ": " + text.replace(0, 1, u'r');
    record(HistoryKind::Refusal, caller, text, scope);
}

tl::unexpected<std::string> Hub::refuseCall(const Caller& caller, const authority::Call& call,
                                            const std::string& refusal) {
    if (call.verb != authority::Verb::GetState && !caller.isRetry) {
        const authority::VerbInfo& verb = infoOf(call.verb);
        QStringList arguments;
        for (std::size_t index = 0; index < std::min(call.arguments.size(), verb.bucketPosition + 1); ++index)
            arguments << frameText(authority::valueJson(call[index]));
        const QString name = fromUtf8(verb.name.empty() ? commandFor(call).name : verb.name);
        recordRefusal(caller, QStringLiteral("%1(%2)").arg(name, arguments.join(u", ")), refusal, scopeOfCall(call));
    }
    return tl::make_unexpected(refusal);
}

void Hub::recordRefusedCommand(const Caller& caller, const std::string& line, authority::ScopeId scope,
                               const std::string& refusal) {
    if (const authority::CommandInfo* command = authority::weatherCommandIn(line)) {
        const auto call = authority::callOfCommand(line, scope);
        if (command->restricted)
            recordRefusal(caller, fromUtf8(line), refusal, call ? scopeOfCall(*call) : MaybeScope(scope));
        return;
    }
    if (plan::isPlanCommand(line))
        return recordRefusal(caller, fromUtf8(line), refusal, scope ? MaybeScope(scope) : std::nullopt);
    // Only its name, since the arguments of a script's command may be secret.
    if (const std::vector<std::string_view> words = authority::wordsOf(line); !words.empty())
        recordRefusal(caller, fromUtf8(words[0]), refusal, scope ? MaybeScope(scope) : std::nullopt);
}

} // namespace welkin::net
