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

/// Whether the file only shares a suffix with one of our formats, as a translation or a video named `.ts` does.
bool isNamesake(const QString& path);

/// Whether the text has any of the words that a file about weather would have.
bool mentionsWeather(std::string_view text);

} // namespace welkin
