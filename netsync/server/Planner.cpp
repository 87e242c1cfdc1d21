#include "netsync/server/Planner.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Encoding.h"

#include <QScopedValueRollback>

namespace welkin::net {
namespace {

/// How far ahead the spells are worked out at a time.
constexpr std::chrono::days plannedAhead{1};
/// A timer does not count the time that the computer sleeps, nor a correction of its clock.
constexpr Milliseconds longestPlanWait{1000};
constexpr Seconds planRetryInterval{1};

std::optional<std::string> planDenialFor(const Caller& caller, std::string_view command,
                                         std::optional<authority::ScopeId> scope) {
    const std::string permission = authority::permissionFor(command);
    if (!authority::grants(caller.permissions, permission))
        return std::string(refusal::permissionDenied) + ':' + permission;
    return scope && !allows(caller.buckets, *scope) ? std::optional(denialOf(*scope)) : std::nullopt;
}

} // namespace

Planner::Planner(Hub& hub, authority::Random random) : QObject(&hub), m_hub(hub), m_random(std::move(random)) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Planner::runDue);
}

void Planner::resume(plan::Plan plan, std::vector<plan::Hold> holds) {
    m_plan = std::move(plan);
    m_holds = plan::Holds(std::move(holds));
    checkPresets();
}

void Planner::checkPresets() {
    for (const auto& [preset, users] : plan::missingPresetsOf(shownTo(true).plan, m_hub.authority().config())) {
        const QString text = tr("The settings have no preset %1, so these fail: %2")
                                 .arg(fromUtf8(preset), fromUtf8(ascii::join(users, ", ")));
        m_hub.record(HistoryKind::Reload, {}, text);
        m_hub.logTrouble(text);
    }
    for (const authority::Snapshot& scope : m_hub.authority().snapshots())
        if (scope.missingPreset) m_holds.loseWeather(scope.bucket);
    play();
}

authority::CommandReply Planner::command(const Caller& caller, const std::string& line, authority::ScopeId scope) {
    if (!caller.isKnown && !authority::weatherCommandIn(line) && authority::wordsOf(line)[0] != plan::forecastCommand)
        return {false, std::string(refusal::permissionDenied) + ":identity"};
    const LivePlan shown = shownTo(caller.isKnown);
    const Catalogue catalogue = m_hub.catalogue();
    const plan::Setting setting{.config = m_hub.authority().config(),
                                .looks = catalogue.looks,
                                .scopes = m_hub.authority().snapshots(),
                                .holds = shown.holds,
                                .now = now(),
                                .random = m_random,
                                .author = caller.name.toStdString(),
                                .denial = std::bind_front(planDenialFor, std::cref(caller))};
    auto effect = plan::runCommand(shown.plan, line, scope, setting);
    if (!effect) return authority::refusalReply(effect.error());
    if (effect->plan && *effect->plan != shown.plan) {
        if (const auto taken = take(std::move(*effect->plan)); !taken) {
            m_hub.logTrouble(taken.error());
            return {false, plan::refusal::notKept};
        }
        m_hub.record(HistoryKind::Plan, caller, fromUtf8(effect->text), effect->scope);
        m_hub.log(caller.name, fromUtf8(effect->text));
        play();
        effect->tellOfFailures(holds());
        if (caller.readsLog) effect->text.clear();
        m_hub.keepSoon();
    }
    authority::Answer answer;
    for (const authority::Call& call : effect->calls) {
        answer = m_hub.call(caller, call);
        if (!answer) return authority::refusalReply(answer.error());
    }
    return {true, effect->replyWith(effect->calls.empty() ? "" : statusLine(m_hub.authority(), *answer))};
}

tl::expected<void, QString> Planner::take(plan::Plan plan) {
    if (m_keep)
        if (auto kept = m_keep(plan); !kept) return kept;
    if (plan.forecasts != m_plan.forecasts) ++m_publicRevision;
    m_plan = std::move(plan);
    tell();
    return {};
}

void Planner::runDue() {
    const Instant time = now();
    if (time >= m_nextDue || time < m_lastPlayed)
        play();
    else if (m_nextDue != plan::never)
        m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(std::min(m_nextDue - time, longestPlanWait)));
}

void Planner::play() {
    m_nextDue = plan::never;
    if (!m_hub.authority().isRunning()) return;
    m_lastPlayed = now();
    const std::vector<plan::Spell> spells = plan::spellsOf(m_plan, m_lastPlayed, m_lastPlayed + plannedAhead);
    const std::vector<plan::Hold> before = holds();
    {
        const QScopedValueRollback playing(m_isPlaying, true);
        m_holds.play(spells, m_lastPlayed, *this);
    }
    if (holds() != before) {
        m_hub.keepSoon();
        tell();
    }
    if (m_plan.rules.empty() && spells.empty()) return;
    m_nextDue = m_lastPlayed + (m_holds.isFailing() ? planRetryInterval : Seconds(plannedAhead));
    for (const plan::Spell& spell : spells)
        m_nextDue = std::min(m_nextDue, spell.start > m_lastPlayed ? spell.start : spell.end);
    m_timer.start(0);
}

void Planner::notice(const authority::State& changed, bool madeOverride) {
    if (m_isPlaying || holds().empty()) return;
    const std::vector<plan::Hold> before = holds();
    m_holds.notice(changed, madeOverride);
    if (holds() != before) tell();
}

void Planner::startAfresh() {
    m_holds.startAfresh();
    play();
    tell();
}

LivePlan Planner::shownTo(bool isKnown) const {
    plan::Plan current = plan::withoutFinished(m_plan, holds(), now());
    if (!isKnown) return {.plan = plan::publicPartOf(current)};
    LivePlan live{.plan = std::move(current), .holds = holds(), .isKept = m_keep != nullptr};
    std::erase_if(live.holds, [](const plan::Hold& hold) { return hold.isCopy; });
    return live;
}

const plan::Forecast* Planner::forecastFor(authority::ScopeId bucket) const {
    const bool hasOverride = bucket && m_hub.authority().scopeOf(*bucket);
    return plan::forecastFor(m_plan, bucket, hasOverride, now());
}

std::optional<authority::Snapshot> Planner::read(authority::ScopeId scope) const {
    for (authority::Snapshot& each : m_hub.authority().snapshots())
        if (each.bucket == scope) return std::move(each);
    return std::nullopt;
}

std::string Planner::change(const authority::Call& call, const std::string& reason, bool isRetry) {
    const auto [cause, author] = plan::causeAndAuthorIn(reason);
    const Caller planned{.name = fromUtf8(cause),
                         .person = fromUtf8(author),
                         .isRoutine = plan::isForecastReason(reason),
                         .isRetry = isRetry};
    const authority::Answer answer = m_hub.call(planned, call);
    if (answer) return {};
    if (!isRetry)
        m_hub.logTrouble(tr("%1 is refused: %2").arg(fromUtf8(infoOf(call.verb).name), fromUtf8(answer.error())),
                         planned.title());
    return answer.error();
}

void Planner::tell() {
    ++m_revision;
    emit changed();
}

} // namespace welkin::net
