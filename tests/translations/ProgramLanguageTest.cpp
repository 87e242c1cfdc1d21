#include "tests/support/Folder.h"

#include <QProcess>

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// Runs the real programs as a user would whose system speaks a given language.
class ProgramLanguage : public testing::Test {
protected:
    ProgramLanguage() { folder.write("a.scn", "weather visibility 700 metar 8000 endweather"); }

    void start(QProcess& process, const QString& locale, const QString& commandLine) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("WELKIN_LANGUAGE", forced);
        environment.insert("LC_ALL", locale + ".UTF-8");
        environment.insert("XDG_CONFIG_HOME", folder.path("settings"));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path({}));
        process.setProcessChannelMode(QProcess::MergedChannels);
        const QStringList words = QProcess::splitCommand(commandLine);
        process.start(WELKIN_PROGRAMS "/" + words.front(), words.mid(1));
    }

    std::string outputOf(const QString& locale, const QString& commandLine) const {
        QProcess process;
        start(process, locale, commandLine);
        EXPECT_TRUE(process.waitForFinished(-1));
        return process.readAll().toStdString();
    }

    Folder folder;
    QString forced;
};

TEST_F(ProgramLanguage, AFindingFollowsTheSystemAndKeepsItsShape) {
    for (const auto& [locale, words] :
         {std::pair("pl_PL", "Gra czyta"), std::pair("fr_BE", "Le jeu lit"), std::pair("de_DE", "The game reads")}) {
        EXPECT_THAT(outputOf(locale, "welkin check a.scn"),
                    testing::AllOf(StartsWith(std::string("a.scn:1:24: warning: ") + words),
                                   testing::EndsWith(" [report-after-entries]\n")));
    }
}

TEST_F(ProgramLanguage, TheStoredChoiceOutranksTheSystemAndTheEnvironmentBoth) {
    folder.write("settings/Welkin.conf", "[General]\nlanguage=fr\n");
    EXPECT_THAT(outputOf("pl_PL", "welkin --help"), HasSubstr("Afficher cette aide"));
    forced = "pl";
    EXPECT_THAT(outputOf("fr_FR", "welkin-server --help"), HasSubstr("Wypisz tę pomoc"));
}

TEST_F(ProgramLanguage, JsonIsTheSameInEveryLanguage) {
    for (const QString command : {"check a.scn . gone.scn", "resolve a.scn", "metar 27015KT 3000NDV -RA BKN008"}) {
        const std::string english = outputOf("C", "welkin " + command + " --json");
        EXPECT_THAT(english, HasSubstr("{\""));
        for (const char* locale : {"pl_PL", "fr_FR"})
            EXPECT_EQ(outputOf(locale, "welkin " + command + " --json"), english);
    }
}

TEST_F(ProgramLanguage, FilesAreWrittenTheSameInEveryLanguage) {
    const auto written = [this](const QString& locale) {
        folder.write("a.scn", "weather visibility 700 metar 8000 endweather");
        for (const QString command : {"check --fix a.scn", "set a.scn fognoise 0.25", "convert --force a.scn b.welkin",
                                      "convert --force b.welkin config.lua"})
            outputOf(locale, "welkin " + command);
        return folder.read("a.scn") + folder.read("b.welkin") + folder.read("config.lua");
    };
    const std::string english = written("C");
    EXPECT_THAT(english, testing::AllOf(HasSubstr("fognoise 0.25"), HasSubstr("Open77WeatherConfig")));
    for (const char* locale : {"pl_PL", "fr_FR"}) EXPECT_EQ(written(locale), english);
}

TEST_F(ProgramLanguage, ARunningServerAnswersAndLogsInEnglish) {
    QProcess server;
    start(server, "pl_PL", "welkin-server --listen 127.0.0.1:0");
    server.write("weather.rate 0.5\n");
    QByteArray output;
    while (output.count('\n') < 3 && server.waitForReadyRead(60'000)) output += server.readAll();
    server.kill();
    server.waitForFinished();
    // The log's text is what the wire carries to an admin.
    EXPECT_THAT(output.toStdString(),
                testing::AllOf(HasSubstr("listening on ws://127.0.0.1:"), HasSubstr("Default: rate 0.5")));
}

} // namespace
} // namespace welkin::test
