// Runs the steps of the manual's workflow one by one, as GitHub would for a pull request.
#include "model/base/files/Disk.h"
#include "tests/docs/Page.h"
#include "tests/support/Folder.h"
#include "tests/support/Programs.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

#include <map>

namespace welkin::test {
namespace {

class Workflow : public testing::Test {
protected:
    Workflow() {
        // It installs the programs under test in place of the package, if that is where the workflow says.
        m_folder.write("bin/apt-get", "#!/bin/bash\nif [[ ${!#} == *.deb ]]; then\n"
                                      "  test -f \"${!#}\" && ln -sf " WELKIN_PROGRAMS "/welkin \"$HOME/bin\"\nfi\n");
        QFile::setPermissions(m_folder.path("bin/apt-get"), QFile::ReadOwner | QFile::ExeOwner);
        m_environment.insert("PATH", m_folder.path("bin") + ":/usr/bin:/bin");
        m_environment.insert("HOME", m_folder.path({}));
        m_environment.insert("GITHUB_WORKSPACE", m_folder.path("checkout"));
        m_environment.insert("GITHUB_STEP_SUMMARY", m_folder.path("summary"));
        m_environment.insert("FILES", valueIn(m_yaml, "FILES"));
        m_folder.write(".gitconfig", "[user]\nname = Test\nemail = test@localhost\n[init]\ndefaultBranch = main\n");
        m_folder.write("origin/tools/welkin-studio_1_amd64.deb", "");
        m_folder.write("origin/ambient.ts", readFile(inProject("resources/samples/ambient.ts"))->toStdString());
    }

    void atHome(const QString& commands) const {
        const Ended ended = shell("PATH=" WELKIN_PROGRAMS ":$PATH\n" + commands, "origin");
        ASSERT_EQ(ended.status, 0) << ended.out << ended.err;
    }

    /// Gives the names of the steps that failed.
    QStringList runFor(const QString& branch) {
        atHome("git switch --detach main && git merge --no-ff " + branch + " && git branch -f merged && git switch " +
               branch + " && rm -rf ../checkout ../bin/welkin && mkdir ../checkout && : >../summary");
        uploaded.clear();
        QStringList failed;
        for (const QString& step : m_yaml.split("\n      - ").mid(1)) {
            const QString condition = valueIn(step, "if");
            const bool isAfterFailure = condition == u"${{ failure() }}";
            if (condition != u"${{ !cancelled() }}" && isAfterFailure == failed.isEmpty()) continue;
            const QString name = valueIn(step, "name");
            const Ended ended = shell(scriptOf(step), "checkout");
            printed[name] = ended.out + ended.err;
            if (valueIn(step, "uses").contains(u"upload")) uploaded << fromUtf8(ended.out).split(u'\n');
            if (ended.status != 0) failed << name;
        }
        return failed;
    }

    std::string read(const QString& name) const { return m_folder.read(name); }

    std::map<QString, std::string> printed; ///< By step.
    QStringList uploaded;

private:
    /// On its line, or in the block below it.
    static QString valueIn(const QString& yaml, const QString& key) {
        const auto found = QRegularExpression("(?m)^( *)" + key + R"(: (?:\|-?((?:\n\1 .*)+)|(.*)))").match(yaml);
        const QString block = found.captured(2).replace(QRegularExpression("\n +"), "\n");
        return QString(block + found.captured(3)).trimmed();
    }

    static QString scriptOf(const QString& step) {
        const QString action = valueIn(step, "uses").section(u'@', 0, 0);
        if (action == u"actions/checkout")
            return "git clone -b merged --depth " + valueIn(step, "fetch-depth") + " \"file://$HOME/origin\" .";
        if (action == u"actions/upload-artifact")
            return "shopt -s globstar nullglob; printf '%s\\n' " + valueIn(step, "path").remove(u'"');
        if (action == u"github/codeql-action/upload-sarif") return "ls " + valueIn(step, "sarif_file");
        EXPECT_EQ(action, "") << "nothing stands in for this action";
        return valueIn(step, "run");
    }

    Ended shell(const QString& script, const QString& folder) const {
        return runToEnd("bash", {"-e", "-o", "pipefail", "-c", script}, m_folder.path(folder), m_environment);
    }

    Folder m_folder;
    QProcessEnvironment m_environment;
    QString m_yaml = capturesOf("(?s)```yaml\n(.*?)```", QString(*readFile(inProject("docs/ci.md")))).join(QString());
};

TEST_F(Workflow, FailsAPullRequestUntilItsFindingIsAcceptedAndItsPicturesAreKept) {
    using testing::HasSubstr;
    atHome(Page::read("docs/ci.md").examples().front().command + R"(
        git init && git add . && git commit -m Start && git switch -c dusk
        sed -i s/0xe8703c/0x30c060/ ambient.ts
        mkdir maps && echo 'weather visibility 5 endweather' >maps/fog.scn
        git add . && git commit -m 'A green dusk')");
    EXPECT_THAT(runFor("dusk"), testing::ElementsAre("Check", "Compare the kept pictures"));
    EXPECT_THAT(printed["Check"], HasSubstr("::warning file=maps/fog.scn,line=1,"));
    EXPECT_THAT(read("summary"), HasSubstr("30c060"));
    EXPECT_THAT(uploaded, testing::IsSupersetOf({"ambient.ts.golden/changed/village-phase-dusk.old.png",
                                                 "ambient.ts.golden/changed/village-phase-dusk.new.png",
                                                 "ambient.ts.golden/changed/village-phase-dusk.diff.png"}));
    EXPECT_THAT(read("checkout/welkin.sarif"), HasSubstr(R"("uri":"maps/fog.scn")"));

    atHome(R"(sed -i '1i // welkin-accept out-of-range' maps/fog.scn
        welkin golden ambient.ts --update
        git commit -am 'It was meant')");
    EXPECT_THAT(runFor("dusk"), testing::IsEmpty());
    EXPECT_THAT(read("summary"), HasSubstr("30c060"));
}

} // namespace
} // namespace welkin::test
