#include "model/text/ShownText.h"

#include <gtest/gtest.h>

namespace welkin {
namespace {

TEST(ShownText, ConvertsPlacesInBothDirections) {
    ShownText text(Encoding::Windows1250);
    EXPECT_EQ(text.follow("a\xBF\x80z")->utf8, "aż€z");
    EXPECT_EQ(text.positionOf(3), 6);
    EXPECT_EQ(text.positionOf(1), 1);
    EXPECT_EQ(text.offsetOf(7), 4);
    EXPECT_EQ(text.offsetOf(3), 2);
}

TEST(ShownText, AsksOnlyForWhatChangedAndHidesTheMark) {
    ShownText text(Encoding::Utf8);
    EXPECT_EQ(text.follow("\xEF\xBB\xBFhaze 100 \xFF")->utf8, "haze 100 \xFF");
    const auto update = text.follow("\xEF\xBB\xBFhaze 250 \xFF");
    EXPECT_EQ(std::tuple(update->begin, update->end, update->utf8), std::tuple(5, 7, "25"));
    EXPECT_EQ(text.offsetOf(0), 3);
    EXPECT_FALSE(text.follow("\xEF\xBB\xBFhaze 250 \xFF"));
}

TEST(ShownText, RefusesWhatTheEncodingWouldChangeOrDrop) {
    const ShownText text(Encoding::Windows1250);
    EXPECT_EQ(text.bytesFor("ż"), "\xBF");
    for (const char* foreign : {"ñ", "a\u200Bb", "\uFF21", "🌧"})
        EXPECT_EQ(text.bytesFor(foreign), std::nullopt) << foreign;
}

} // namespace
} // namespace welkin
