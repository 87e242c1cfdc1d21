#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/diagnostics/codes/LookCodes.h"
#include "model/looks/BuiltInLooks.h"
#include "model/looks/Library.h"
#include "model/looks/LookFile.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

class LookLibrary : public testing::Test {
protected:
    looks::Library read() const { return looks::readLibrary(folder.path("looks")); }

    Result<QString> save(const QString& name, Metres visibility = 700,
                         looks::IfNameIsTaken policy = looks::IfNameIsTaken::Refuse) const {
        return looks::save(folder.path("looks"), name, looks::fileTextOf({.conditions = {.visibility = visibility}}),
                           policy);
    }

    /// The look's name, or else the code of the refusal.
    QString found(const QString& typed) const {
        const Result<Look> look = looks::find(read(), typed);
        return look ? look->name : fromUtf8(nameOf(look.error().code));
    }

    Folder folder;
};

TEST_F(LookLibrary, ForgivesTheSpellingOfANameButNeverGuesses) {
    for (const char* typed : {"Thunderstorm", "THUNDERSTORM", "thunder storm", "thunder"})
        EXPECT_EQ(found(typed), "Thunderstorm");
    EXPECT_EQ(found("valley-fog"), "Valley fog at dawn");
    EXPECT_EQ(found("mares_tails"), "Mares' tails");
    EXPECT_EQ(found("fog"), "Fog");
    for (const char* typed : {"snow", "storm", "th", "", "?", "Rain 2"})
        EXPECT_EQ(found(typed), "no-such-look") << typed;
    EXPECT_THAT(messageOf(looks::find(read(), "hail").error()).toStdString(), testing::HasSubstr("Thunderstorm, "));

    ASSERT_TRUE(save("Mgła o świcie"));
    EXPECT_EQ(found("mgla o swicie"), "Mgła o świcie");
    ASSERT_TRUE(save("Thunderstorm"));
    EXPECT_EQ(looks::find(read(), "thunderstorm")->weather().visibility, 700);
}

TEST_F(LookLibrary, AFileGivesBackEachLookAndIsASoundWelkinFile) {
    for (const Look& look : looks::builtIn()) {
        const QByteArray text = looks::fileTextOf(look.moment);
        EXPECT_EQ(looks::readFileText(text).value(), look.moment) << text.toStdString();
        const auto document = documentOf(text.toStdString(), "a.welkin");
        EXPECT_EQ(meant(*document), look.weather());
        EXPECT_THAT(codesOf(*document), testing::IsEmpty()) << text.toStdString();
    }
}

TEST_F(LookLibrary, OddNamesMakeSafeFilesAndComeBack) {
    const QRegularExpression unsafe(R"([<>:"/\\|?*]|^\.|^(con|nul|com1|lpt²) *\.)",
                                    QRegularExpression::CaseInsensitiveOption);
    for (const char* name : {"../up", "a\\b:c", "<b>bold</b> & \"quoted\"?", "CON", "nul.txt", "Com1", "LPT²",
                             ".hidden", "..", "dots...", "50% cover", "%41", "%2f", "%1 %n", "???", "嵐 ⛈"}) {
        const Result<QString> path = save(name);
        ASSERT_TRUE(path) << name;
        EXPECT_EQ(QFileInfo(*path).path(), folder.path("looks"));
        EXPECT_FALSE(QFileInfo(*path).fileName().contains(unsafe)) << path->toStdString();
        EXPECT_EQ(found(name), name);
    }
    EXPECT_TRUE(save(QString(looks::longestName, u'嵐')));
    for (const QString& name : {QString(), QString(" \t"), QString(looks::longestName + 1, u'a')})
        EXPECT_EQ(save(name).error().code, LookCode::BadLookName);
    EXPECT_EQ(save(" two\nlines ").value(), folder.path("looks/two lines.welkin"));
}

TEST_F(LookLibrary, ReplacesALookOnlyWhenToldTo) {
    const QString path = save("Dusk", 700).value();
    EXPECT_EQ(save("DUSK", 900).error().code, LookCode::LookExists);
    EXPECT_EQ(read().looks.front().weather().visibility, 700);
    EXPECT_EQ(save("DUSK", 900, looks::IfNameIsTaken::Replace).value(), path);
    EXPECT_EQ(read().looks.front().weather().visibility, 900);
    ASSERT_TRUE(looks::remove(path));
    EXPECT_EQ(read().looks, looks::builtIn());
}

TEST_F(LookLibrary, NamesEachBrokenFileAndKeepsTheRest) {
    folder.write("looks/Good.WELKIN", "\xEF\xBB\xBF{\r\n\t\"welkin\": 1,\r\n\t\"sky\": \"VISIBILITY 800\"\r\n}");
    folder.write("looks/notes.txt", "not a look");
    folder.write("looks/._Good.welkin", "what another system leaves behind");
    folder.write("looks/Rain.welkin", "{\n  \"welkin\": 1,\n  \"sky\": \"clouds fluffy 3\"\n}");
    folder.write("looks/cut.welkin", R"({"welkin": 1, "sky": "visi)");
    folder.write("looks/huge.welkin", std::string(2'000'000, ' '));
    folder.write("looks/table.welkin", R"({"welkin": 1})");
    const looks::Library library = read();
    ASSERT_EQ(library.broken.size(), 4U);
    EXPECT_EQ(library.broken[0].position.line, 3U);
    EXPECT_EQ(library.broken[2].reason.code, FileCode::FileTooLarge);
    EXPECT_EQ(library.broken[3].reason.code, LookCode::NotALook);
    EXPECT_EQ(library.looks.size(), looks::builtIn().size() + 1);
    EXPECT_EQ(found("good"), "Good");
    EXPECT_EQ(found("rain"), "broken-look") << "the user meant their own";
    EXPECT_EQ(save("cut").error().code, LookCode::LookExists);
}

} // namespace
} // namespace welkin::test
