#pragma once

#include "model/document/Project.h"
#include "model/formats/scenery/Block.h"
#include "model/formats/scenery/Complaints.h"
#include "model/formats/scenery/StartClock.h"

namespace welkin::scenery {

/// The words of `atmo`, `time` and `config` that count: of each, the last one given.
struct Settings {
    std::optional<Token> fogNear;
    std::optional<Token> fogFar;
    std::optional<Token> overcast;
    std::optional<Token> dayOfYear;
    std::optional<Token> temperature;
    StartClock clock;
    bool joinsNamesakes = false; ///< Events of one name all run, where otherwise the first is disabled.

    Settings() = default;
    Settings(const std::vector<Block>& blocks, const Complaints& complaints);

    Atmo atmo() const;
    Start start() const;
    std::optional<Celsius> air() const;
};

} // namespace welkin::scenery
