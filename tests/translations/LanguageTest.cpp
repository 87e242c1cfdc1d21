#include "translations/Language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QSettings>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

class Languages : public testing::Test {
protected:
    Languages() {
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_settings.path());
    }

    ~Languages() override {
        qputenv("WELKIN_LANGUAGE", "en");
        language::use(language::english);
    }

    static std::string ours() { return QCoreApplication::translate("Language", "English").toStdString(); }
    static std::string qts() { return QCoreApplication::translate("QPlatformTheme", "Cancel").toStdString(); }

private:
    QTemporaryDir m_settings;
    int m_argumentCount = 0;
    QCoreApplication m_application{m_argumentCount, nullptr};
};

TEST_F(Languages, AreListedUnderTheirOwnNames) {
    language::use("fr");
    std::vector<std::string> listed;
    for (const auto& [code, name] : language::available()) listed.push_back((code + u' ' + name).toStdString());
    EXPECT_THAT(listed, testing::IsSupersetOf({"en English", "fr Français", "pl Polski"}));
}

TEST_F(Languages, ReplaceEachOtherWithQtsOwnWordsAndTheNumbers) {
    for (int round = 0; round < 2; ++round) {
        language::use("pl");
        EXPECT_EQ(ours() + ' ' + qts(), "Polski Anuluj");
        EXPECT_EQ(QLocale().toString(0.5), "0,5");
        language::use("fr");
        EXPECT_EQ(ours() + ' ' + qts(), "Français Annuler");
        language::use("en");
        EXPECT_EQ(ours() + ' ' + qts(), "English Cancel");
        EXPECT_EQ(QLocale().toString(0.5), "0.5");
    }
}

TEST_F(Languages, AChoiceIsKeptAndYieldsToTheEnvironment) {
    language::choose("pl");
    EXPECT_EQ(ours(), "Polski");
    EXPECT_EQ(language::chosen(), "pl");
    for (const auto& [forced, name] : {std::pair("fr_CA.UTF-8", "Français"), std::pair("", "Polski"),
                                       std::pair("de", "Polski"), std::pair("../no such", "Polski")}) {
        qputenv("WELKIN_LANGUAGE", forced);
        language::usePreferred();
        EXPECT_EQ(ours(), name) << forced;
    }
    language::choose({});
    EXPECT_EQ(ours(), "English");
    EXPECT_EQ(QLocale().toString(0.5), "0.5");
}

} // namespace
} // namespace welkin::test
