#pragma once

#include "model/maszyna/events/Mention.h"
#include "model/maszyna/route/GeometryTally.h"

#include <unordered_map>

namespace welkin::scenery {

/// What a scan found in stretches of whole statements, known again by their bytes. An unclosed quote hides all that
/// follows it, and once it is closed, none of that need be scanned a second time.
class KnownStretches {
public:
    struct Stretch {
        std::size_t length = 0;
        std::shared_ptr<const Links> links;
        GeometryTally geometry;
    };

    /// A word ends where `//` follows it, so a stretch depends on this many bytes after it.
    static constexpr std::size_t lookahead = 2;

    /// `text` begins with the stretch, and goes on to the end of its file.
    void remember(std::string_view text, Stretch stretch);
    /// The stretch that `text` begins with.
    const Stretch* find(std::string_view text) const;

private:
    struct Known {
        Stretch stretch;
        std::size_t hash = 0;
    };

    std::unordered_map<std::size_t, Known> m_byFirstBytes;
};

} // namespace welkin::scenery
