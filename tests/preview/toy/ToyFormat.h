#pragma once

#include "model/document/Format.h"

namespace welkin::toy {

/// The format of no real game: the lines `sight=METRES` and `rain=INTENSITY`, among others that are left alone.
Format toyFormat();

} // namespace welkin::toy
