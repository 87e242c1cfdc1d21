#pragma once

#include "model/document/Project.h"
#include "model/formats/scenery/Block.h"
#include "model/formats/scenery/Complaints.h"

namespace welkin::scenery {

/// The words of `atmo`, `time` and `config` that count: of each, the last one given.
struct Settings {
    std::optional<Token> fogNear;
    std::optional<Token> fogFar;
    std::optional<Token> overcast;
    std::optional<Token> time;
    std::optional<Token> dayOfYear;
    std::optional<Token> timeOverride;
    std::optional<Token> timeOffset;
    std::optional<Token> timeIsCurrent;
    std::optional<Token> temperature;

    Settings() = default;
    Settings(const std::vector<Block>& blocks, const Complaints& complaints);

    Atmo atmo() const;
    Start start() const;
    Seconds offset() const;
    std::optional<Celsius> air() const;
};

} // namespace welkin::scenery
