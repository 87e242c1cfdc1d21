#pragma once

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <gmock/gmock.h>

namespace welkin::test {

/// A session and its timeline, with no window.
class Editing : public testing::Test {
protected:
    static constexpr Date today{std::chrono::year(2027) / 6 / 1};

    void open(std::string_view bytes, const QString& name = "route.scn") { session.add(folder.open(bytes, name)); }
    std::string text() const { return textOf(session.document()); }
    Conditions shown() const { return playback.moment().conditions; }
    bool setVisibility(Metres metres) {
        return session.changeWeather("Visibility", [=](Conditions& weather) { weather.visibility = metres; });
    }

    Folder folder;
    Session session{documentOf("")};
    Playback playback{session, [] { return Instant(today.time_since_epoch()); }};
};

} // namespace welkin::test
