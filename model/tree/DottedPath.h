#pragma once

#include "model/tree/Literal.h"
#include "model/tree/TreePath.h"

/// Paths as a user types them, such as `places.meadow.1.weight`. Only the tree can tell which dots part its steps.
namespace welkin {

/// Whether a dotted path is `step`, or goes on from it.
bool startsWithStep(std::string_view dotted, std::string_view step);

/// The index that a step spells in plain digits, if it does.
std::optional<std::size_t> indexSpeltBy(std::string_view step);

/// Each part between dots as a key. It is for the engines' own keys, which hold no dots.
PathSteps keysOf(std::string_view dotted);

/// A dotted path, as far as a tree has it.
struct DottedReading {
    PathSteps found;
    std::optional<std::string_view> missing; ///< The end of the text, if that names nothing.
    bool endsAtObject = false;               ///< Which could take what is missing.

    /// With what is missing as keys.
    PathSteps steps() const;
    bool goesFurtherThan(const DottedReading& other) const;
};

/// The reading that leads furthest into `root`.
DottedReading readDottedPath(const Literal& root, std::string_view dotted);
/// Likewise for what follows `name`, which `dotted` starts with, and which stands for `root`.
DottedReading readDottedPathAfter(std::string_view name, const Literal& root, std::string_view dotted);

} // namespace welkin
