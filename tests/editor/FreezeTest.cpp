#include "tests/editor/Editing.h"

#include <QCoreApplication>

namespace welkin::test {
namespace {

TEST_F(Editing, NothingEditsSwitchesOrClosesADocumentWhileItIsSaved) {
    open("weather visibility 100 endweather", "other.scn");
    const DocumentId other = session.current().id;
    open("weather visibility 900 endweather");
    const DocumentId saved = session.current().id;
    setVisibility(500);
    setVisibility(600);
    session.undo();
    const std::string before = text();

    const std::vector<std::function<void()>> intrusions{[&] { EXPECT_FALSE(setVisibility(700)); },
                                                        [&] {
                                                            session.type({{FileId::Root}, "// typed\n"});
                                                        },
                                                        [&] { session.undo(); },
                                                        [&] { session.redo(); },
                                                        [&] { session.reload(FileId::Root, "weather endweather"); },
                                                        [&] { session.bringForward(other); },
                                                        [&] { session.close(saved); },
                                                        [&] { session.add(documentOf("")); }};
    for (const auto& intrude : intrusions) {
        const auto runLate = [&](const Document::DiskJob& job) {
            intrude();
            return job();
        };
        ASSERT_TRUE(session.save(FileId::Root, Document::IfChangedOnDisk::Refuse, runLate));
        ASSERT_TRUE(session.saveAs(folder.path("copy.scn"), runLate));
        ASSERT_EQ(session.current().id, saved);
        EXPECT_EQ(session.open().size(), 2);
        EXPECT_EQ(text(), before);
        EXPECT_EQ(folder.read("copy.scn"), before);
        EXPECT_FALSE(session.current().isModified());
    }
    EXPECT_TRUE(setVisibility(700));
}

TEST_F(Editing, WhatIsPutOffRunsOnceAfterTheLastFreeze) {
    int runs = 0;
    QObject owner;
    {
        const Session::Freeze firstFile(session);
        session.whenThawed(&owner, [&] { ++runs; });
        QObject gone;
        session.whenThawed(&gone, [&] { runs += 100; });
    }
    {
        const Session::Freeze secondFile(session);
        QCoreApplication::processEvents();
        EXPECT_EQ(runs, 0);
    }
    QCoreApplication::processEvents();
    EXPECT_EQ(runs, 1);
    { const Session::Freeze nextSave(session); }
    QCoreApplication::processEvents();
    EXPECT_EQ(runs, 1);
}

TEST_F(Editing, AListenerFindsThePlaybackUpToDateThoughItConnectedFirst) {
    std::optional<Playback> late;
    std::vector<Metres> seen;
    const auto look = [&] { seen.push_back(late->moment().conditions.visibility); };
    QObject listener;
    QObject::connect(&session, &Session::replaced, &listener, look);
    QObject::connect(&session, &Session::changed, &listener, look);
    late.emplace(session, [] { return Instant(); });
    open("weather visibility 900 endweather");
    EXPECT_THAT(std::exchange(seen, {}), testing::ElementsAre(900, 900));
    setVisibility(500);
    EXPECT_THAT(seen, testing::ElementsAre(500));
}

TEST_F(Editing, ASwitchOfDocumentBuildsTheTimelineOnce) {
    open("weather visibility 100 endweather", "other.scn");
    const DocumentId other = session.current().id;
    int built = 0;
    QObject listener;
    QObject::connect(&playback, &Playback::worldTimelineChanged, &listener, [&] { ++built; });
    open("weather visibility 900 endweather");
    EXPECT_EQ(built, 1);
    session.bringForward(other);
    EXPECT_EQ(built, 2);
    EXPECT_EQ(shown().visibility, 100);
}

} // namespace
} // namespace welkin::test
