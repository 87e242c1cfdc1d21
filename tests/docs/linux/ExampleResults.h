#pragma once

#include "tests/support/Programs.h"

#include <QStringList>

#include <functional>
#include <map>

namespace welkin::test {

/// The bytes of each file in a folder, by its path from there.
using FolderContents = std::map<QString, QByteArray>;
FolderContents contentsOf(const QString& folder);

/// An example of the manual that has ended with status 0.
struct ExampleRun {
    QString command;
    QString folder;
    FolderContents before;
    Ended ended;
    /// Runs another command in the same folder.
    std::function<Ended(const QString& command)> run;
};

/// Checks that the example has done what its command is for, as far as the command's own words tell.
void checkResultOf(const ExampleRun& example);

} // namespace welkin::test
