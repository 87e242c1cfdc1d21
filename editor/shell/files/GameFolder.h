#pragma once

#include "model/document/Folders.h"

#include <QSettings>

namespace welkin {

/// Where the game is installed differs from computer to computer, so it is a setting and no part of a file.
inline constexpr auto gameSceneryKey = "files/gameScenery";

inline Folders chosenFolders() {
    return {QSettings().value(gameSceneryKey).toString()};
}

} // namespace welkin
