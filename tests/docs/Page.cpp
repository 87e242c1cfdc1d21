#include "tests/docs/Page.h"

#include "model/base/files/Disk.h"

#include <QDir>
#include <QRegularExpression>

namespace welkin::test {
namespace {

constexpr auto codeSpan = R"((?s)(?<!`)(?|``(.+?)``|`([^`]+)`))";

bool goesOn(const QString& command) {
    const QString bare = QString(command).remove(QRegularExpression(R"("[^"]*"|'[^']*'|(^|\s)#.*)"));
    return bare.endsWith(u'\\') || bare.contains(u'\'') || bare.contains(u'"');
}

} // namespace

QStringList capturesOf(const QString& pattern, const QString& text) {
    QStringList captures;
    for (const auto& match : QRegularExpression(pattern).globalMatch(text)) captures << match.captured(1);
    return captures;
}

QString inProject(const QString& path) {
    return QDir::cleanPath(WELKIN_SOURCES "/" + path);
}

Page::Page(const QString& markdown) {
    QString fence;
    QStringList block;
    for (const QString& line : markdown.split(u'\n')) {
        const QString text = line.trimmed();
        if (!text.startsWith(u"```")) {
            if (fence.isEmpty()) m_prose += line + u'\n';
            if (!fence.isEmpty() && !text.isEmpty()) block << text;
            continue;
        }
        if (fence == u"```sh") addExamples(block);
        fence = fence.isEmpty() ? text : QString();
        block.clear();
    }
}

Page Page::read(const QString& path) {
    return Page(QString::fromUtf8(readFile(inProject(path)).value()));
}

QStringList Page::paths() {
    QStringList all = QDir(inProject({})).entryList({"*.md"});
    for (const char* folder : {"docs/", "docs/dev/"})
        for (const QString& name : QDir(inProject(folder)).entryList({"*.md"})) all << folder + name;
    return all;
}

void Page::addExamples(const QStringList& block) {
    const bool hasPrompts = block.value(0).startsWith(u"$ ");
    bool isOpen = false;
    for (const QString& line : block) {
        if (isOpen)
            m_examples.back().command += u'\n' + line;
        else if (!hasPrompts || line.startsWith(u"$ "))
            m_examples.push_back({line.mid(hasPrompts ? 2 : 0)});
        else
            m_examples.back().shownOutput << line;
        isOpen = goesOn(m_examples.back().command);
    }
}

QString Page::proseWithoutCode() const {
    return QString(m_prose).remove(QRegularExpression(codeSpan));
}

QStringList Page::code() const {
    return capturesOf(codeSpan, m_prose);
}

QStringList Page::links() const {
    return capturesOf(R"(\]\(([^)\s]+)\))", proseWithoutCode());
}

QStringList Page::anchors() const {
    QStringList all;
    for (const QString& heading : capturesOf("(?m)^#+ (.+)$", m_prose)) {
        const QString plain =
            heading.trimmed().toLower().remove(QRegularExpression(R"([^\p{L}\p{N}_ -])")).replace(u' ', u'-');
        QString anchor = plain;
        for (int repeat = 1; all.contains(anchor); ++repeat) anchor = plain + u'-' + QString::number(repeat);
        all << anchor;
    }
    return all;
}

QStringList Page::htmlTags() const {
    return capturesOf(R"((?<!\\)(</?[A-Za-z][A-Za-z0-9]*(?:\s[^<>]*)?/?>))", proseWithoutCode());
}

} // namespace welkin::test
