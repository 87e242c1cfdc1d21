#include "editor/core/Session.h"
#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/maszyna/MissingIncludes.h"
#include "model/project/welkin/WelkinFormat.h"
#include "tests/editor/Editing.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <QThread>

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view hazyScenery = "weather visibility 900 endweather";

/// Each reading on another thread lasts until the test lets it end.
class SlowReading : public Editing {
protected:
    void SetUp() override {
        gate.tryAcquire(gate.available());
        session.readInBackground({}, [this](const Document::DiskJob& job) {
            whileWaiting();
            gate.release();
            return job();
        });
        QObject::connect(&session, &Session::remarked, [this](const Diagnostic& each) { told.push_back(each.code); });
    }

    void TearDown() override { session.awaitReading(); }

    void openSlow(std::string_view bytes, const QString& name = "route.scn") {
        const QString path = folder.write(name, bytes);
        const Format& format = *formatOf(path);
        session.add(format.construct({format, path, QByteArray(bytes.data(), std::ssize(bytes)), {}, readPartsSlowly}));
    }

    void type(std::string_view old, const std::string& typed) {
        const std::size_t at = text().find(old);
        session.type({{FileId::Root, at, at + old.size()}, typed});
    }

    static void readPartsSlowly(const Document& document, DocumentContents& contents, Diagnostics& findings) {
        if (QThread::currentThread() != qApp->thread()) gate.acquire();
        readWelkinParts(document, contents, findings);
    }

    static inline QSemaphore gate{0};
    std::function<void()> whileWaiting = [] {};
    std::vector<Code> told;
};

TEST_F(SlowReading, TypingGoesOnAndThePictureCatchesUp) {
    openSlow(hazyScenery);
    type("900", "800");
    type("800", "7000");
    EXPECT_EQ(text(), "weather visibility 7000 endweather");
    EXPECT_EQ(shown().visibility, 900);
    gate.release(2);
    while (session.isReading()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    EXPECT_EQ(shown().visibility, 7000);
    EXPECT_EQ(text(), "weather visibility 7000 endweather");
}

TEST_F(SlowReading, UndoWorksBeforeDuringAndAfterIt) {
    openSlow(hazyScenery);
    ASSERT_TRUE(setVisibility(500));
    type("weather", "\nweather");
    type("500", "60");
    session.undo();
    session.awaitReading();
    EXPECT_EQ(text(), "\nweather visibility 500 endweather");
    ASSERT_TRUE(setVisibility(400));
    for (int step = 0; step < 3; ++step) session.undo();
    session.awaitReading();
    EXPECT_EQ(text(), hazyScenery);
    EXPECT_EQ(shown().visibility, 900);
    EXPECT_FALSE(session.current().isModified());
}

TEST_F(SlowReading, AnEditOfAnUnreadTextIsRefusedAndTheProblemsSayWhy) {
    openSlow(hazyScenery);
    type("900", "800");
    EXPECT_FALSE(setVisibility(500));
    EXPECT_THAT(told, ElementsAre(FileCode::StillReading));
    EXPECT_THAT(session.contents().diagnostics, ElementsAre(testing::Field(&Diagnostic::code, FileCode::StillReading)));
    session.awaitReading();
    EXPECT_EQ(text(), "weather visibility 800 endweather");
    EXPECT_THAT(session.contents().diagnostics, IsEmpty());
}

TEST_F(SlowReading, AnEditWaitsWhereOnlyTheIncludesAreLookedFor) {
    openSlow(hazyScenery);
    session.readAgain([](Document& document) { document.setEncoding(FileId::Root, Encoding::Utf8); });
    ASSERT_TRUE(session.isReading());
    EXPECT_TRUE(setVisibility(500));
    EXPECT_EQ(shown().visibility, 500);
}

TEST_F(SlowReading, DuringAnEditTheFindingsStayThoseThatThePanelsWereToldOf) {
    openSlow(std::string(hazyScenery) + " include late.inc end");
    const Diagnostics known = session.contents().diagnostics;
    folder.write("late.inc", "");
    session.readAgain(scenery::lookForMissingIncludes);
    whileWaiting = [&] { EXPECT_TRUE(session.contents().diagnostics == known); };
    EXPECT_TRUE(setVisibility(500));
    EXPECT_LT(session.contents().diagnostics.size(), known.size());
}

TEST_F(SlowReading, ASaveWritesAllThatWasTyped) {
    openSlow(hazyScenery);
    type("900", "800");
    type("800", "70");
    ASSERT_TRUE(session.save(FileId::Root, Document::IfChangedOnDisk::Refuse, [](const auto& job) { return job(); }));
    EXPECT_EQ(folder.read("route.scn"), "weather visibility 70 endweather");
    EXPECT_FALSE(session.current().isModified());
}

TEST_F(SlowReading, ADocumentThatGoesBehindAnotherKeepsItsText) {
    openSlow(hazyScenery);
    const DocumentId first = session.current().id;
    type("900", "800");
    type("800", "70");
    open(hazyScenery, "other.scn");
    session.bringForward(first);
    EXPECT_EQ(shown().visibility, 70);
}

TEST_F(SlowReading, ADragThatEndsDuringAMoveIsStillOneStep) {
    openSlow(hazyScenery);
    session.beginDrag();
    ASSERT_TRUE(setVisibility(80));
    whileWaiting = [this] {
        EXPECT_EQ(session.contents().meant.conditions.visibility, 80);
        session.endDrag();
    };
    ASSERT_TRUE(setVisibility(12000));
    whileWaiting = [] {};
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    EXPECT_FALSE(session.isDragging());
    EXPECT_EQ(session.history().count(), 1);
    session.undo();
    EXPECT_EQ(text(), hazyScenery);
}

TEST_F(SlowReading, EachMoveOfADragInAScriptStartsFromTheFirstText) {
    const std::string script =
        "const clock = new DayClock({ periodMs: 60 * 60_000, keys: [{ at: 0, color: 0, alpha: 0 }] });";
    openSlow(script, "ambient.ts");
    session.beginDrag();
    for (const char* period : {"1234567", "7200000", "3600000", "1800000"})
        ASSERT_TRUE(session.edit({}, [=](Document& document) { return document.set("clock.periodMs", {period}); }));
    session.endDrag();
    EXPECT_THAT(text(), HasSubstr("periodMs: 30 * 60_000,"));
    session.undo();
    EXPECT_EQ(text(), script);
}

} // namespace
} // namespace welkin::test
