#pragma once

#include "model/base/text/Ascii.h"
#include "model/maszyna/events/WeatherEvent.h"

#include <cstdint>
#include <memory>

namespace welkin::scenery {

/// A hash that stands for the name of an event or a cell, in any letter case.
using NameKey = std::uint64_t;

/// 64-bit FNV-1a.
constexpr NameKey keyOf(std::string_view name) {
    NameKey key = 0xcbf29ce484222325;
    for (const char byte : name) key = (key ^ static_cast<unsigned char>(ascii::lower(byte))) * 0x100000001b3;
    return key;
}

/// One mention of a name in a scenery. There may be millions, so a link holds no text and no place in a file.
struct Mention {
    enum class Kind : std::uint8_t {
        WeatherEvent, ///< Defines an event that has a block.
        Multiple,     ///< Defines a `multiple`. Its calls follow it.
        OtherEvent,
        Call,     ///< A `multiple` sets off the event.
        Launcher, ///< A launcher that has a block sets it off by the clock.
        Trigger,  ///< Something sets it off at no known time.
        Cell,     ///< Defines a memory cell.
    };

    NameKey name = 0;
    Kind kind = Kind::OtherEvent;
    std::optional<Trigger> trigger; ///< Of a definition: what the game ties to an event of such a name.
    bool runsOnStart = false;
    bool isIgnored = false;
    bool dropsNamesakes = false; ///< Later events of this name are thrown away.
    bool isInstant = false;      ///< An `addvalues` without a delay does not wait in the queue.
    bool isConditional = false;
    bool isElse = false;
    float delay = 0;
    float randomDelay = 0;
    std::uint32_t callNumber = 0;   ///< How many links after its `multiple` a call stands.
    std::uint32_t blocksBefore = 0; ///< In its table's part of the scenery.

    bool definesEvent() const {
        return kind == Kind::WeatherEvent || kind == Kind::Multiple || kind == Kind::OtherEvent;
    }
};

using Links = std::vector<Mention>;

/// The links of one part of a scenery. They are shared for as long as that part is not scanned again.
struct LinkTable {
    std::shared_ptr<const Links> links;
    std::size_t firstBlock = 0;
};

} // namespace welkin::scenery
