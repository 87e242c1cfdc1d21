#pragma once

#include "model/Units.h"
#include "netsync/lua/protocol/Value.h"

#include <QByteArray>

/// What the host and a worker process say to each other, a line of base64 at a time.
namespace welkin::scripting {

enum class Side : std::uint8_t { Server, Client };

struct Script {
    std::string path; ///< Inside the resource.
    std::string text;

    bool operator==(const Script&) const = default;
};

/// The first line that a worker reads.
struct Launch {
    std::string resource;
    std::vector<Script> scripts;
    std::vector<std::string> environment; ///< The functions of `Open77.environment`. With none there is no such table.
    Milliseconds turnLimit{0};
    Milliseconds now{0};
};

/// The `id` of the `Done` that ends the launch.
inline constexpr std::int64_t launchId = -1;

/// Why a resource was stopped.
enum class Fault : std::uint8_t { Error, Memory, Endless, Storm, Backlog, Crash, NoWorker };

enum class Kind : std::uint8_t {
    // To the worker. It ends the turn of each with `Done`, as it does that of the launch.
    Event,
    Command,   ///< `values` are the handler's arguments. `id` comes back with each `Print` of its turn, and `Done`.
    Invoke,    ///< Runs the export `name`. `id` comes back with `Return`.
    InvokeNow, ///< The same for a caller that is blocked.
    Settle,    ///< The result of the promise `id`.
    Wake,
    // To the worker, with no turn of its own.
    Answer, ///< To the question `id`.
    // From the worker: questions.
    Trigger,
    Environment,
    Call,    ///< `name` is the resource and the first value the export. The answer is empty, and `id` is settled later.
    CallNow, ///< The answer is the result.
    AddCommand,
    // From the worker: no answer.
    Print,
    Dropped, ///< Lines are being left out.
    Return,
    Done,   ///< `values` holds the time of the next timer, if there is one.
    Failed, ///< `id` is the `Fault` and `name` the detail; `values` are the script and the line, if known.
};

/// The resources whose doings led to a message, oldest first.
using Causes = std::vector<std::string>;

struct Message {
    Kind kind = Kind::Wake;
    std::int64_t id = 0;
    std::string name;
    Values values;
    Causes causes;
    Milliseconds now{0}; ///< The host's clock: a worker reads none for its timers.
};

/// With the line break.
QByteArray lineOf(const Launch& launch);
QByteArray lineOf(const Message& message);

/// Nothing if the line is damaged.
std::optional<Launch> readLaunch(const QByteArray& line);
std::optional<Message> readMessage(const QByteArray& line);

} // namespace welkin::scripting
