#pragma once

#include "netsync/link/TokenBucket.h"

#include <chrono>
#include <cstddef>

/// What a resource may use. docs/lua.md states the same figures.
namespace welkin::scripting::limits {

inline constexpr std::size_t mebibyte = 1 << 20;

inline constexpr std::size_t memory = 64 * mebibyte;
inline constexpr std::chrono::milliseconds turn{2000}; ///< Running time without a pause.
inline constexpr int callsInTurn = 5000;               ///< Questions to the host without a pause.
inline constexpr int turnsOfWaiting = 5;               ///< How long one turn may wait for answers, in all.

inline constexpr std::size_t valueBytes = mebibyte; ///< One JSON text, or the arguments of a call to the environment.
inline constexpr int valueDepth = 32;
inline constexpr std::size_t lineBytes = 8192;

/// Events, export calls and changes of the environment.
inline constexpr net::Rate changes{.perSecond = 1000, .burst = 5000};
inline constexpr net::Rate lines{.perSecond = 200, .burst = 2000};

inline constexpr int echoes = 100; ///< How often a resource may answer what it has itself set off.
inline constexpr int nesting = 50; ///< Handlers and exports running inside one another.
inline constexpr std::size_t commands = 256;

/// What may wait for a resource that is busy.
inline constexpr int backlog = 50'000;
inline constexpr std::size_t backlogBytes = 64 * mebibyte;

inline constexpr std::size_t scripts = 1024;
inline constexpr std::size_t sourceBytes = 8 * mebibyte; ///< Of a resource's scripts together.
inline constexpr std::size_t manifestBytes = mebibyte;
inline constexpr std::size_t dependencies = 256;
inline constexpr int searchedFiles = 10'000; ///< That the wildcards of a manifest's scripts may look at.

// Open77's own limits on the values of one event or export call.
inline constexpr int transferValues = 32;
inline constexpr int transferDepth = 16;
inline constexpr int transferNodes = 4096;
inline constexpr std::size_t transferBytes = 48 << 10;

inline constexpr std::chrono::seconds exportTime{30}; ///< Until a promise is rejected.
inline constexpr std::size_t notices = 100;           ///< Different warnings of one run.

} // namespace welkin::scripting::limits
