#include "model/document/Format.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Lines.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace welkin {

bool Format::holds(ContentKind topic) const {
    return std::ranges::count(topics, topic) > 0;
}

bool Format::hasSuffixOf(const QString& path) const {
    const QString suffix = QFileInfo(path).suffix().toLower();
    return std::ranges::any_of(suffixes, [&](const char* each) { return suffix == each; });
}

Encoding Format::encodingOf(const QByteArray& bytes) const {
    return lines::markLength(viewOf(bytes)) > 0 ? Encoding::Utf8 : unmarkedEncoding;
}

QString Format::displayName() const {
    return QCoreApplication::translate("Format", name);
}

QString Format::patterns() const {
    QStringList all;
    for (const char* suffix : suffixes) all << QStringLiteral("*.") + suffix;
    return all.join(u' ');
}

bool mentionsAny(std::string_view text, std::initializer_list<std::string_view> words) {
    std::string lower = ascii::lowered(text);
    std::erase(lower, '\0');
    return std::ranges::any_of(words, [&](std::string_view word) { return lower.find(word) != std::string::npos; });
}

} // namespace welkin
