#pragma once

#include "model/base/Units.h"
#include "netsync/resources/protocol/Value.h"

#include <QByteArray>

/// What the host and a worker process say to each other, a line of base64 at a time.
namespace welkin::scripting {

enum class Side : std::uint8_t { Server, Client };

struct Script {
    std::string path; ///< Inside the resource.
    std::string text;

    bool operator==(const Script&) const = default;
};

/// The first line that a worker reads. It compiles the scripts, and runs none before `Kind::Start`.
struct Launch {
    std::string resource;
    Side side = Side::Server;
    std::vector<Script> scripts;
    std::vector<std::string> environment; ///< The functions of `Open77.environment`. With none there is no such table.
    std::vector<std::string> exports;     ///< Global functions that the manifest lists.
    Milliseconds turnLimit{0};
};

/// The `id` of the `Done` that ends each of these turns.
inline constexpr std::int64_t compileId = -1;
inline constexpr std::int64_t startId = -2;
inline constexpr std::int64_t stopId = -3;
inline constexpr std::int64_t nestedId = -4; ///< Of an export that runs inside another turn, which goes on.

/// Before the name of an event that comes from the other side. No script can trigger such a name.
inline constexpr auto netEventPrefix = "__open77:net:";

/// Why a resource was stopped.
enum class Fault : std::uint8_t { Error, Memory, Endless, Storm, Backlog, Crash, NoWorker };

/// Where a script would fare otherwise on Open77.
enum class Notice : std::uint8_t { Lacking, Preparing, Stopping, Refused };

enum class Kind : std::uint8_t {
    // To the worker. It ends the turn of each with `Done`, as it does that of the launch.
    Start, ///< `values` are the generation, and the JSON that the last one kept, if any.
    Stop,  ///< `name` is the reason.
    Event,
    Command,   ///< `values` are the handler's arguments. `id` comes back with each `Print` of its turn, and `Done`.
    Invoke,    ///< `values` are the caller and its generation, then those of the `Call`. `id` comes back with `Return`.
    InvokeNow, ///< The same for a caller that is blocked.
    Cancel,    ///< Nobody waits for the invocation `id` any more.
    Settle,    ///< The outcome of the promise `id`.
    Wake,
    // To the worker, with no turn of its own.
    Answer, ///< To the question `id`.
    // From the worker: questions.
    Environment,
    Store,   ///< `name` is an operation of `Storage`.
    Status,  ///< The answer is the state and the generation of the resource `name`.
    Call,    ///< Of the resource `name`. `values` are the export, the depth of the call and the arguments. The answer
             ///< is an outcome that holds the id of a promise.
    CallNow, ///< The answer is the export's outcome.
    AddCommand,
    // From the worker: no answer.
    Trigger,
    TriggerAcross, ///< For the other side.
    AddExport,
    Keep, ///< `name` is JSON for the next generation, or empty.
    Print,
    Dropped, ///< Lines are being left out.
    Warning, ///< `id` is the `Notice` and `name` its subject; `values` are Open77's reason, the script and the line.
    Error,   ///< One that the resource outlives. `id` is as for `Print`, and the rest as for `Failed`.
    Return,  ///< `values` are an outcome: true and the results, or false and a reason.
    Done,    ///< `values` holds the time of the next timer, if there is one.
    Failed,  ///< `id` is the `Fault` and `name` the detail; `values` are the script and the line, if known.
};

/// What led to a message.
struct Causes {
    std::vector<std::string> resources; ///< Oldest first.
    bool isFromCommand = false;         ///< Then an error in what it sets off stops no resource.
    std::uint32_t person = 0;           ///< Whose command it was, by the host's count. 0 is nobody.
};

/// A worker reads no clock of its own.
struct HostTime {
    Milliseconds monotonic{0}; ///< Since the host began.
    Milliseconds sinceEpoch{0};
};

struct Message {
    Kind kind = Kind::Wake;
    std::int64_t id = 0;
    std::string name;
    Values values;
    Causes causes;
    HostTime now;
};

/// With the line break.
QByteArray lineOf(const Launch& launch);
QByteArray lineOf(const Message& message);

/// Nothing if the line is damaged.
std::optional<Launch> readLaunch(const QByteArray& line);
std::optional<Message> readMessage(const QByteArray& line);

} // namespace welkin::scripting
