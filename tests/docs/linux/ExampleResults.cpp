#include "tests/docs/linux/ExampleResults.h"

#include "model/base/files/Disk.h"
#include "netsync/access/Identity.h"
#include "tests/support/Documents.h"

#include <QDirIterator>
#include <QImage>
#include <QJsonDocument>
#include <QRegularExpression>

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::HasSubstr;

class ResultChecker {
public:
    explicit ResultChecker(const ExampleRun& example) : m_example(example), m_after(contentsOf(example.folder)) {
        const QString call =
            example.command.section(QRegularExpression(R"(\bwelkin(-admin)? )"), 1).section(" #", 0, 0);
        m_words = QProcess::splitCommand(QString(call).replace(u'\'', u'"'));
        for (const auto& [name, bytes] : m_after)
            if (!example.before.contains(name) || example.before.at(name) != bytes) m_written << name;
    }

    void check() const {
        EXPECT_THAT(m_example.ended.err, testing::Not(testing::ContainsRegex(": (warning|error): ")));
        const QString verb = m_words.value(0);
        if (verb == u"set")
            checkSet();
        else if (verb == u"render" || verb == u"sheet")
            checkPictures();
        else if (verb == u"keygen")
            checkKey();
        else if (verb == u"acl")
            checkListedKey();
        else if (verb == u"ctl")
            checkServer();
        else if (verb != u"check")
            checkAnswerOrDocument();
    }

private:
    QString pathOf(const QString& name) const { return QDir(m_example.folder).filePath(name); }

    /// Empty if the command lacks it.
    QString option(const QString& name) const {
        return m_words.contains(name) ? m_words.value(m_words.indexOf(name) + 1) : QString();
    }

    /// The lines of the written files that they did not have before.
    QString newLines() const {
        QString lines;
        for (const QString& name : m_written) {
            const QByteArrayList old =
                m_example.before.contains(name) ? m_example.before.at(name).split('\n') : QByteArrayList();
            for (const QByteArray& line : m_after.at(name).split('\n'))
                if (!old.contains(line)) lines += QString::fromLatin1(line) + u'\n';
        }
        return lines;
    }

    void checkWrittenDocuments() const {
        for (const QString& name : m_written) {
            if (!formatOf(name)) continue;
            const auto document = openDocument(pathOf(name));
            ASSERT_TRUE(document) << name.toStdString();
            for (const Diagnostic& each : (*document)->contents().diagnostics)
                EXPECT_EQ(severityOf(each.code), Severity::Note) << name.toStdString() << ": " << nameOf(each.code);
        }
    }

    void checkSet() const {
        ASSERT_FALSE(m_written.isEmpty()) << "it changes nothing";
        checkWrittenDocuments();
        if (const QString& value = m_words.back(); value.contains(QRegularExpression(R"(^[\d.]+$)"))) {
            const QRegularExpression asNumber(R"((?<![\d.]))" + QRegularExpression::escape(value) + R"((?![\d.]))");
            const QString lines = newLines().remove(QRegularExpression(R"((?<=\d)_(?=\d{3}\b))"));
            EXPECT_TRUE(lines.contains(asNumber)) << "it writes\n" << lines.toStdString();
        }
        EXPECT_EQ(m_example.run(m_example.command).status, 0);
        EXPECT_TRUE(contentsOf(m_example.folder) == m_after) << "a second time, it still finds something to change";
    }

    void checkPictures() const {
        const QString frames = option("--frames");
        if (const QString output = option("-o"); output.endsWith(u".webp")) {
            EXPECT_EQ(m_after.at(output).count("ANMF"), frames.toInt());
            return;
        }
        ASSERT_EQ(m_written.size(), frames.isEmpty() ? 1 : frames.toInt());
        const QImage first(pathOf(m_written.front()));
        ASSERT_FALSE(first.isNull());
        QImage flat = first;
        flat.fill(first.pixelColor(0, 0));
        EXPECT_TRUE(first != flat) << "the picture has one colour";
        if (m_written.size() > 1) {
            EXPECT_TRUE(first != QImage(pathOf(m_written[m_written.size() / 2]))) << "the frames are alike";
        }
        // A sheet's size is that of a tile.
        if (const QString size = option("--size"); !size.isEmpty() && m_words[0] == u"render") {
            EXPECT_EQ(QStringLiteral("%1x%2").arg(first.width()).arg(first.height()), size);
        }
        // Drawn from a saved picture, it is the same again unless an option says otherwise.
        if (const QImage saved(pathOf(m_words[1])); !saved.isNull()) {
            EXPECT_EQ(first == saved, m_words.size() == 4);
        }
    }

    void checkKey() const {
        const auto identity = net::Identity::load(pathOf(m_words[1]));
        ASSERT_TRUE(identity);
        EXPECT_THAT(m_example.ended.out, HasSubstr(identity->publicKey().toBase64().toStdString()));
    }

    void checkListedKey() const {
        QByteArray key = m_words.value(4).toUtf8();
        if (const auto made = QRegularExpression(R"(keygen (\S+)\))").match(key); made.hasMatch())
            key = net::Identity::load(pathOf(made.captured(1))).value().publicKey().toBase64();
        EXPECT_THAT(newLines().toStdString(), HasSubstr(key.toStdString()));
    }

    /// Asks the server afterwards what that scope has now.
    void checkServer() const {
        ASSERT_NE(m_example.ended.out, "");
        const qsizetype setter = m_words.indexOf(QRegularExpression(R"(weather(\.time)?\.set)"));
        if (setter < 0) return;
        const Ended status = m_example.run(m_example.command.section(m_words[setter], 0, 0) + "weather.status");
        // A clock runs on meanwhile, so only its hour counts.
        const QString value = m_words[setter + 1].section(u':', 0, 0, QString::SectionIncludeTrailingSep);
        EXPECT_THAT(status.out, HasSubstr(value.toStdString()));
    }

    void checkAnswerOrDocument() const {
        const QString answer = QString::fromStdString(m_example.ended.out);
        ASSERT_TRUE(!answer.isEmpty() || !m_written.isEmpty()) << "it neither answers nor writes";
        checkWrittenDocuments();
        if (m_words[0] == u"find") {
            EXPECT_FALSE(answer.contains(QRegularExpression(R"("never":true|(?i:never)\b(?!"))")))
                << m_example.ended.out;
        }
        if (!m_words.contains("--json")) return;
        for (const QString& line : answer.split(u'\n', Qt::SkipEmptyParts))
            EXPECT_TRUE(QJsonDocument::fromJson(line.toUtf8()).isObject()) << line.toStdString();
    }

    const ExampleRun& m_example;
    FolderContents m_after;
    QStringList m_words; ///< After the program's name.
    QStringList m_written;
};

} // namespace

FolderContents contentsOf(const QString& folder) {
    FolderContents contents;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        contents[QDir(folder).relativeFilePath(path)] = readFile(path).value();
    }
    return contents;
}

void checkResultOf(const ExampleRun& example) {
    ResultChecker(example).check();
}

} // namespace welkin::test
