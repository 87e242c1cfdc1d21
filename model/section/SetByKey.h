#pragma once

#include "model/maszyna/Scenery.h"

namespace welkin::scenery {

/// The key is an entry's keyword, `clouds.N` with a part of that layer, `time`, `movelight`, `overcast`, `fogrange` or
/// `keepatmo`.
Outcome setByKey(Scenery& scenery, const QString& key, const QStringList& values);

} // namespace welkin::scenery
