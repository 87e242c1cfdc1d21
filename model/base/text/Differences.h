#pragma once

#include "model/base/text/ChangedStretch.h"

#include <vector>

namespace welkin {

/// The stretches in which two texts differ, in order. Changes that lie far apart are told apart, so that a few edits
/// to a large file come to a few bytes. Ones close together may share a stretch.
std::vector<Difference> differencesBetween(std::string_view before, std::string_view after);

} // namespace welkin
