#include "editor/shell/help/Manual.h"

#include "model/base/files/Disk.h"

#include <QDir>
#include <QRegularExpression>

namespace welkin::manual {
namespace {

std::vector<Topic> readTopics() {
    static const QRegularExpression headingLine(QStringLiteral("^#+ +(.*)"));
    std::vector<Topic> found;
    for (const QFileInfo& file : QDir(QStringLiteral(":/docs")).entryInfoList({"*.md"})) {
        QString title;
        bool inCode = false;
        for (const QString& line : QString::fromUtf8(readFile(file.filePath()).value()).split(u'\n')) {
            inCode ^= line.startsWith(u"```");
            const QString heading = inCode ? QString() : headingLine.match(line).captured(1).remove(u'`').trimmed();
            if (heading.isEmpty()) continue;
            if (title.isEmpty()) title = heading;
            found.push_back({title, heading, file.fileName() + u'#' + anchorOf(heading)});
        }
    }
    return found;
}

} // namespace

const std::vector<Topic>& topics() {
    static const std::vector<Topic> all = readTopics();
    return all;
}

QUrl urlOf(const QString& link) {
    return QUrl("qrc:/docs/" + link);
}

QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped(QStringLiteral("[^\\w -]"), QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

} // namespace welkin::manual
