#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/files/Disk.h"
#include "model/base/files/Paths.h"
#include "model/project/check/FolderCheck.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <gmock/gmock.h>
#include <grp.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <atomic>
#include <fstream>
#include <thread>

namespace welkin::test {
namespace {

class SavingOnLinux : public testing::Test {
protected:
    static constexpr uid_t owner = 61001;
    static constexpr uid_t colleague = 61002;
    static constexpr gid_t team = 61000;

    struct stat status() const {
        struct stat status {};
        EXPECT_EQ(stat(native.c_str(), &status), 0);
        return status;
    }

    QStringList entries() const { return QDir(folder.path({})).entryList(QDir::Files | QDir::Hidden); }

    void shareWithTeam() const {
        for (const auto& path : {native, native.parent_path()}) {
            ASSERT_EQ(chown(path.c_str(), owner, team), 0);
            ASSERT_EQ(chmod(path.c_str(), 0770), 0);
        }
    }

    Folder folder;
    QString path = folder.write("a.scn", "old\n");
    std::filesystem::path native = nativePath(path);
};

TEST_F(SavingOnLinux, HardLinksAndAttributesStay) {
    const bool hasAttributes = setxattr(native.c_str(), "user.note", "mine", 4, 0) == 0;
    ASSERT_TRUE(replaceFile(path, "old\n", "alone\n"));
    std::filesystem::create_hard_link(native, nativePath(folder.path("b.scn")));
    ASSERT_TRUE(replaceFile(path, "alone\n", "new\n"));
    EXPECT_EQ(folder.read("a.scn"), "new\n");
    EXPECT_EQ(folder.read("b.scn"), "new\n");
    EXPECT_EQ(status().st_nlink, 2);
    EXPECT_EQ(getxattr(native.c_str(), "user.note", nullptr, 0), hasAttributes ? 4 : -1);
    EXPECT_THAT(entries(), testing::ElementsAre("a.scn", "b.scn"));
}

TEST_F(SavingOnLinux, TheOwnerStaysWhenRootOrAColleagueSaves) {
    if (geteuid() != 0) GTEST_SKIP() << "Only root can give a file away.";
    shareWithTeam();
    ASSERT_TRUE(replaceFile(path, "old\n", "root's\n"));
    const auto saveAsColleague = [&] {
        const bool isColleague = setgroups(1, &team) == 0 && setgid(colleague) == 0 && setuid(colleague) == 0;
        _exit(isColleague && replaceFile(path, "root's\n", "colleague's\n") ? 0 : 1);
    };
    EXPECT_EXIT(saveAsColleague(), testing::ExitedWithCode(0), "");
    EXPECT_EQ(folder.read("a.scn"), "colleague's\n");
    EXPECT_EQ(status().st_uid, owner);
    EXPECT_EQ(status().st_gid, team);
    EXPECT_EQ(status().st_mode & ALLPERMS, 0770);
}

TEST_F(SavingOnLinux, ACrashHalfwayLeavesEveryLinkWhole) {
    std::filesystem::create_hard_link(native, nativePath(folder.path("b.scn")));
    const auto crash = [&] {
        const rlimit little{1000, 1000};
        setrlimit(RLIMIT_FSIZE, &little);
        std::ignore = replaceFile(path, "old\n", QByteArray(5000, 'x'));
    };
    EXPECT_EXIT(crash(), testing::KilledBySignal(SIGXFSZ), "");
    EXPECT_EQ(folder.read("a.scn"), "old\n");
    EXPECT_EQ(folder.read("b.scn"), "old\n");
}

TEST_F(SavingOnLinux, NoSaveOrAppendThatSucceedsIsLostToAnother) {
    constexpr int rounds = 60;
    std::atomic<int> saved = 0;
    const auto save = [&] {
        for (int round = 0; round < rounds; ++round) {
            const QByteArray before = readFile(path).value();
            saved += replaceFile(path, before, before + QByteArray::number(gettid()) + " saved\n").has_value();
        }
    };
    const auto append = [&] {
        for (int round = 0; round < rounds; ++round) {
            std::ofstream(native, std::ios::app) << "appended\n";
            std::ignore = writeFile(folder.path("elsewhere"), "to take as long as a save");
        }
    };
    { const std::array workers{std::jthread(save), std::jthread(save), std::jthread(append)}; }
    const QByteArray text = readFile(path).value();
    EXPECT_GT(saved, 0);
    EXPECT_EQ(text.count("saved"), saved);
    EXPECT_EQ(text.count("appended"), rounds);
}

TEST_F(SavingOnLinux, AFileThatAnotherProgramIsWritingIsLeftToIt) {
    std::ofstream other(native, std::ios::app);
    EXPECT_EQ(refusalOf(replaceFile(path, "old\n", "new\n")), FileCode::BeingWritten);
    other << "more\n" << std::flush;
    EXPECT_EQ(folder.read("a.scn"), "old\nmore\n");
}

TEST_F(SavingOnLinux, APipeIsWrittenTo) {
    const std::filesystem::path pipe = nativePath(folder.path("out.png"));
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    std::string received;
    std::jthread reader([&] { std::ifstream(pipe) >> received; });
    EXPECT_TRUE(writeFile(folder.path("out.png"), "picture"));
    reader.join();
    EXPECT_EQ(received, "picture");
    EXPECT_TRUE(std::filesystem::is_fifo(pipe));
}

TEST_F(SavingOnLinux, NamesThatAreNotUtf8AreCheckedAndRepaired) {
    const std::filesystem::path lodz = native.parent_path() / "\xA3\xF3"
                                                              "d\x9F";
    std::filesystem::create_directory(lodz);
    std::ofstream(lodz / "\xBF.scn") << "include mg\xB3.inc end";
    std::ofstream(lodz / "mg\xB3.inc") << "weather metar \"11/10 GRN\" endweather";
    EXPECT_EQ(nativePath(pathFromNative(lodz / "żółć😀")), lodz / "żółć😀");
    EXPECT_EQ(checkFolders({pathFromNative(lodz)}).size(), 1);
    const std::vector<Finding> repaired = checkFolders({folder.path({})}, Repairs::Make);
    ASSERT_EQ(repaired.size(), 1);
    EXPECT_EQ(repaired[0].diagnostic.code, FileCode::Repaired);
    EXPECT_EQ(nativePath(repaired[0].file), lodz / "mg\xB3.inc");
}

} // namespace
} // namespace welkin::test
