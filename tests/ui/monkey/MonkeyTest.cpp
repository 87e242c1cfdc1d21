// The monkey works in rounds. Each has a seed, a sample and a process of its own, so that a crash or a hang is reported
// like any other failure, and is replayed by running that round alone.
//
//   WELKIN_MONKEY_EVENTS  how many events in all
//   WELKIN_MONKEY_SEED    that of the first round; each later round takes the next
//   WELKIN_MONKEY_SLOW    if set, every document is read as a large one is, and a round no longer replays exactly
//   WELKIN_MONKEY_ROUND   if set, one round runs in this process and prints all its events, as a debugger needs

#include "tests/ui/monkey/Monkey.h"

#include "editor/shell/files/SampleIncludes.h"
#include "editor/shell/files/Waiting.h"
#include "tests/support/Folder.h"
#include "tests/ui/monkey/UndoCheck.h"

#include <QApplication>
#include <QProcess>
#include <QSemaphore>
#include <QTest>

#include <gtest/gtest.h>

#include <future>
#include <iostream>

namespace welkin::test {
namespace {

constexpr int usualEvents = 900;
constexpr int mostEventsInRound = 1000;
constexpr int silenceOfAHangMs = 120'000;

int numberFromEnvironment(const char* name, int otherwise) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

/// Keeps the render thread from drawing until a promise is given up.
class Blockade final : public RenderClient {
public:
    explicit Blockade(std::future<void> lifted) : m_lifted(std::move(lifted)) {}

    RenderPriority priority() const override { return RenderPriority::Preview; }
    bool work(RenderDevice& /*device*/, const Interrupt& /*interrupt*/) override {
        m_lifted.wait();
        return false;
    }
    void fail(const QString& /*reason*/) override {}

private:
    std::future<void> m_lifted;
};

void runRound(int seed, int events) {
    using namespace std::chrono;
    const Folder folder;
    QStringList paths;
    for (const Sample& sample : samples()) {
        QFile file(":/samples/" + sample.name);
        ASSERT_TRUE(file.open(QIODevice::ReadOnly));
        paths << folder.write("game/" + sample.name, file.readAll().toStdString());
        ASSERT_TRUE(
            bringSampleIncludes(*sampleDocument(sample.name), paths.back(), [](const auto& job) { return job(); }));
    }
    RenderThread renderThread;
    // Pictures would take half the time, so only every fourth round has them.
    std::promise<void> endOfRound;
    if (seed % 4 != 1) renderThread.wake(std::make_shared<Blockade>(endOfRound.get_future()));
    MainWindow window(renderThread, [] { return sys_days(2027y / June / 1); });
    window.setGeometry(40, 40, 1000, 640);
    window.show();
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    window.files().startRecovery(folder.path("recovery"));
    if (qEnvironmentVariableIsSet("WELKIN_MONKEY_SLOW"))
        window.session().readInBackground({}, [&](const Document::DiskJob& job) {
            // Long enough for the window's event loop to run meanwhile.
            return waitFor(&window, {}, [&] {
                QSemaphore turn;
                QMetaObject::invokeMethod(&window, [&] { turn.release(); });
                turn.acquire();
                return job();
            });
        });
    UndoCheck undoCheck(window.session());
    window.files().open(paths.at(seed % paths.size()));

    Monkey(window, folder.path("game"), seed).run(events);
    std::cerr << "undo everything\n";
    undoCheck.verify();
}

/// Empty if all went well, and otherwise what went wrong, with the end of the round's output.
QString failureOfRound(int seed, int events) {
    const Folder home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"TMPDIR", "TMP", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        environment.insert(name, home.path({}));
    environment.insert("WELKIN_MONKEY_ROUND", "1");
    environment.insert("WELKIN_MONKEY_SEED", QString::number(seed));
    environment.insert("WELKIN_MONKEY_EVENTS", QString::number(events));
    QProcess round;
    round.setProcessEnvironment(environment);
    round.setWorkingDirectory(home.path({}));
    round.setProcessChannelMode(QProcess::MergedChannels);
    round.start(QCoreApplication::applicationFilePath(), {"--gtest_filter=MonkeyRun.*", "--gtest_break_on_failure"});
    QByteArray output;
    while (round.waitForReadyRead(silenceOfAHangMs)) output += round.readAll();
    const bool hangs = round.error() == QProcess::Timedout;
    if (hangs) round.kill();
    round.waitForFinished();
    output += round.readAll();
    if (round.exitStatus() == QProcess::NormalExit && round.exitCode() == 0 && output.contains("undo everything"))
        return {};
    constexpr int linesShown = 150;
    return (hangs ? "It hangs after:\n" : "It ends with:\n") + QString::fromUtf8(output).section(u'\n', -linesShown);
}

TEST(MonkeyRun, NothingCrashesOrHangsAndUndoRestoresTheBytes) {
    int seed = numberFromEnvironment("WELKIN_MONKEY_SEED", 1);
    const int events = numberFromEnvironment("WELKIN_MONKEY_EVENTS", usualEvents);
    if (qEnvironmentVariableIsSet("WELKIN_MONKEY_ROUND")) {
        runRound(seed, events);
        return;
    }
    // Even a short run gets to each sample.
    const int inRound = std::clamp(events / static_cast<int>(samples().size()), 1, mostEventsInRound);
    for (int left = events; left > 0; left -= inRound, ++seed) {
        const int count = std::min(left, inRound);
        const QString failure = failureOfRound(seed, count);
        EXPECT_TRUE(failure.isEmpty()) << failure.toStdString()
                                       << "\nTo replay it: WELKIN_MONKEY_ROUND=1 WELKIN_MONKEY_SEED=" << seed
                                       << " WELKIN_MONKEY_EVENTS=" << count << " ui_tests --gtest_filter='MonkeyRun.*'";
        std::cout << "seed " << seed << ": " << count << " events" << std::endl;
    }
}

} // namespace
} // namespace welkin::test
