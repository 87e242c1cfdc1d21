// Runs the manual's examples in a shell, a page at a time, as a reader would in a copy of the samples.
#include "netsync/rcon/Password.h"
#include "tests/docs/Page.h"
#include "tests/docs/linux/ExampleResults.h"
#include "tests/standin/StandIn.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"
#include "tests/support/Programs.h"
#include "tests/support/ServerProcess.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

#include <filesystem>

namespace welkin::test {
namespace {

/// `cp` and `openssl` make files for the examples after it.
bool isToBeRun(const Example& example) {
    return example.command.contains(QRegularExpression(R"((^|\| )(\w+=\S+ )*(welkin(-admin|-server)?|cp|openssl) )"));
}

std::vector<std::string> pagesWithExamples() {
    std::vector<std::string> pages;
    for (const QString& path : Page::paths())
        if (std::ranges::any_of(Page::read(path).examples(), isToBeRun)) pages.push_back(path.toStdString());
    return pages;
}

class Examples : public testing::TestWithParam<std::string> {
protected:
    Examples() {
        const auto copy = [this](const QString& from, const QString& to) {
            QDir().mkpath(QFileInfo(m_folder.path(to)).path());
            std::filesystem::copy(inProject(from).toStdString(), m_folder.path(to).toStdString(),
                                  std::filesystem::copy_options::recursive);
        };
        copy("resources/samples", ".");
        copy("resources/samples/summer.scn", "route.scn");
        for (const char* folder : {"resources/samples", "resources/open77"}) copy(folder, folder);
        m_folder.write("acl.json", aclFor(net::Identity::generate().publicKey()));
        m_environment.insert("PATH", WELKIN_PROGRAMS ":" + m_environment.value("PATH"));
        m_environment.insert(rcon::passwordVariable, StandIn::password);
        m_environment.remove("DISPLAY");
    }

    void run(const Example& example) {
        SCOPED_TRACE(example.command.toStdString());
        if (example.command.contains(u"welkin-server ")) {
            serve(example.command);
            return;
        }
        const std::optional<QString> command = withOwnServers(example.command);
        ASSERT_TRUE(command) << "only ws://127.0.0.1:11787 and rcon://127.0.0.1:11782 can be stood in for";
        const auto inShell = [this](const QString& line) {
            return runToEnd("bash", {"-o", "pipefail", "-c", line}, m_folder.path({}), m_environment);
        };
        const FolderContents before = contentsOf(m_folder.path({}));
        const Ended ended = inShell(*command);
        const QString shown = example.shownOutput.join(u'\n');
        const bool showsFailure = shown.contains(QRegularExpression(R"("refusal"|: (warning|error): )"));
        const bool showsChange = command->startsWith(u"welkin diff ") && !shown.isEmpty();
        EXPECT_EQ(ended.status, showsFailure || showsChange ? 1 : 0) << ended.out << ended.err;
        for (const QString& line : example.shownOutput) {
            const QString pattern = QRegularExpression::escape(line).replace("\\…", ".*");
            EXPECT_TRUE(QString::fromStdString(ended.out + ended.err).contains(QRegularExpression(pattern)))
                << line.toStdString() << " is not in\n"
                << ended.out << ended.err;
        }
        if (ended.status == 0 && !command->startsWith(u"cp "))
            checkResultOf({*command, m_folder.path({}), before, ended, inShell});
    }

private:
    /// On a free port of the loopback interface, whatever the example says.
    void serve(QString command) const {
        command.remove(QRegularExpression(R"(\s#.*|\s*&$|--listen[ =]\S+)"));
        command.replace("welkin-server ", "exec welkin-server --listen 127.0.0.1:0 ");
        QProcess server;
        server.setWorkingDirectory(m_folder.path({}));
        server.setProcessEnvironment(m_environment);
        server.start("bash", {"-c", command});
        comesTrue([&] { return server.canReadLine() || server.state() == QProcess::NotRunning; });
        EXPECT_THAT(server.readLine().toStdString(), testing::StartsWith("listening on "))
            << server.readAllStandardError().toStdString();
        server.kill();
        server.waitForFinished();
    }

    /// Nothing if it would dial any other address.
    std::optional<QString> withOwnServers(QString command) {
        for (const QString& address : capturesOf(R"((\w+://\S+))", command)) {
            if (address == u"ws://127.0.0.1:11787")
                command.replace(address, addressOfServer());
            else if (address == u"rcon://127.0.0.1:11782")
                command.replace(address, (m_standIn ? *m_standIn : m_standIn.emplace(StandIn::Setup())).url());
            else
                return std::nullopt;
        }
        return command;
    }

    /// It admits `ops.key`, which is made here unless an example has made it.
    QString addressOfServer() {
        const QString key = m_folder.path("ops.key");
        EXPECT_TRUE(QFileInfo::exists(key) || net::Identity::generate().saveAs(key));
        const QString acl = m_folder.write("acl.json", aclFor(net::Identity::load(key).value().publicKey()));
        if (!m_server) m_server.emplace(QStringList{"--acl", acl});
        return m_server->url.toString();
    }

    Folder m_folder;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    std::optional<ServerProcess> m_server;
    std::optional<StandIn> m_standIn;
};

TEST_P(Examples, Work) {
    const Page page = Page::read(QString::fromStdString(GetParam()));
    for (const Example& example : page.examples())
        if (isToBeRun(example)) run(example);
}

INSTANTIATE_TEST_SUITE_P(Manual, Examples, testing::ValuesIn(pagesWithExamples()), [](const auto& page) {
    return QString::fromStdString(page.param).replace(QRegularExpression(R"(\W)"), "_").toStdString();
});

} // namespace
} // namespace welkin::test
