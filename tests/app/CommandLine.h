#pragma once

#include "tests/support/Folder.h"

#include <QProcess>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace welkin::test {

/// Runs the real `welkin`, without a display, in a folder of its own.
class CommandLine : public testing::Test {
protected:
    struct Answer {
        int status;
        std::string out;
        std::string err;

        nlohmann::json json() const { return nlohmann::json::parse(out); }
    };

    CommandLine() { environment.remove("DISPLAY"); }

    Answer runProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {}) const {
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path({}));
        process.start(program, arguments);
        process.write(input);
        process.closeWriteChannel();
        EXPECT_TRUE(process.waitForFinished(-1));
        EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
        return {process.exitCode(), process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    Answer run(const QString& arguments, const QByteArray& input = {}) const {
        return runProgram(WELKIN_PROGRAM, QProcess::splitCommand(arguments), input);
    }

    Folder folder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
};

} // namespace welkin::test
