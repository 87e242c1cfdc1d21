#pragma once

#include "model/document/Document.h"
#include "model/looks/Look.h"

namespace welkin::looks {

/// Whether `welkin set` takes a look's name for that key: `look`, or `presets.NAME.look`.
bool isLookKey(const QString& key);

/// Replaces the weather that such a key stands for.
Outcome setByKey(Document& document, const QString& key, const Conditions& weather);

/// The text of a new file that has a look's weather, and starts in the light of its picture.
/// The format has to hold a sky.
Result<QByteArray> newFileText(const Format& format, const Look& look);

} // namespace welkin::looks
