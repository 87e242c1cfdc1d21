#pragma once

#include "model/engine1681/typescript/writing/CodeStyle.h"

#include <QMap>
#include <QVersionNumber>

namespace welkin::typescript {

/// What a project asks of Prettier for one file.
struct PrettierSettings {
    bool isConfigured = false; ///< The project has settings for Prettier, or depends on it.
    bool isIgnored = false;
    QVersionNumber version;         ///< Of the project's Prettier. Null if it names none.
    QMap<QString, QString> options; ///< Under Prettier's names.

    void applyTo(CodeStyle& style) const;
};

/// From the nearest settings above the file, in any of Prettier's forms, and `.editorconfig`. Settings that are code
/// are searched for their literals, and never run.
PrettierSettings prettierSettingsFor(const QString& path);

} // namespace welkin::typescript
