#pragma once

#include "model/base/files/Abridgement.h"

#include <optional>

namespace welkin::scenery {

/// Finds the runs of triangle nodes in a file, many times faster than they could be read, and with little memory.
/// It takes only nodes that are plainly sound and need no parameter or include, so no finding ever lies in a run.
/// Nothing if the file is no text, or if more than `mostKept` bytes lie outside the runs.
std::optional<std::vector<Omission>> skimTerrain(QIODevice& file, qint64 mostKept, qint64 blockSize = 1 << 18);

} // namespace welkin::scenery
