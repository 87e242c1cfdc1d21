#include "tests/support/Folder.h"
#include "tests/support/ServerProcess.h"

#include <QScopeGuard>

#include <gtest/gtest.h>
#include <windows.h>

namespace welkin::test {
namespace {

TEST(ServerConsole, CtrlCLetsTheScriptsClearUpAndReleasesTheStateFile) {
    const Folder folder;
    folder.write("arena/open77.lua", "resource 'arena'\nserver_script 'main.lua'");
    folder.write("arena/main.lua", "AddEventHandler('onResourceStop', function(_, reason) print(reason) end)");
    // The server then gets a console of its own, and the key reaches nothing else.
    FreeConsole();
    const QScopeGuard comeBack([] {
        FreeConsole();
        AttachConsole(ATTACH_PARENT_PROCESS);
    });
    SetConsoleCtrlHandler(nullptr, FALSE);
    ServerProcess server({"--state", folder.path("state.json"), "--resource", folder.path("arena")});
    ASSERT_EQ(server.nextLine(), "[arena] started");
    ASSERT_TRUE(AttachConsole(static_cast<DWORD>(server.processId())));
    SetConsoleCtrlHandler(nullptr, TRUE);
    ASSERT_TRUE(GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0));
    EXPECT_EQ(server.nextLine(), "[arena] shutdown");
    ASSERT_TRUE(server.state() == QProcess::NotRunning || server.waitForFinished());
    EXPECT_EQ(server.exitCode(), 0);
    EXPECT_FALSE(QFile::exists(folder.path("state.json.lock")));
}

} // namespace
} // namespace welkin::test
