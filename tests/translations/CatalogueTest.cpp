#include "tests/support/Catalogues.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace welkin::test {
namespace {

struct Entry {
    QString source;
    QStringList forms; ///< One, unless it is a plural.
    QString state;     ///< Empty once it is finished; else `unfinished`, `vanished` or `obsolete`.
    bool isPlural = false;
};

/// By context, source text and disambiguation.
using Entries = std::map<std::string, Entry>;

void readMessage(QXmlStreamReader& xml, const QString& context, Entries& entries) {
    Entry entry{.isPlural = xml.attributes().value("numerus") == u"yes"};
    QString comment;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"source") {
            entry.source = xml.readElementText();
        } else if (xml.name() == u"comment") {
            comment = xml.readElementText();
        } else if (xml.name() == u"translation") {
            entry.state = xml.attributes().value("type").toString();
            if (!entry.isPlural) entry.forms << xml.readElementText();
            while (entry.isPlural && xml.readNextStartElement()) entry.forms << xml.readElementText();
        } else {
            EXPECT_NE(xml.name().toString(), "location") << "Locations go stale with each edit of a source.";
            xml.skipCurrentElement();
        }
    }
    entries[QStringList{context, entry.source, comment}.join(u" | ").toStdString()] = entry;
}

Entries entriesOf(const QString& path) {
    QFile file(path);
    EXPECT_TRUE(file.open(QFile::ReadOnly)) << path.toStdString();
    QXmlStreamReader xml(&file);
    Entries entries;
    QString context;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) continue;
        if (xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.name() == u"message")
            readMessage(xml, context, entries);
    }
    EXPECT_FALSE(xml.hasError()) << xml.errorString().toStdString();
    return entries;
}

/// What a translation has to carry over: `%1`, `%L1`, `%n` and the `&` of a mnemonic.
std::set<std::string> marksIn(const QString& text) {
    static const QRegularExpression mark(R"(%L?(\d+|n)|&(?=\p{L}))");
    std::set<std::string> marks;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text)) marks.insert(match.captured().toStdString());
    return marks;
}

class Catalogue : public testing::TestWithParam<std::string> {
protected:
    /// What lupdate finds in the sources now, with this language's number of empty plural forms.
    Entries extracted() {
        const QTemporaryDir folder;
        QStringList arguments = QProcess::splitCommand(u"" WELKIN_EXTRACTION);
        if (code == u"en") arguments << "-pluralonly";
        QProcess lupdate;
        lupdate.setWorkingDirectory(WELKIN_SOURCES);
        lupdate.start(WELKIN_LUPDATE, arguments << "-target-language" << code << "-ts" << folder.filePath("now.ts"));
        EXPECT_TRUE(lupdate.waitForFinished(-1));
        warnings = lupdate.readAllStandardError().toStdString();
        return entriesOf(folder.filePath("now.ts"));
    }

    QString code = QString::fromStdString(GetParam());
    Entries entries = entriesOf(WELKIN_SOURCES "/translations/welkin_" + code + ".ts");
    std::string warnings;
};

INSTANTIATE_TEST_SUITE_P(Each, Catalogue, testing::ValuesIn(catalogueCodes()),
                         [](const auto& each) { return each.param; });

TEST_P(Catalogue, IsFinished) {
    ASSERT_FALSE(entries.empty());
    for (const auto& [name, entry] : entries) {
        EXPECT_EQ(entry.state.toStdString(), "") << name;
        EXPECT_FALSE(entry.forms.isEmpty() || entry.forms.contains(QString())) << name;
    }
}

TEST_P(Catalogue, KeepsEveryPlaceholderAndMnemonic) {
    for (const auto& [name, entry] : entries) {
        for (qsizetype form = 0; form < entry.forms.size(); ++form) {
            std::set<std::string> marks = marksIn(entry.forms[form]);
            // A singular may do without its number.
            if (entry.isPlural && form == 0) marks.insert("%n");
            EXPECT_EQ(marks, marksIn(entry.source)) << name;
        }
    }
}

TEST_P(Catalogue, HasThePluralFormsOfItsLanguage) {
    qsizetype forms = 0;
    for (const auto& [name, entry] : extracted()) forms = std::max(forms, entry.forms.size());
    for (const auto& [name, entry] : entries) {
        EXPECT_EQ(entry.forms.size(), entry.isPlural ? forms : 1) << name;
        EXPECT_FALSE(entry.forms.join(u' ').contains(u"(s)")) << name;
    }
}

TEST_P(Catalogue, HoldsExactlyTheStringsOfTheSources) {
    const Entries wanted = extracted();
    EXPECT_EQ(warnings, "") << "Such a string may be filed under another context than it is looked up in.";
    for (const auto& [name, entry] : wanted)
        EXPECT_TRUE(entries.contains(name)) << "Missing; run `./dev translate`, and translate it: " << name;
    for (const auto& [name, entry] : entries)
        EXPECT_TRUE(wanted.contains(name)) << "Obsolete; run `./dev translate`: " << name;
}

} // namespace
} // namespace welkin::test
