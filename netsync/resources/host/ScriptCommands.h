#pragma once

#include "netsync/resources/protocol/Message.h"
#include "netsync/server/Hub.h"

namespace welkin::scripting {

class Worker;

/// The commands that scripts have registered, and those that are running.
class ScriptCommands {
public:
    explicit ScriptCommands(net::Hub& hub) : m_hub(hub) {}

    /// The name is in small letters. A server script's goes to the hub.
    /// The error is a word for the script.
    tl::expected<void, const char*> add(Worker& worker, const std::string& name, bool restricted);
    /// Drops the worker's commands, and refuses those that it was running.
    void retire(const Worker& worker);

    /// False if no client script has that command.
    bool runAsPlayer(const std::string& line);
    /// What a running command has printed. Any other `id` is passed over.
    void hear(std::int64_t id, const QStringList& lines);
    /// The same for an error, which makes the command fail.
    void hearError(std::int64_t id, const QStringList& lines);
    void finish(std::int64_t id);
    bool isBusy() const { return !m_orders.empty(); }
    /// The name behind `Causes::person`. Empty for nobody.
    QString personNumbered(std::uint32_t person) const { return m_people.value(qsizetype{person} - 1); }

private:
    struct Command {
        Worker* worker;
        std::string name;
    };
    struct Order {
        const Worker* worker;
        net::Link::OnReply reply;
        bool wantsLines;
        std::string lines;
        bool hasFailed = false;
    };

    const Command* find(Side side, std::string_view name) const;
    void order(Worker& worker, const net::Caller& caller, const std::string& line, net::Link::OnReply reply);

    net::Hub& m_hub;
    std::vector<Command> m_commands;
    std::map<std::int64_t, Order> m_orders;
    QStringList m_people; ///< Each who has given a command. What that has set off may go on for ever.
    std::int64_t m_lastId = 0;
};

} // namespace welkin::scripting
