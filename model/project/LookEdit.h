#pragma once

#include "model/document/Document.h"
#include "model/looks/Look.h"
#include "model/maszyna/keys/WeatherKey.h"

namespace welkin::looks {

/// Whether `welkin set` takes a look's name for that path: `look`, or `presets.NAME.look`.
bool isLookPath(const QString& path);

/// Replaces the weather that such a path stands for. With `key`, `look` stands for that key of a scenery.
Outcome setByPath(Document& document, const QString& path, const Conditions& weather,
                  const std::optional<scenery::KeyId>& key = std::nullopt);

/// The text of a new file that has a look's weather, and starts in the light of its picture.
/// The format has to hold a sky.
Result<QByteArray> newFileText(const Format& format, const Look& look);

} // namespace welkin::looks
