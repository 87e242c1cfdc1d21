#pragma once

#include "model/maszyna/Atmo.h"
#include "model/maszyna/Block.h"
#include "model/maszyna/SectionNames.h"
#include "model/maszyna/StartClock.h"
#include "model/section/DiagnosticSink.h"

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
    Settings(const std::vector<Block>& blocks, const DiagnosticSink& sink);

    Atmo atmo() const;
    Start start() const;
    std::optional<Celsius> air() const;
};

} // namespace welkin::scenery
