#include "netsync/rcon/RconLink.h"

#include "model/base/text/Encoding.h"

#include <algorithm>
#include <utility>

namespace welkin::rcon {
namespace {

using authority::Call;
using authority::Snapshot;
using authority::Verb;
using Phase = net::LinkStatus::Phase;
using ResponseKind = Console::Response::Kind;

constexpr int pollsPerFullOne = 15;
// Open77 writes each command to its audit file, so polls slow down to this many times their shortest interval: by
// one step every few polls while nothing happens, and at once if the companion tells of changes by itself.
constexpr int slowestPolling = 15;
constexpr int idlePollsPerStep = 5;
constexpr int watchedPolling = 150;
/// One answer may fall into a gap of the log.
constexpr int missesUntilGone = 2;

bool needsResource(const Call& call) {
    return call.verb == Verb::ClearBucket || call.bucket() != authority::Value();
}

/// `ifRejected` is what it means that the console does not know the command.
std::string refusalFor(const Console::Response& response, const char* ifRejected) {
    switch (response.kind) {
    case ResponseKind::Rejected: return ifRejected;
    case ResponseKind::Refused: return response.text.toStdString();
    case ResponseKind::Lost: return net::refusal::connectionLost;
    default: return refusal::noAnswer;
    }
}

} // namespace

RconLink::RconLink(Address address, bool follows, Timing timing)
    : PolledLink(timing.poll), m_address(std::move(address)), m_follows(follows), m_timing(timing),
      m_password(m_address) {
    net::Catalogue offered;
    offered.commands.insert(offered.commands.end(), plan::commands().begin(), plan::commands().end());
    setCatalogue(offered);
    m_polling.setSingleShot(true);
    m_redial.setSingleShot(true);
    connect(&m_polling, &QTimer::timeout, this, [this] { enqueue({[this] { refresh(); }, [] {}}); });
    connect(&m_redial, &QTimer::timeout, this, &RconLink::dial);
}

void RconLink::open() {
    if (m_console) return;
    m_failures = 0;
    if (!m_password.text().isEmpty()) {
        dial();
        return;
    }
    m_wantsPassword = true;
    setStatus({Phase::Connecting, {}, {}});
    const QString offered = m_password.fromEnvironment();
    if (offered.isEmpty())
        emit passwordNeeded();
    else
        givePassword(offered);
}

void RconLink::givePassword(const QString& password) {
    if (!m_wantsPassword) return;
    m_wantsPassword = false;
    const auto taken = m_password.take(password);
    if (taken)
        dial();
    else
        setStatus({Phase::Failed, taken.error(), {}});
}

void RconLink::dial() {
    m_redial.stop();
    m_hasResource = false;
    m_pollsUntilFull = m_idlePolls = 0;
    m_companionPlan = {};
    setDefaultRevision({});
    m_history = {};
    m_console = new Console(m_address, m_password.text(), m_timing, this);
    connect(m_console, &Console::opened, this, [this] { enqueue({[this] { refresh(); }, [] {}}); });
    connect(m_console, &Console::overheard, this, &RconLink::overhear);
    connect(m_console, &Console::missedLines, this, [this] {
        m_pollsUntilFull = 0;
        wake();
    });
    connect(m_console, &Console::ended, this, &RconLink::end);
    setStatus({Phase::Connecting, {}, {}});
}

void RconLink::end(const Ending& ending) {
    Console* console = std::exchange(m_console, nullptr);
    console->disconnect(this);
    console->deleteLater();
    m_polling.stop();
    if (ending.kind == Ending::Kind::LoginFailed) m_password.noteRefused();
    const bool retries = m_follows && ending.kind == Ending::Kind::Lost;
    if (retries) {
        m_redial.start(net::backOff(m_failures));
        ++m_failures;
    }
    // Answers keep their order, so what was under way is told first.
    const auto dropped = m_jobs.takeWaiting();
    console->close();
    for (const JobQueue::Job& job : dropped) job.drop();
    setStatus({retries ? Phase::Waiting : Phase::Failed, ending.text, {}});
}

void RconLink::tellStatus() {
    if (m_console) setStatus({Phase::Attached, m_address.user, m_console->roundTrip()});
}

QString RconLink::me() const {
    return m_address.user.isEmpty() ? QStringLiteral("rcon") : m_address.user;
}

QString RconLink::whyNot(const Call& call) const {
    if (!isAttached()) return tr("Not attached to a server.");
    if (scopes().empty()) return tr("open77_weather does not answer.");
    if (!needsResource(call)) return {};
    if (call.verb == Verb::DrawWeather) return tr("Open77 picks the next weather on request only for Default.");
    return m_hasResource ? QString() : tr("Buckets need the resource %1 on the server.").arg(companion_resource::name);
}

QString RconLink::limitation() const {
    if (!isAttached()) return {};
    if (scopes().empty())
        return tr("open77_weather does not answer. Most likely it is stopped, or missing from resources.load in "
                  "server.jsonc.");
    if (m_hasResource) return {};
    const QString cause = m_resourceRefusal.isEmpty()
                              ? tr("%1 does not answer: copy it to the server, and add it to resources.load in "
                                   "server.jsonc.")
                                    .arg(companion_resource::name)
                              : tr("%1 answers “%2”.").arg(companion_resource::name, m_resourceRefusal);
    return tr("RCON alone controls only Default. It cannot show transitions, the next random weather, or more of a "
              "bucket than its time and weather. %1")
        .arg(cause);
}

void RconLink::enqueue(JobQueue::Job job) {
    if (m_console)
        m_jobs.add(std::move(job));
    else
        job.drop();
}

void RconLink::refresh() {
    const Then finish = [this] {
        if (m_console) m_failures = 0;
        if (m_console && m_follows) m_polling.start(timeUntilPoll());
        tellStatus();
        m_jobs.next();
    };
    m_isOutdated = m_isWoken = false;
    ++m_idlePolls;
    const bool isFull = m_pollsUntilFull <= 0;
    --m_pollsUntilFull;
    if (isFull) {
        m_pollsUntilFull = pollsPerFullOne;
        m_polledRevision = 0;
    }
    if (!m_hasResource && !isFull)
        readStatus(finish);
    else
        readFromResource(m_hasResource ? m_timing.answer : m_timing.resource, [this, finish] {
            if (m_hasResource || !m_console)
                finish();
            else
                readStatus(finish);
        });
}

void RconLink::refreshSoon() {
    m_pollsUntilFull = 0;
    m_isOutdated = true;
    m_idlePolls = 0;
    if (m_polling.isActive()) m_polling.start(0);
}

void RconLink::wake() {
    m_idlePolls = 0;
    m_isWoken = true;
    if (m_polling.remainingTimeAsDuration() > m_timing.poll) m_polling.start(m_timing.poll);
}

std::chrono::milliseconds RconLink::timeUntilPoll() const {
    if (m_isOutdated) return {};
    const bool isWatched = m_hasResource && m_newsStamp && m_resourceMisses == 0 && !m_isWoken;
    return m_timing.poll * (isWatched ? watchedPolling : std::min(1 + m_idlePolls / idlePollsPerStep, slowestPolling));
}

/// For a read. What forbids one forbids all.
void RconLink::noteFailure(const Console::Response& response) {
    if (response.kind == ResponseKind::Refused && isDenial(response.text))
        end({Ending::Kind::Unusable, tr("This login lacks the right console.execute, which even reading needs.")});
}

void RconLink::readFromResource(std::chrono::milliseconds patience, const Then& then) {
    const QString id = companion_resource::newRequestId();
    const auto reader = std::make_shared<companion_resource::ReplyReader>(id);
    m_console->ask(
        companion_resource::stateCommand(id, m_epoch, m_hasResource ? m_polledRevision : 0,
                                         m_follows ? m_watchId : QString()),
        patience, [reader](const QString& line) { return reader->hear(line); },
        [=, this](const Console::Response& response) {
            noteFailure(response);
            if (response.kind == ResponseKind::Heard) {
                takePoll(reader->reply());
            } else if (response.kind != ResponseKind::Refused && response.kind != ResponseKind::Lost) {
                m_lateReply = *reader;
                m_resourceRefusal.clear();
                if (response.kind != ResponseKind::Rejected) ++m_resourceMisses;
                if (response.kind == ResponseKind::Rejected || m_resourceMisses >= missesUntilGone)
                    m_hasResource = false;
            }
            then();
        });
}

void RconLink::takePoll(const companion_resource::Reply& reply) {
    const bool isStopped = reply.refusal == authority::refusal::unavailable;
    m_resourceMisses = 0;
    m_resourceRefusal = fromUtf8(reply.refusal);
    m_hasResource = reply.refusal.empty() || isStopped;
    m_newsStamp = reply.stamp;
    if (isStopped) noteStopped();
    if (!reply.refusal.empty()) return;
    for (const Snapshot& scope : reply.scopes) {
        if (m_epoch != scope.epoch) m_polledRevision = 0;
        m_epoch = scope.epoch;
        m_polledRevision = std::max(m_polledRevision, scope.revision);
    }
    takeReply(reply, {});
    if (m_follows && canHavePlan() && m_newsStamp != m_companionPlan.stamp() && !std::exchange(m_isPlanWanted, true))
        readPlan([this] { m_isPlanWanted = false; });
}

void RconLink::readStatus(const Then& then) {
    callConsole({Verb::GetState, {}}, [=, this](const authority::Answer& answer, const QString&) {
        m_statusMisses = !answer && answer.error() == refusal::noAnswer ? m_statusMisses + 1 : 0;
        if (m_statusMisses >= missesUntilGone || (!answer && answer.error() == authority::refusal::unavailable))
            noteStopped();
        then();
    });
}

void RconLink::call(const Call& call, OnAnswer done) {
    const auto drop = [done] { done(tl::make_unexpected(net::refusal::notAttached)); };
    if (!isAttached()) {
        drop();
        return;
    }
    const OnAnswer finish = [=, this](const authority::Answer& answer) {
        done(answer);
        m_jobs.next();
    };
    enqueue({[=, this] { perform(call, finish); }, drop});
}

void RconLink::perform(const Call& call, const OnAnswer& done) {
    if (call.verb == Verb::DrawWeather && needsResource(call))
        return done(tl::make_unexpected(refusal::defaultScopeOnly));
    if (m_hasResource && call.verb != Verb::DrawWeather) return callResource(call, done);
    if (!needsResource(call))
        return callConsole(call, [done](const authority::Answer& answer, const QString&) { done(answer); });
    // It may have been slow, or started since.
    readFromResource(m_timing.answer, [=, this] {
        tellStatus();
        if (m_console && m_hasResource)
            callResource(call, done);
        else
            done(tl::make_unexpected(m_console ? refusal::noCompanionResource : net::refusal::notAttached));
    });
}

void RconLink::askResource(const QString& command, const std::function<void(const ResourceAnswer&)>& done) {
    if (!m_console) return done(tl::make_unexpected(net::refusal::notAttached));
    const QString id = companion_resource::newRequestId();
    const auto reader = std::make_shared<companion_resource::ReplyReader>(id);
    m_console->ask(
        command.arg(id), m_timing.answer, [reader](const QString& heard) { return reader->hear(heard); },
        [=, this](const Console::Response& response) {
            if (response.kind != ResponseKind::Heard) {
                refreshSoon();
                return done(tl::make_unexpected(refusalFor(response, refusal::noCompanionResource)));
            }
            const companion_resource::Reply& reply = reader->reply();
            done(reply.refusal.empty() ? ResourceAnswer(reply) : tl::make_unexpected(reply.refusal));
        });
}

void RconLink::callResource(const Call& call, const OnAnswer& done) {
    const auto line = companion_resource::callCommand(QStringLiteral("%1"), call);
    if (!line) return done(tl::make_unexpected(line.error()));
    askResource(*line, [=, this](const ResourceAnswer& reply) {
        if (!reply || reply->scopes.empty())
            return done(tl::make_unexpected(reply ? refusal::noAnswer : reply.error()));
        takeReply(*reply, call.verb == Verb::GetState ? QString() : me());
        done(authority::State{reply->scopes.front(), reply->buckets});
    });
}

void RconLink::callConsole(const Call& call, const OnStatus& done) {
    const auto line = commandLineFor(call);
    if (!line) {
        done(tl::make_unexpected(line.error()), {});
        return;
    }
    const bool changes = call.verb != Verb::GetState;
    const auto answers = [=, this](const QString& heard) {
        // These lines carry no id, so a change takes only one that is new and shows its effect.
        if (const auto status = statusIn(heard))
            return !changes || (status->state.revision != defaultRevision() && shows(*status, call));
        return call.verb == Verb::SetWeather && heard.trimmed().endsWith(authority::refusal::unknownWeather) &&
               !heard.contains("rejected");
    };
    m_console->ask(*line, m_timing.answer, answers, [=, this](const Console::Response& response) {
        if (response.kind != ResponseKind::Heard) {
            if (changes)
                refreshSoon();
            else
                noteFailure(response);
            done(tl::make_unexpected(refusalFor(response, authority::refusal::unavailable)), {});
            return;
        }
        const auto status = statusIn(response.text);
        if (!status) {
            done(tl::make_unexpected(authority::refusal::unknownWeather), {});
            return;
        }
        setDefaultRevision(status->state.revision);
        if (changes) wake();
        if (!m_hasResource)
            takeStatus(*status, changes ? me() : QString());
        else if (changes)
            refreshSoon();
        done(status->state, response.text.sliced(response.text.indexOf("weather: time=")).trimmed());
    });
}

void RconLink::command(const QString& line, authority::ScopeId scope, OnReply done) {
    const auto drop = [done] { done({false, net::refusal::notAttached}); };
    if (!isAttached()) {
        drop();
        return;
    }
    const OnReply finish = [=, this](const authority::CommandReply& reply) {
        done(reply);
        m_jobs.next();
    };
    const auto refuse = [=, this](const std::string& why) { enqueue({[=] { finish({false, why}); }, drop}); };
    const std::string text = line.toStdString();
    // Its words never reach the console as they are.
    if (plan::isPlanCommand(text)) return enqueue({[=, this] { runPlanCommand(text, scope, finish); }, drop});
    if (!isOneCommand(line)) {
        refuse(refusal::notOneCommand);
        return;
    }
    if (!authority::weatherCommandIn(text)) {
        if (scope || line.trimmed().isEmpty()) {
            refuse(scope ? refusal::defaultScopeOnly : net::refusal::unknownCommand);
            return;
        }
        enqueue({[=, this] { passOn(line.trimmed(), finish); }, drop});
        return;
    }
    const auto wanted = authority::callOfCommand(text, scope);
    if (!wanted) {
        refuse(wanted.error());
        return;
    }
    if (needsResource(*wanted)) {
        call(*wanted, [=, this](const authority::Answer& answer) {
            done(answer ? authority::CommandReply{true, statusLine(*answer, snapshots())}
                        : authority::refusalReply(answer.error()));
        });
        return;
    }
    const OnStatus tell = [finish](const authority::Answer& answer, const QString& status) {
        finish(answer ? authority::CommandReply{true, status.toStdString()} : authority::refusalReply(answer.error()));
    };
    enqueue({[=, this] { callConsole(*wanted, tell); }, drop});
}

/// Some other command of the server. Its answer is whatever comes next, unless the log is shown anyway.
void RconLink::passOn(const QString& line, const OnReply& done) {
    constexpr qsizetype mostLines = 200;
    const auto lines = std::make_shared<QStringList>();
    m_console->ask(
        line, 2 * m_timing.quiet,
        [=, this](const QString& heard) {
            if (!m_follows && lines->size() < mostLines) *lines << heard;
            return false;
        },
        [=, this](const Console::Response& response) {
            refreshSoon();
            if (response.kind == ResponseKind::Taken) {
                done({true, (m_follows ? response.text : lines->join('\n')).toStdString()});
                return;
            }
            const bool saysWhy = response.kind == ResponseKind::Rejected && !response.text.isEmpty();
            done({false, saysWhy ? response.text.toStdString() : refusalFor(response, net::refusal::unknownCommand)});
        });
}

std::vector<Snapshot> RconLink::snapshots() const {
    std::vector<Snapshot> all;
    all.reserve(scopes().size());
    for (const auto& each : scopes()) all.push_back(each.second.shown.at(net::steadyNow()));
    return all;
}

void RconLink::overhear(const QString& line) {
    if (m_news.hear(line) && isAttached()) {
        takePoll(m_news.reply());
        tellStatus();
    }
    if (companion_resource::asksToLookAgain(line)) {
        m_pollsUntilFull = 0;
        wake();
    }
    // Someone else's command has printed it.
    if (const auto status = statusIn(line); status && !m_hasResource && status->state.revision != defaultRevision())
        wake();
    if (m_lateReply && m_lateReply->hear(line)) {
        // Its news may be old, but it shows that there is a companion.
        m_hasResource = std::exchange(m_lateReply, std::nullopt)->reply().refusal.empty();
        m_resourceMisses = 0;
        refreshSoon();
    }
    if (!companion_resource::isTraffic(line) && !line.contains("weather.status") && !statusIn(line))
        emit logged({.text = line});
}

void RconLink::noteStopped() {
    m_polledRevision = 0;
    forgetScopes();
}

} // namespace welkin::rcon
