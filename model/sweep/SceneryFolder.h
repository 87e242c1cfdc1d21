#pragma once

#include <QStringList>

namespace welkin {

/// By its suffix: a `.scn`, which the game loads, as against a file that a scenery includes.
bool isWholeScenery(const QString& path);

/// Where the includes of a scenery file start from. For one that is itself an include, that is the nearest folder
/// around it that holds a scenery or is named `scenery`, or else its own.
QString sceneryFolderOf(const QString& path);

/// The `.scn` files of that folder itself.
QStringList sceneriesIn(const QString& folder);

} // namespace welkin
