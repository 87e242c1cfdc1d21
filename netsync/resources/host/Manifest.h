#pragma once

#include "netsync/resources/host/Problem.h"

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
    using Entries = std::vector<Entry>;

    // Of these, the last one counts.
    Entries names;
    Entries versions;
    Entries autoStarts; ///< `true` or `false`.
    Entries pages;

    Entries sharedScripts;
    Entries serverScripts;
    Entries clientScripts;
    Entries assets; ///< Files for the client, which nothing here reads.
    Entries permissions;
    Entries dependencies;
    Entries serverExports;
    Entries clientExports;

    /// Spellings that are read here, and that Open77 would refuse or miss.
    std::vector<Problem> warnings;

    /// Keeps only the first few.
    void warn(int line, const QString& text);
};

/// Reads directives with one literal argument each, and runs nothing.
tl::expected<Manifest, Problem> readManifest(std::string_view text);

} // namespace welkin::scripting
