#pragma once

#include <nlohmann/json.hpp>

#include <map>

namespace welkin::test {

/// The texts of a program, by file name. It starts at `main.ts`.
using ScriptFiles = std::map<std::string, std::string>;

/// Runs each program in one process of Node, and then its exported function `play`, if it has one. Each answer has what
/// every module exports, by file name, or else is the text of an exception. A clock stands as its options.
std::vector<nlohmann::json> runInNode(const std::vector<ScriptFiles>& programs);

} // namespace welkin::test
