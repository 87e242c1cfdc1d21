#pragma once

#include "model/document/Format.h"
#include "model/engine1681/typescript/modules/TsConfig.h"

namespace welkin::typescript {

inline constexpr qsizetype mostProjectFiles = 20'000;

/// The scripts of the game in the folder that is the root of `sources`, by their paths from there and in order.
/// Packages, tests, what a build has made, and what `config` leaves out are not among them. `config` and `supply` may
/// be null.
Result<QStringList> scriptsOfProject(const Sources& sources, const Format& format, const TsConfig* config,
                                     FileSupply* supply);

} // namespace welkin::typescript
