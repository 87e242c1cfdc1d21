#pragma once

#include "app/cli/Commands.h"
#include "model/looks/Look.h"

#include <QStringList>

namespace welkin::cli {

struct LooksOptions {
    bool json = false;
};

ExitStatus listLooks(const LooksOptions& options);

/// The look that the words name, or the one in the file that they are the path of.
/// Nothing, with the reason printed, if there is none.
std::optional<Look> findLookOrExplain(const QStringList& words);

} // namespace welkin::cli
