#pragma once

#include "model/base/diagnostics/Diagnostic.h"

/// Files hold weights, and people think in shares.
namespace welkin {

/// A weight `w` has the share `w / (fixed + perWeight * w)`.
struct ShareTotal {
    double fixed = 0;
    double perWeight = 1;
};

/// The roundest weight that comes within 0.005% of that share.
Result<double> weightForShare(double share, ShareTotal total);

/// `20%` or `0.2`.
Result<double> typedShare(const QStringList& words);

} // namespace welkin
