#include "netsync/resources/host/Dependency.h"

#include "model/base/text/Encoding.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace welkin::scripting {

Dependency Dependency::read(std::string_view text, int line) {
    const QString words = fromUtf8(text).simplified();
    return {words.section(' ', 0, 0).toStdString(), words.section(' ', 1).toStdString(), line};
}

std::optional<bool> Dependency::accepts(std::string_view version) const {
    static const QRegularExpression shape(R"(^(>=|<=|==|=|>|<)(\d+(?:\.\d+){0,2})$)");
    const QVersionNumber given = QVersionNumber::fromString(fromUtf8(version)).normalized();
    bool isAccepted = true;
    for (const QString& constraint : fromUtf8(constraints).split(' ', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch parts = shape.match(constraint);
        if (!parts.hasMatch()) return std::nullopt;
        const int order = QVersionNumber::compare(given, QVersionNumber::fromString(parts.captured(2)).normalized());
        const char relation = order == 0 ? '=' : order < 0 ? '<' : '>';
        if (!parts.captured(1).contains(relation)) isAccepted = false;
    }
    return isAccepted;
}

} // namespace welkin::scripting
