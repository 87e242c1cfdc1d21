#include "tests/support/Documents.h"
#include "tests/support/Folder.h"
#include "tests/support/Programs.h"
#include "tests/support/ServerProcess.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::HasSubstr;

/// One component, laid out as in its package.
class Installed {
public:
    explicit Installed(QString component) : m_component(std::move(component)) { install(); }

    void install() const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("DESTDIR", root.path({}));
        const Ended ended = runToEnd(
            WELKIN_CMAKE, {"--install", WELKIN_BUILD, "--prefix", "/usr", "--component", m_component}, {}, environment);
        EXPECT_EQ(ended.status, 0) << ended.err;
    }

    /// Its standard output.
    std::string run(const QString& line) const {
        QStringList words = line.split(u' ');
        const QString program = root.path("usr/bin/" + words.takeFirst());
        const Ended ended = runToEnd(program, words, root.path({}));
        EXPECT_EQ(ended.status, 0) << line.toStdString() << '\n' << ended.err;
        return ended.out;
    }

    QSet<QString> files() const {
        QSet<QString> all;
        for (QDirIterator each(root.path({}), QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
            all << QDir(root.path({})).relativeFilePath(each.next());
        return all;
    }

    Folder root;

private:
    QString m_component;
};

QString valueIn(const std::string& settings, const QString& name) {
    return QRegularExpression("(?m)^" + name + "=(.*)$").match(QString::fromStdString(settings)).captured(1);
}

/// What systemd would run, inside the installed tree.
QStringList commandOfUnit(const Folder& root) {
    const std::string unit = root.read("usr/lib/systemd/system/welkin-server.service");
    const std::string settings = root.read(valueIn(unit, "EnvironmentFile").mid(1));
    QString line = valueIn(unit, "ExecStart").replace("%S", "/var/lib");
    for (const auto& variable : QRegularExpression(R"(\$\{?(\w+)\}?)").globalMatch(QString(line)))
        line.replace(variable.captured(), valueIn(settings, variable.captured(1)));
    QDir().mkpath(root.path("var/lib/" + valueIn(unit, "StateDirectory")));
    QStringList words = line.split(u' ', Qt::SkipEmptyParts);
    for (QString& word : words)
        if (word.startsWith(u'/')) word = root.path(word.mid(1));
    return words;
}

TEST(Install, TheStudioWorksAloneAndSharesNoFileWithTheServer) {
    const Installed studio("studio");
    studio.run("welkin check usr/share/welkin/samples");
    studio.run("welkin render usr/share/welkin/samples/summer.scn -o sky.ppm --size 32x18 --quality draft");
    EXPECT_THAT(studio.root.read("sky.ppm"), testing::StartsWith("P6\n32 18\n"));

    const std::string entry = studio.root.read("usr/share/applications/welkin-studio.desktop");
    const QString program = valueIn(entry, "Exec").section(u' ', 0, 0);
    EXPECT_THAT(studio.run(program + " -platform offscreen --version"), HasSubstr("welkin-studio"));
    const QDir home(QFileInfo(QFileInfo(studio.root.path("usr/bin/" + program)).canonicalFilePath()).path());
    EXPECT_TRUE(QFileInfo(home.filePath("welkin-lua")).isExecutable());
    const QSet<QString> files = studio.files();
    EXPECT_TRUE(files.contains("usr/share/icons/hicolor/scalable/apps/" + valueIn(entry, "Icon") + ".svg"));
    EXPECT_TRUE(files.contains("usr/share/doc/welkin-studio/docs/README.md"));
    EXPECT_THAT((files & Installed("server").files()).values(), testing::IsEmpty());
}

TEST(Install, AnAdminWithOnlyTheServerGrantsAKeyAndPinsABucket) {
    const Installed server("server");
    QStringList command = commandOfUnit(server.root);
    const qsizetype address = command.indexOf("--listen") + 1;
    ASSERT_EQ(command[address], "127.0.0.1:11787");
    command[address] = "127.0.0.1:0";
    command << "--resource" << server.root.path("usr/share/welkin-server/open77/night_race");
    const QString program = command.takeFirst();
    ServerProcess process(command, program);
    ASSERT_TRUE(process.url.isValid()) << process.readAllStandardError().toStdString();
    EXPECT_THAT(process.nextLine().toStdString(), HasSubstr("night_race"));

    const QString key = QString::fromStdString(server.run("welkin-admin keygen ops.key")).trimmed();
    const QString pin = "ctl " + process.url.toString() + " --identity ops.key --bucket 9 weather.set fog";
    EXPECT_EQ(runToEnd(server.root.path("usr/bin/welkin-admin"), pin.split(u' '), server.root.path({})).status, 1);

    QString acl = QString::fromStdString(server.root.read("etc/welkin/acl.json"));
    const QString suggested = QRegularExpression(R"(\{ "name".*\})").match(acl).captured().replace("BASE64", key);
    server.root.write("etc/welkin/acl.json", acl.replace("[]", u'[' + suggested + u']').toStdString());
    server.install();
    EXPECT_THAT(server.run("welkin-admin " + pin), HasSubstr("preset=fog"));
    EXPECT_THAT(server.root.read("var/lib/welkin/state.json"), HasSubstr("bucket:9"));
}

TEST(Install, TheServerNeedsNoGuiLibrary) {
    const Installed server("server");
    for (const char* program : {"bin/welkin-admin", "bin/welkin-server", "libexec/welkin-server/welkin-lua"})
        EXPECT_THAT(runToEnd("ldd", {server.root.path("usr/") + program}).out,
                    testing::AllOf(HasSubstr("libQt6Core"),
                                   testing::Not(testing::ContainsRegex("Qt6Gui|libE?GL|libepoxy|libX11"))));
}

} // namespace
} // namespace welkin::test
