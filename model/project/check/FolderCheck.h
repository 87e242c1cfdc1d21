#pragma once

#include "model/base/diagnostics/Diagnostic.h"
#include "model/base/files/Sources.h"

namespace welkin {

struct Finding {
    QString file;
    Position position;
    Diagnostic diagnostic;
};

enum class Repairs { Leave, Make };

class Document;
/// Finds what the model cannot, such as a picture that does not decode.
using FurtherCheck = Diagnostics (*)(const Document& document);

/// Checks files and folders. An include is read through the sceneries that use it, and each finding is listed once.
/// Repairs stay inside the named folders and the folders of the named files. What is listed is the files that they
/// have changed, and what they have left.
std::vector<Finding> checkFolders(const QStringList& paths, Repairs repairs = Repairs::Leave,
                                  const QString& gameScenery = {}, FurtherCheck checkFurther = nullptr);

} // namespace welkin
