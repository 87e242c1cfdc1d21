#pragma once

#include "app/cli/Commands.h"
#include "model/review/Change.h"
#include "model/review/versions/Version.h"

namespace welkin::cli {

struct DiffOptions {
    std::string before;
    std::string after;
    std::string path;
    bool json = false;
    bool markdown = false;
    RenderOptions picture; ///< Its `output` is empty for none.
};

ExitStatus diff(const DiffOptions& options);

struct RenderPlan;

/// Before and after, side by side, where they differ most. False, with the reason printed, if that fails.
bool drawChanges(const review::Changes& changes, const review::Version& before, const review::Version& after,
                 const RenderPlan& plan);

} // namespace welkin::cli
