// The plan of a real Open77 server. Its commands run here, on the plan that the companion stores.

#include "netsync/rcon/RconLink.h"

#include <QRandomGenerator>

namespace welkin::rcon {
namespace {

/// When another admin keeps being quicker.
constexpr int mostPlanAttempts = 3;

/// Whether it makes sense on a server that can have no plan.
bool worksWithoutPlan(const std::string& line, const tl::expected<plan::Effect, std::string>& effect) {
    if (effect) return !effect->plan && !effect->calls.empty();
    return authority::weatherCommandIn(line) || line.find("weather.metar") != std::string::npos;
}

} // namespace

QString RconLink::whyNoPlan() const {
    if (!isAttached()) return tr("Not attached to a server.");
    if (!m_hasResource)
        return tr("Names, scenes and the plan need the resource %1 on the server.").arg(companion_resource::name);
    if (!m_newsStamp)
        return tr("The server's %1 is of an older Welkin, and has no plan. Copy it to the server anew.")
            .arg(companion_resource::name);
    if (m_newsStamp->isEmpty())
        return tr("This Open77 is too old for a plan: it does not tell resources the real time (Open77.time.unix).");
    return m_isPlanReadable ? QString() : tr("The server's plan is from a newer Welkin, or damaged.");
}

void RconLink::assumePresets(const authority::Config& config, const PresetSkies& looks) {
    m_assumedConfig = config;
    m_assumedLooks = looks;
}

bool RconLink::canHavePlan() const {
    return m_console && m_hasResource && m_newsStamp && !m_newsStamp->isEmpty();
}

void RconLink::readPlan(const std::function<void()>& done) {
    enqueue({[=, this] {
                 fetchPlan([=, this](const std::string& /*refusal*/) {
                     done();
                     m_jobs.next();
                 });
             },
             done});
}

void RconLink::fetchPlan(const OnRefusal& then) {
    if (!canHavePlan()) return then(m_console ? refusal::noPlan : net::refusal::notAttached);
    askResource(m_companionPlan.readCommand(),
                [=, this](const ResourceAnswer& reply) { then(reply ? takePlan(*reply, {}) : reply.error()); });
}

std::string RconLink::takePlan(const companion_resource::Reply& reply, const CompanionPlan::Upload& uploaded) {
    const std::optional<net::LivePlan> live = m_companionPlan.take(reply, uploaded);
    if (std::exchange(m_isPlanReadable, live.has_value()) != live.has_value()) tellStatus();
    setPlan(live.value_or(net::LivePlan()));
    return live ? "" : refusal::noPlan;
}

void RconLink::runPlanCommand(const std::string& line, authority::ScopeId scope, const OnReply& done, int attempt) {
    const auto run = [=, this](const std::string& whyNoPlan) {
        const plan::Setting setting{.config = m_assumedConfig,
                                    .looks = m_assumedLooks,
                                    .scopes = snapshots(),
                                    .holds = plan().holds,
                                    .now = m_companionPlan.readAt(),
                                    .random = authority::seededRandom(QRandomGenerator::system()->generate64()),
                                    .author = me().toStdString(),
                                    .denial = [](auto&&...) { return std::nullopt; }};
        const auto effect = plan::runCommand(whyNoPlan.empty() ? plan().plan : plan::Plan(), line, scope, setting);
        if (!whyNoPlan.empty() && !worksWithoutPlan(line, effect)) return done({false, whyNoPlan});
        if (!effect) return done(authority::refusalReply(effect.error()));
        if (!effect->plan) return makeCalls(*effect, 0, done);
        upload(m_companionPlan.uploadOf(*effect, me()), 0, [=, this](const std::string& refusal) {
            if (refusal == CompanionPlan::changedMeanwhile && attempt < mostPlanAttempts)
                return runPlanCommand(line, scope, done, attempt + 1);
            if (!refusal.empty()) return done({false, refusal});
            emit historyGrew();
            plan::Effect played = *effect;
            played.tellOfFailures(plan().holds);
            makeCalls(played, 0, done);
        });
    };
    if (!m_console) return done({false, net::refusal::notAttached});
    // A scene may be taken from a scope, and a forecast begins with its weather.
    readFromResource(m_hasResource ? m_timing.answer : m_timing.resource, [=, this] { fetchPlan(run); });
}

void RconLink::upload(const CompanionPlan::Upload& plan, qsizetype next, const OnRefusal& then) {
    askResource(plan.commands[next], [=, this](const ResourceAnswer& reply) {
        if (!reply) return then(reply.error());
        if (next + 1 == plan.commands.size()) return then(takePlan(*reply, plan));
        upload(plan, next + 1, then);
    });
}

void RconLink::makeCalls(const plan::Effect& effect, std::size_t next, const OnReply& done) {
    if (effect.calls.empty()) return done({true, effect.text});
    if (!m_console) return done({false, net::refusal::connectionLost});
    perform(effect.calls[next], [=, this](const authority::Answer& answer) {
        if (!answer) return done(authority::refusalReply(answer.error()));
        if (next + 1 == effect.calls.size()) return done({true, effect.replyWith(statusLine(*answer, snapshots()))});
        makeCalls(effect, next + 1, done);
    });
}

} // namespace welkin::rcon
