#pragma once

#include "model/document/Document.h"

#include <map>

namespace welkin::review {

/// One side of a comparison. Any thread may open it.
struct Version {
    QString name; ///< As the user would type it.
    std::shared_ptr<const Document> document;
    /// Of a revision: its temporary folder, and what the user calls that.
    QString standIn;
    QString standInName;
    /// Of a folder, whose document is its TypeScript: each other whole file that holds weather, by its path there.
    std::map<QString, std::shared_ptr<const Document>> otherFiles;

    /// A path or a message, with the revision named in place of the temporary folder.
    QString shown(QString text) const { return standIn.isEmpty() ? text : text.replace(standIn, standInName); }
};

struct RevisionPath {
    QString revision;
    QString path;

    bool operator==(const RevisionPath&) const = default;
};

/// The two parts of `HEAD~1:route.scn`. Nothing for a plain path, with or without a drive letter.
std::optional<RevisionPath> revisionPathOf(const QString& typed);

bool holdsWeather(const Document& document);

/// A file, a game's folder or `REVISION:PATH`. What is on the disk under that very name comes first.
Result<Version> openVersion(const QString& typed, const Folders& folders = {});

/// With its includes, imports, companion and pictures from that revision. A relative path starts at the top of the
/// repository, as for git, or else at the current folder.
Result<Version> openRevision(const RevisionPath& wanted, Folders folders = {});

/// The text of `file` as if it lay at `path`, among the files there: what git's difftool hands over is a lone copy.
/// A script without weather of its own is read as part of the game in the current folder, and an include as part
/// of the first file that uses it.
Result<Version> openInPlaceOf(const QString& file, const QString& path, const Folders& folders = {});

} // namespace welkin::review
