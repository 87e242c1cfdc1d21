#pragma once

#include "model/document/Sky.h"
#include "model/section/Entry.h"

namespace welkin::section {

/// Lays one entry over `sky`, without tidying. `air` counts where the sky has no temperature.
void applyEntry(const Entry& entry, Sky& sky, const DiagnosticSink& sink = {}, Celsius air = defaultAirTemperature);

/// The one reader: lays the words of a section over `sky` as the simulator does.
/// What the author meant is the same reading of the repaired words.
Entries readSection(const Tokens& words, Sky& sky, const DiagnosticSink& sink = {},
                    Celsius air = defaultAirTemperature);

/// The conditions that `words` make of `before`.
Conditions readOnto(const Conditions& before, const Tokens& words);

/// Conditions whose values have no origin in a file.
Sky skyOf(Conditions conditions, Origin origin = {});

} // namespace welkin::section
