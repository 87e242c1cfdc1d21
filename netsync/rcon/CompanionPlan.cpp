#include "netsync/rcon/CompanionPlan.h"

#include "model/base/text/Encoding.h"
#include "model/open77/plan/PlanJson.h"
#include "netsync/link/PlanFrames.h"

#include <nlohmann/json.hpp>

namespace welkin::rcon {
namespace {

using net::Json;

constexpr std::chrono::days farthestReach{400};
/// So that an upload takes a few seconds at most, at the pace that RCON allows.
constexpr double mostWeeklySpells = 4000;
/// In hexadecimal digits it leaves a command under 1,000 characters.
constexpr qsizetype uploadPieceBytes = 450;

/// Nothing without a weekly rule.
std::optional<Instant> reachOf(const plan::Plan& plan, Instant now) {
    double eachWeek = 0;
    for (const plan::Rule& rule : plan.rules)
        if (const auto* weekly = std::get_if<plan::Weekly>(&rule.when)) eachWeek += weekly->days.count();
    if (eachWeek == 0) return std::nullopt;
    return now + std::min<Seconds>(farthestReach, std::chrono::weeks(1) * (mostWeeklySpells / eachWeek));
}

/// The weekly rules up to `reach`, and everything else whole.
std::vector<plan::Spell> spellsToUpload(plan::Plan plan, Instant now, Instant reach) {
    std::vector<plan::Spell> spells = spellsOf(plan, now, reach);
    std::erase_if(plan.rules, [](const plan::Rule& rule) { return std::holds_alternative<plan::Weekly>(rule.when); });
    for (const plan::Spell& spell : spellsOf(plan, reach, plan::never))
        if (spell.start > reach) spells.push_back(spell);
    return spells;
}

} // namespace

CompanionPlan::Upload CompanionPlan::uploadOf(const plan::Effect& effect, const QString& who) const {
    const Instant now = m_readAt;
    Upload upload{.revision = companion_resource::newRequestId(),
                  .plan = net::frameText(plan::planJson(*effect.plan)).toUtf8()};
    const std::optional<Instant> reach = reachOf(*effect.plan, now);
    Json header{{"revision", upload.revision.toStdString()}, {"who", who.toStdString()}, {"text", effect.text}};
    if (effect.scope && *effect.scope) header["bucket"] = **effect.scope;
    if (reach) header["reach"] = std::llround(reach->time_since_epoch().count());
    QByteArray bytes = net::frameText(header).toUtf8() + '\n' + upload.plan;
    for (const Json& series : plan::playlistJson(spellsToUpload(*effect.plan, now, reach.value_or(now))))
        bytes += '\n' + net::frameText(series).toUtf8();
    for (qsizetype at = 0; at < bytes.size(); at += uploadPieceBytes) {
        const QString number = QString::number(upload.commands.size() + 1);
        upload.commands << "welkin.put %1 " + upload.revision + ' ' + number + ' ' +
                               QString::fromLatin1(bytes.mid(at, uploadPieceBytes).toHex()) + " end";
    }
    const QString pieces = QString::number(upload.commands.size());
    upload.commands << "welkin.commit %1 " + upload.revision + ' ' + pieces + ' ' + m_revision;
    return upload;
}

std::optional<net::LivePlan> CompanionPlan::take(const companion_resource::Reply& reply, const Upload& uploaded) {
    Json json = net::parseJson(viewOf(reply.text)).value_or(Json::object());
    const QString revision = net::stringOf(json, "revision");
    m_stamp = net::stringOf(json, "stamp");
    // It goes into later commands.
    if (!json.is_object() || !companion_resource::isRequestId(revision)) return std::nullopt;
    if (revision == uploaded.revision) m_plan = uploaded.plan;
    if (json.contains("plan"))
        m_plan = net::frameText(json["plan"]).toUtf8();
    else
        json["plan"] = net::parseJson(viewOf(m_plan)).value_or(Json());
    m_revision = revision;
    m_readAt = net::serverTimeIn(json);
    std::optional<net::LivePlan> live = net::livePlanFrom(json);
    if (live && json.contains("reach")) live->reach = Instant(Milliseconds(net::numberIn(json, "reach")));
    return live;
}

} // namespace welkin::rcon
