#pragma once

#include "tests/support/Folder.h"

#include <QProcess>
#include <QStandardPaths>

namespace welkin::test {

inline bool hasGit() {
    return !QStandardPaths::findExecutable("git").isEmpty();
}

/// Commits all that the folder holds, and makes it a repository if it is none. The user's own settings play no part.
inline void commitAll(const Folder& folder) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys())
        if (name.startsWith("GIT_")) environment.remove(name);
    environment.insert("GIT_CONFIG_GLOBAL", folder.path("no-such-config"));
    for (const char* arguments :
         {"init -q", "add -A", "-c user.name=Test -c user.email=test@example.com commit -q -m Change"}) {
        QProcess git;
        git.setProcessEnvironment(environment);
        git.setWorkingDirectory(folder.path({}));
        git.start("git", QProcess::splitCommand(QString(arguments)));
        if (!git.waitForFinished(-1) || git.exitCode() != 0)
            throw std::runtime_error(git.readAllStandardError().toStdString());
    }
}

} // namespace welkin::test
