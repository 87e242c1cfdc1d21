#pragma once

#include "model/base/files/Sources.h"
#include "model/looks/Look.h"

namespace welkin::looks {

/// A file in the user's folder that gives no look.
struct BrokenLook {
    QString path;
    Position position;
    Diagnostic reason;

    /// The reason, with the name of the look.
    Diagnostic warning() const;
};

/// The built-in looks and those in a user's folder, as they were when it was read.
struct Library {
    std::vector<Look> looks; ///< The user's first, by name.
    std::vector<BrokenLook> broken;
};

/// Where the studio and `welkin` keep the user's looks.
QString standardFolder();

tl::expected<Look, BrokenLook> readLook(const QString& path);
/// The folder need not exist.
Library readLibrary(const QString& folder);

/// By its name or its title. Letter case, accents, spaces and punctuation do not count, and the beginning of a name
/// will do if no other begins so. The user's own look wins over a built-in one of that name, even if it is broken.
Result<Look> find(const Library& library, const QString& typed);
/// Whether `typed` is all of that name or title, and not only its beginning.
bool isWholeName(const QString& typed, const Look& look);

enum class IfNameIsTaken { Refuse, Replace };

/// Gives the path of the file. Names that differ only in letter case are the same, as they are on Windows.
Result<QString> save(const QString& folder, const QString& name, const QByteArray& fileText, IfNameIsTaken policy);

Outcome remove(const QString& path);

} // namespace welkin::looks
