#include "model/base/text/ShownText.h"

#include "model/base/text/Search.h"

#include <QStringList>

#include <gtest/gtest.h>

#include <random>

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
    for (int index = 0; index < 5000; ++index) middle += std::to_string(index) + "\xBF\n";
    ShownText text(Encoding::Windows1250);
    std::string shown = text.follow("abc" + middle + "d").at(0).utf8;
    const std::string file = "\xB3" + middle + "\xB3\xB3";
    const std::vector<ShownText::Update> updates = text.follow(file);
    EXPECT_EQ(updates.size(), 2);
    for (const ShownText::Update& each : updates) shown.replace(each.begin, each.end - each.begin, each.utf8);
    EXPECT_TRUE(shown == decode(file, Encoding::Windows1250).toStdString());
}

/// Does what a view does with the updates.
struct TextView {
    void follow(std::string_view file) {
        for (const ShownText::Update& each : text.follow(file))
            shown.replace(each.begin, each.end - each.begin, each.utf8);
    }

    ShownText text{Encoding::Windows1250};
    std::string shown;
};

TEST(ShownText, GivesALargeFileOrALargeChangeInSlices) {
    TextView view;
    for (const std::string line : {"one \xBF\r\n", "another\n"}) {
        std::string file = "top\n";
        while (file.size() < 2.5 * ShownText::slice) file += line;
        file += "bottom";
        view.follow(file);
        EXPECT_FALSE(view.text.isWhole());
        EXPECT_LT(view.text.end(), ShownText::slice + 10);
        file.insert(2, "edited meanwhile");
        for (int slices = 0; slices < 3; ++slices) view.follow(file);
        EXPECT_TRUE(view.text.isWhole());
        EXPECT_TRUE(view.shown == decode(file, Encoding::Windows1250).toStdString());
    }
}

TEST(ShownText, FoldsVeryLongLinesAndKeepsEveryPlaceThroughEdits) {
    std::minstd_rand random(1);
    TextView view;
    std::string file;
    for (int edit = 0; edit < 60; ++edit) {
        std::string inserted(edit % 4 == 0 ? 1500 : random() % 9, ' ');
        for (char& byte : inserted) byte = "ab,\xBF\x80"[random() % (edit % 8 == 0 ? 5 : 2) + (edit % 8 == 0 ? 0 : 3)];
        file.replace(random() % (file.size() + 1), random() % 300, inserted);
        view.follow(file);
        ASSERT_EQ(view.text.folds().removedFrom(view.shown, 0), decode(file, Encoding::Windows1250).toStdString());
        ASSERT_TRUE(QByteArrayView(view.shown).isValidUtf8());
        const std::size_t offset = random() % file.size();
        const std::size_t position = view.text.positionOf(offset);
        ASSERT_TRUE(view.shown.substr(position).starts_with(
            decode(file.substr(offset, 1), Encoding::Windows1250).toStdString()));
        view.text.positionOf(random() % file.size());
        ASSERT_EQ(view.text.offsetOf(position), offset);
    }
    for (const QString& row : fromUtf8(view.shown).split(u'\n')) EXPECT_LT(row.size(), SoftBreaks::longestLine);
    EXPECT_FALSE(SoftBreaks::areNeededIn(std::string(SoftBreaks::longestLine, 'a') + '\r' +
                                         std::string(SoftBreaks::longestLine, 'a')));
}

TEST(Search, IgnoresCaseInAnyEncodingAndGoesOnFromTheTop) {
    const std::string_view file = "\xA3\xF3"
                                  "d\x9F i \xB3\xD3"
                                  "D\x8F";
    EXPECT_EQ(findInFile(file, Encoding::Windows1250, "łódź", 1).data(), &file[7]);
    EXPECT_EQ(findInFile(file, Encoding::Windows1250, "łódź", 8).data(), file.data());
    EXPECT_EQ(findInFile("a Łódź", Encoding::Utf8, "łÓ", 99), "Łó");
    for (const char* absent : {"", "雨", "lodz"}) EXPECT_EQ(findInFile(file, Encoding::Windows1250, absent, 0), "");
}

TEST(ShownText, RefusesWhatTheEncodingWouldChangeOrDrop) {
    const ShownText text(Encoding::Windows1250);
    EXPECT_EQ(text.bytesFor("ż"), "\xBF");
    for (const char* foreign : {"ñ", "a\u200Bb", "\uFF21", "🌧"})
        EXPECT_EQ(text.bytesFor(foreign), std::nullopt) << foreign;
}

} // namespace
} // namespace welkin
