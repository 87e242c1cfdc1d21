#include "model/review/Markdown.h"

#include "model/base/text/Encoding.h"
#include "model/review/Diff.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace welkin::review {

QString markdownText(const QString& text) {
    static const QRegularExpression marks(QStringLiteral(R"(([\\`*_\[\]|~$]))"));
    // GitHub finds mentions, issues, emoji and addresses after the escapes are gone, so these are parted invisibly.
    static const QRegularExpression links(QStringLiteral(R"((@|#(?=\d)|:(?=[a-z/+\\-])|\bwww(?=\.)|\bGH(?=-\d)))"),
                                          QRegularExpression::CaseInsensitiveOption);
    QString plain = printable(text).trimmed();
    plain.replace(marks, QStringLiteral(R"(\\1)"));
    return plain.replace(u'&', "&amp;").replace(u'<', "&lt;").replace(u'>', "&gt;").replace(links, R"(\1&#8203;)");
}

QString markdownOf(const Changes& changes, const QString& beforeName, const QString& afterName) {
    // GitHub refuses a comment of more than 65,536 characters.
    constexpr qsizetype longest = 60'000;
    QString text = "#### " + markdownText(beforeName) + " → " + markdownText(afterName) + "\n\n";
    if (meanTheSame(changes))
        text += QCoreApplication::translate("Changes", "No change in meaning.") + (changes.empty() ? "\n" : "\n\n");
    for (auto each = changes.begin(); each != changes.end(); ++each) {
        const QString item = "- **" + markdownText(each->subject) + "**: " + markdownText(each->text) + u'\n';
        if (text.size() + item.size() > longest)
            return text + "- " +
                   QCoreApplication::translate("Changes", "and %n more", nullptr,
                                               static_cast<int>(changes.end() - each)) +
                   u'\n';
        text += item;
    }
    return text;
}

} // namespace welkin::review
