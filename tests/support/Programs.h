#pragma once

#include <QEventLoop>
#include <QProcess>

#include <string>

namespace welkin::test {

struct Ended {
    int status; ///< -1 if it crashed or never started.
    std::string out;
    std::string err;
};

/// Runs a program to its end. The event loop goes on meanwhile, so a server in this process can answer it.
inline Ended runToEnd(const QString& program, const QStringList& arguments, const QString& folder = {},
                      const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment()) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(QProcess::nullDevice());
    QEventLoop loop;
    QObject::connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
    process.start(program, arguments);
    if (!process.waitForStarted(-1)) return {-1, {}, process.errorString().toStdString()};
    loop.exec();
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

} // namespace welkin::test
