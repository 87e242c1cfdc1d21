#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace welkin::scripting {

/// A manifest's `dependency "name >=1.0.0 <2"`.
struct Dependency {
    std::string name;
    std::string constraints; ///< As written. Empty if any version will do.
    int line = 0;

    static Dependency read(std::string_view text, int line);

    /// Nothing if a constraint is malformed.
    std::optional<bool> accepts(std::string_view version) const;

    bool operator==(const Dependency&) const = default;
};

} // namespace welkin::scripting
