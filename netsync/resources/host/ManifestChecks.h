#pragma once

#include "netsync/resources/host/Manifest.h"

namespace welkin::scripting {

/// Adds a warning for each thing in the manifest that Open77 would refuse or do otherwise, and that runs here.
void checkManifest(Manifest& manifest, const QString& folderName, const QString& folder);

} // namespace welkin::scripting
