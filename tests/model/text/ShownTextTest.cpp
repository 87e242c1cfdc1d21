#include "model/text/ShownText.h"

#include <gtest/gtest.h>

namespace welkin {
namespace {

TEST(ShownText, ConvertsPlacesInBothDirections) {
    ShownText text(Encoding::Windows1250);
    EXPECT_EQ(text.follow("a\xBF\x80z").at(0).utf8, "aż€z");
    EXPECT_EQ(text.positionOf(3), 6);
    EXPECT_EQ(text.positionOf(1), 1);
    EXPECT_EQ(text.offsetOf(7), 4);
    EXPECT_EQ(text.offsetOf(3), 2);
}

TEST(ShownText, AsksOnlyForWhatChangedAndHidesTheMark) {
    ShownText text(Encoding::Utf8);
    EXPECT_EQ(text.follow("\xEF\xBB\xBFhaze 100 \xFF").at(0).utf8, "haze 100 \xFF");
    const auto update = text.follow("\xEF\xBB\xBFhaze 250 \xFF").at(0);
    EXPECT_EQ(std::tuple(update.begin, update.end, update.utf8), std::tuple(5, 7, "25"));
    EXPECT_EQ(text.offsetOf(0), 3);
    EXPECT_TRUE(text.follow("\xEF\xBB\xBFhaze 250 \xFF").empty());
}

TEST(ShownText, LeavesAloneWhatLiesBetweenChangesFarApart) {
    std::string middle;
    for (int index = 0; index < 5000; ++index) middle += std::to_string(index) + '\xBF';
    ShownText text(Encoding::Windows1250);
    std::string shown = text.follow("abc" + middle + "d").at(0).utf8;
    const std::string file = "\xB3" + middle + "\xB3\xB3";
    const std::vector<ShownText::Update> updates = text.follow(file);
    EXPECT_EQ(updates.size(), 2);
    for (const ShownText::Update& each : updates) shown.replace(each.begin, each.end - each.begin, each.utf8);
    EXPECT_TRUE(shown == decode(file, Encoding::Windows1250).toStdString());
}

TEST(ShownText, RefusesWhatTheEncodingWouldChangeOrDrop) {
    const ShownText text(Encoding::Windows1250);
    EXPECT_EQ(text.bytesFor("ż"), "\xBF");
    for (const char* foreign : {"ñ", "a\u200Bb", "\uFF21", "🌧"})
        EXPECT_EQ(text.bytesFor(foreign), std::nullopt) << foreign;
}

} // namespace
} // namespace welkin
