#include "tests/docs/Page.h"
#include "tests/support/Documents.h"
#include "tests/support/Programs.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>

#include <gmock/gmock.h>

#include <map>

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const QStringList codeFolders{"app",       "cmake",   "docs",      "editor", "model",       "netsync",
                              "packaging", "preview", "resources", "tests",  "translations"};

QSet<QString> namesOfAllFiles() {
    QSet<QString> names;
    for (const QString& folder : codeFolders)
        for (QDirIterator files(inProject(folder), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            names << files.nextFileInfo().fileName();
    return names;
}

QString helpOf(const QString& program, const QStringList& command = {}) {
    const Ended run = runToEnd(WELKIN_PROGRAMS "/" + program, command + QStringList{"--help"});
    EXPECT_EQ(run.status, 0) << run.err;
    return QString::fromStdString(run.out);
}

QStringList optionsIn(const QString& text) {
    return capturesOf(R"((?<![\w-])(--[a-z][a-z-]*))", text);
}

/// The options of each command of `welkin`.
std::map<QString, QStringList> optionsByCommand() {
    std::map<QString, QStringList> all;
    for (const QString& command : capturesOf(R"((?m)^  ([a-z]+)  )", helpOf("welkin")))
        all[command] = optionsIn(helpOf("welkin", {command}));
    return all;
}

TEST(Page, TellsProseFromCodeAndJoinsTheLinesOfACommand) {
    const Page page("# The `.welkin` file\n[a](b.md#c) `[d](e) <f>` <br>\n## Day & night\n## Day & night\n"
                    "```sh\n# it's no heading\nwelkin a \\\n  b # it's one\n```\n```lua\nwelkin c\n```\n"
                    "  ```sh\n  $ echo 'x\n  y' | welkin d\n  answer\n  ```\n");
    EXPECT_THAT(page.anchors(), ElementsAre("the-welkin-file", "day--night", "day--night-1"));
    EXPECT_THAT(page.links(), ElementsAre("b.md#c"));
    EXPECT_THAT(page.code(), ElementsAre(".welkin", "[d](e) <f>"));
    EXPECT_THAT(page.htmlTags(), ElementsAre("<br>"));
    ASSERT_EQ(page.examples().size(), 3U);
    EXPECT_EQ(page.examples()[1].command, "welkin a \\\nb # it's one");
    EXPECT_EQ(page.examples()[2].command, "echo 'x\ny' | welkin d");
    EXPECT_THAT(page.examples()[2].shownOutput, ElementsAre("answer"));
}

TEST(Manual, EachLinkLeadsToAFileAndAHeading) {
    QStringList broken;
    for (const QString& path : Page::paths()) {
        for (const QString& link : Page::read(path).links()) {
            if (link.contains(u"://")) continue;
            const QString file = link.section(u'#', 0, 0);
            const QString anchor = link.section(u'#', 1);
            const QString target = file.isEmpty() ? path : QFileInfo(path).path() + u'/' + file;
            if (!QFileInfo::exists(inProject(target)) ||
                (!anchor.isEmpty() && !Page::read(target).anchors().contains(anchor)))
                broken << path + ": " + link;
        }
    }
    EXPECT_THAT(broken, IsEmpty());
}

TEST(Manual, EachFileThatItNamesExists) {
    const QRegularExpression projectPath("^(" + codeFolders.join(u'|') + R"()/[\w./-]*$)");
    const QRegularExpression sourceName(R"(^\w+\.(h|cpp|glsl|frag|vert|cmake)$)");
    const QSet<QString> names = namesOfAllFiles();
    QStringList missing;
    for (const QString& path : Page::paths())
        for (const QString& code : Page::read(path).code())
            if ((code.contains(projectPath) && !QFileInfo::exists(inProject(code))) ||
                (code.contains(sourceName) && !names.contains(code)))
                missing << path + ": " + code;
    EXPECT_THAT(missing, IsEmpty());
}

TEST(Manual, TheContentsListEveryPage) {
    const QStringList listed = Page::read("docs/README.md").links() << "README.md";
    for (const QString& name : QDir(inProject("docs")).entryList({"*.md"}))
        EXPECT_TRUE(listed.contains(name)) << name.toStdString();
}

TEST(Manual, HoldsNoHtmlWhichTheStudioWouldNotShow) {
    for (const QString& path : Page::paths()) EXPECT_THAT(Page::read(path).htmlTags(), IsEmpty()) << path.toStdString();
}

TEST(Manual, HasEveryCommandAndOptionOfTheHelp) {
    const QString reference = Page::read("docs/command-line.md").prose();
    const auto commands = optionsByCommand();
    ASSERT_TRUE(commands.contains("render"));
    QStringList missing;
    for (const auto& [command, options] : commands) {
        const QString section =
            capturesOf(R"((?s)\n## [a-z ]*\b)" + command + R"(\b(.*?)(?:\n## |$))", reference).value(0);
        for (const QString& option : options)
            if (option != u"--help" && !optionsIn(section).contains(option)) missing << command + u' ' + option;
        if (section.isEmpty()) missing << command;
    }
    const QStringList ofServer = optionsIn(Page::read("docs/server.md").prose()) << "--help"
                                                                                 << "--version";
    for (const QString& option : optionsIn(helpOf("welkin-server")))
        if (!ofServer.contains(option)) missing << "welkin-server " + option;
    EXPECT_THAT(missing, IsEmpty());
}

TEST(Manual, ItsProseNamesOnlyRealCommandsAndOptions) {
    const auto commands = optionsByCommand();
    QStringList unknown;
    for (const QString& path : Page::paths()) {
        for (const QString& code : Page::read(path).code()) {
            const QString command = capturesOf(R"(^welkin(?:-admin)?\s([a-z]+))", code).value(0);
            if (command.isEmpty()) continue;
            const auto isReal = [&](const QString& option) { return commands.at(command).contains(option); };
            if (!commands.contains(command) || !std::ranges::all_of(optionsIn(code), isReal))
                unknown << path + ": " + code;
        }
    }
    EXPECT_THAT(unknown, IsEmpty());
}

} // namespace
} // namespace welkin::test
