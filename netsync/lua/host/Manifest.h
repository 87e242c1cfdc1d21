#pragma once

#include "netsync/lua/host/Problem.h"

#include <tl/expected.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace welkin::scripting {

inline constexpr auto manifestName = "open77.lua";

struct Manifest {
    struct Entry {
        std::string text;
        int line = 0;
    };

    Entry name; ///< Empty if it is not given.
    std::vector<Entry> sharedScripts;
    std::vector<Entry> serverScripts;
    std::vector<Entry> clientScripts;
    std::vector<Entry> permissions;
};

/// Reads calls with one literal argument each, and runs nothing. Calls that change nothing here are passed over.
tl::expected<Manifest, Problem> readManifest(std::string_view text);

} // namespace welkin::scripting
