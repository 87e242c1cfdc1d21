#pragma once

#include <QStringList>

namespace welkin {

/// A file that may hold weather.
struct Candidate {
    QString path;
    bool named = false; ///< Asked for by its name, rather than found in a folder.
};

/// The named files, and those of a known format below the named folders, in the order of their names.
/// Hidden folders, `node_modules` and links to folders are not entered.
std::vector<Candidate> candidatesAmong(const QStringList& paths);

} // namespace welkin
