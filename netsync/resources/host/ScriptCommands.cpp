#include "netsync/resources/host/ScriptCommands.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Encoding.h"
#include "netsync/resources/host/Worker.h"
#include "netsync/resources/protocol/Limits.h"

#include <algorithm>
#include <utility>

namespace welkin::scripting {
namespace {

constexpr std::size_t longestReply = 16 << 10;
constexpr std::size_t longestCommandName = 64;

bool isCommandName(const std::string& name) {
    const QString text = fromUtf8(name);
    return !name.empty() && name.size() <= longestCommandName && !text.contains(' ') && printable(text) == text;
}

} // namespace

tl::expected<void, const char*> ScriptCommands::add(Worker& worker, const std::string& name, bool restricted) {
    const Command* same = find(worker.side(), name);
    if (!isCommandName(name)) return tl::make_unexpected("invalid_name");
    if (same && same->worker != &worker) return tl::make_unexpected("name_taken");
    if (!same && std::cmp_greater_equal(std::ranges::count(m_commands, &worker, &Command::worker), limits::commands))
        return tl::make_unexpected("too_many_commands");
    if (worker.side() == Side::Server) {
        if (same) m_hub.removeCommand(name);
        if (!m_hub.addCommand({name, "", restricted}, std::bind_front(&ScriptCommands::order, this, std::ref(worker))))
            return tl::make_unexpected("name_taken");
    }
    if (!same) m_commands.push_back({&worker, name});
    return {};
}

void ScriptCommands::retire(const Worker& worker) {
    for (const Command& command : m_commands)
        if (command.worker == &worker && worker.side() == Side::Server) m_hub.removeCommand(command.name);
    std::erase_if(m_commands, [&](const Command& command) { return command.worker == &worker; });
    for (const auto& [id, order] : std::map(m_orders))
        if (order.worker == &worker && m_orders.erase(id) > 0) order.reply({false, "resource_stopped"});
}

bool ScriptCommands::runAsPlayer(const std::string& line) {
    const auto words = authority::wordsOf(line);
    const Command* command = words.empty() ? nullptr : find(Side::Client, ascii::lowered(words.front()));
    if (command) order(*command->worker, net::Caller::console(), line, [](const authority::CommandReply&) {});
    return command != nullptr;
}

void ScriptCommands::hear(std::int64_t id, const QStringList& lines) {
    const auto order = m_orders.find(id);
    if (order == m_orders.end() || !order->second.wantsLines || order->second.lines.size() >= longestReply) return;
    std::string& reply = order->second.lines;
    reply += (reply.empty() ? "" : "\n") + lines.join('\n').toStdString();
}

void ScriptCommands::hearError(std::int64_t id, const QStringList& lines) {
    hear(id, lines);
    if (const auto order = m_orders.find(id); order != m_orders.end()) order->second.hasFailed = true;
}

void ScriptCommands::finish(std::int64_t id) {
    const auto node = m_orders.extract(id);
    if (!node) return;
    const Order& order = node.mapped();
    if (order.hasFailed)
        order.reply({false, order.lines.empty() ? "command_failed" : "command_failed: " + order.lines});
    else
        order.reply({true, order.lines});
}

const ScriptCommands::Command* ScriptCommands::find(Side side, std::string_view name) const {
    const auto found = std::ranges::find_if(
        m_commands, [&](const Command& each) { return each.name == name && each.worker->side() == side; });
    return found == m_commands.end() ? nullptr : &*found;
}

void ScriptCommands::order(Worker& worker, const net::Caller& caller, const std::string& line,
                           net::Link::OnReply reply) {
    const auto words = authority::wordsOf(line);
    Table arguments{{"n", std::int64_t{std::ssize(words) - 1}}};
    std::string joined(words.front());
    for (std::int64_t index = 1; index < std::ssize(words); ++index) {
        arguments.push_back({index, std::string(words[index])});
        joined.append(" ").append(words[index]);
    }
    m_orders[++m_lastId] = {&worker, std::move(reply), !caller.readsLog, {}};
    if (!m_people.contains(caller.name)) m_people << caller.name;
    const Causes causes{.person = static_cast<std::uint32_t>(m_people.indexOf(caller.name) + 1)};
    worker.send({Kind::Command, m_lastId, ascii::lowered(words.front()), {caller.player, arguments, joined}, causes});
}

} // namespace welkin::scripting
