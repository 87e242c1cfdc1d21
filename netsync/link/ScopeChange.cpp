#include "netsync/link/ScopeChange.h"

#include <QCoreApplication>
#include <QStringList>

namespace welkin::net {
namespace {

using authority::Call;
using authority::Snapshot;
using authority::Verb;

struct ChangeText {
    Q_DECLARE_TR_FUNCTIONS(Change)
};

Differences differencesIn(const ScopeChange& change) {
    if (!change.before || !change.after) return {};
    const Snapshot& before = *change.before;
    const Snapshot& after = *change.after;
    return {std::chrono::abs(authority::shortWay(before.timeOfDay, after.timeOfDay)) >= Seconds(1),
            before.rate != after.rate, before.frozen != after.frozen, before.weather != after.weather,
            before.randomWeather != after.randomWeather};
}

} // namespace

QString scopeTitle(authority::ScopeId scope) {
    return scope ? ChangeText::tr("Bucket %1").arg(*scope) : ChangeText::tr("Default");
}

QString describe(const ScopeChange& change) {
    if (!change.after) return ChangeText::tr("%1: override cleared").arg(scopeTitle(change.scope()));
    return describe(*change.after, differencesIn(change), !change.before);
}

QString describe(const Snapshot& after, Differences differs, bool isNewOverride) {
    QStringList parts;
    if (isNewOverride) parts << ChangeText::tr("new override");
    if (differs.time) parts << QString::fromStdString(authority::ClockFace::of(after.timeOfDay).text());
    if (differs.rate) parts << ChangeText::tr("rate %L1").arg(after.rate);
    if (differs.frozen) parts << (after.frozen ? ChangeText::tr("clock frozen") : ChangeText::tr("clock running"));
    if (differs.weather) parts << QString::fromStdString(after.weather);
    if (differs.pin)
        parts << (after.randomWeather ? ChangeText::tr("random weather") : ChangeText::tr("weather pinned"));
    if (parts.isEmpty()) parts << ChangeText::tr("no change");
    return QStringLiteral("%1: %2").arg(scopeTitle(after.bucket), parts.join(u", "));
}

std::vector<Call> revertingCalls(const ScopeChange& change, Instant now) {
    if (!change.before) return {Call{Verb::ClearBucket, {}}.on(change.scope())};
    const Snapshot before = change.before->after(now - change.time);
    const Differences differs = differencesIn(change);
    std::vector<Call> calls;
    const auto add = [&](bool wanted, const Call& call) {
        if (wanted) calls.push_back(call.on(change.scope()));
    };
    add(differs.frozen, {Verb::SetTimeFrozen, {before.frozen}});
    add(differs.rate, {Verb::SetTimeRate, {before.rate}});
    add(differs.time, authority::setTimeCall(before.timeOfDay));
    add(differs.pin, {Verb::SetWeatherFrozen, {!before.randomWeather}});
    add(differs.weather, {Verb::SetWeather, {before.weather}});
    return calls;
}

} // namespace welkin::net
