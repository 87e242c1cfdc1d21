#pragma once

#include "model/open77/authority/Authority.h"

namespace welkin::authority {

struct CommandInfo {
    std::string name;
    std::string usage;       ///< What follows the name.
    bool restricted = false; ///< Whether it needs `permissionFor(name)`.

    bool operator==(const CommandInfo&) const = default;
};

struct CommandReply {
    bool ok = false;
    std::string text;

    bool operator==(const CommandReply&) const = default;
};

/// Open77's, and `weather.clear`.
const std::vector<CommandInfo>& weatherCommands();
/// A server adds these two, which act on the authority itself.
inline constexpr const char* startCommand = "weather.start";
inline constexpr const char* stopCommand = "weather.stop";

std::vector<std::string_view> wordsOf(std::string_view line);
/// Null if the line begins with none of them.
const CommandInfo* weatherCommandIn(std::string_view line);

/// The command that does what `call` does, and whose permission it therefore needs.
const CommandInfo& commandFor(const Call& call);

/// `command.` and the name.
std::string permissionFor(std::string_view command);
/// Exactly, by `*`, or by a trailing `.*` at any depth.
bool grants(std::span<const std::string> held, std::string_view permission);

/// What a line that begins with one of `weatherCommands` asks of `scope`, or the complaint about its words.
tl::expected<Call, std::string> callOfCommand(std::string_view line, ScopeId scope);
CommandReply refusalReply(const std::string& reason);

/// Runs one of `weatherCommands` on `scope`, whoever asks. Nothing if the line is another command.
std::optional<CommandReply> runCommand(Authority& authority, std::string_view line, ScopeId scope = {});

/// As `weather.status` prints it. The default scope's line lists the overrides.
std::string statusLine(const Authority& authority, const Snapshot& scope);
std::string statusLine(const Snapshot& scope, std::span<const Snapshot> scopes);

/// Whether `event` is one of the older `open77:weather:*` events.
bool isLegacyEvent(std::string_view event);
/// Returns the line to log if the event was refused.
std::optional<std::string> triggerLegacyEvent(Authority& authority, std::string_view event, const Arguments& arguments);

} // namespace welkin::authority
