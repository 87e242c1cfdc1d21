#include "netsync/rcon/RconLink.h"

namespace welkin::rcon {

void RconLink::history(const net::HistoryQuery& query, OnHistory done) {
    if (!isAttached()) return done(tl::make_unexpected(net::refusal::notAttached));
    readHistory(CompanionHistory::End::Newer, query, done);
}

/// Each page is a job of its own, so that a long search holds up no change.
void RconLink::readHistory(CompanionHistory::End end, const net::HistoryQuery& query, const OnHistory& done) {
    const auto take = [=, this](const Console::Response& response, const companion_resource::Reply& reply) {
        using Kind = Console::Response::Kind;
        if (response.kind == Kind::Lost) return done(tl::make_unexpected(net::refusal::connectionLost));
        if (response.kind == Kind::Refused) return done(tl::make_unexpected(response.text.toStdString()));
        if (response.kind != Kind::Heard) return done(tl::make_unexpected(net::refusal::noHistory));
        if (!reply.refusal.empty()) return done(tl::make_unexpected(reply.refusal));
        m_history.take(end, reply.history, reply.hasMoreHistory);
        if (const std::optional<net::HistoryPage> page = m_history.search(query)) return done(*page);
        readHistory(CompanionHistory::End::Older, query, done);
    };
    const auto run = [=, this] {
        const QString id = companion_resource::newRequestId();
        const auto reader = std::make_shared<companion_resource::ReplyReader>(id);
        m_console->ask(
            m_history.commandFor(id, end), m_hasResource ? m_timing.answer : m_timing.resource,
            [reader](const QString& line) { return reader->hear(line); },
            [=, this](const Console::Response& response) {
                take(response, reader->reply());
                m_jobs.next();
            });
    };
    enqueue({run, [done] { done(tl::make_unexpected(net::refusal::notAttached)); }});
}

} // namespace welkin::rcon
