#include "model/engine1681/typescript/writing/CodeStyle.h"

#include "model/engine1681/typescript/writing/PrettierSettings.h"
#include "model/tree/Dialect.h"
#include "model/tree/Json.h"

#include <QRegularExpression>

namespace welkin::typescript {
namespace {

void learnFromText(CodeStyle& style, const QByteArray& bytes) {
    static const QRegularExpression single(QStringLiteral(R"((?:from|[:=\[,(]) ?')"));
    static const QRegularExpression doubled(QStringLiteral(R"((?:from|[:=\[,(]) ?")"));
    static const QRegularExpression indented(QStringLiteral(R"([{\[(]\r?\n(\t| {1,8})\S)"));
    static const QRegularExpression padded(QStringLiteral(R"(\{ [\w"'])"));
    static const QRegularExpression tight(QStringLiteral(R"((?<!\$)\{[\w"'])"));
    static const QRegularExpression withComma(QStringLiteral(R"(,\s*\n\s*[\]}])"));
    static const QRegularExpression withoutComma(QStringLiteral(R"([\w"'\]}]\s*\n\s*\])"));
    constexpr qsizetype sampleSize = 8192;
    const QString text = QString::fromUtf8(bytes.left(sampleSize));
    style.quote = text.count(doubled) > text.count(single) ? '"' : '\'';
    style.padsBraces = text.count(padded) >= text.count(tight);
    style.hasSemicolons = text.contains(u';') || text.trimmed().isEmpty();
    if (text.count(withoutComma) > text.count(withComma)) style.trailingCommas = CodeStyle::TrailingCommas::None;
    if (const QString indent = indented.match(text).captured(1); !indent.isEmpty()) {
        style.usesTabs = indent == u'\t';
        if (!style.usesTabs) style.tabWidth = indent.size();
    }
}

} // namespace

std::string CodeStyle::quoted(std::string_view text) const {
    if (isJson) return json::quoted(text);
    const char other = quote == '"' ? '\'' : '"';
    return quotedWith(std::ranges::count(text, quote) > std::ranges::count(text, other) ? other : quote, text);
}

std::string CodeStyle::keyText(const std::string& key) const {
    return isPlainName(key) && !isJson ? key : quoted(key);
}

CodeStyle styleOf(const SourceFile& file) {
    CodeStyle style;
    style.isJson = file.path.endsWith(u".json", Qt::CaseInsensitive);
    style.hasTypes =
        !file.path.endsWith(u"js", Qt::CaseInsensitive) && !file.path.endsWith(u".jsx", Qt::CaseInsensitive);
    const PrettierSettings settings = prettierSettingsFor(file.path);
    settings.applyTo(style);
    if (settings.isConfigured && !settings.isIgnored) {

        style.followsPrettier = true;
    } else {

        const CodeStyle usual = style;
        learnFromText(style, file.bytes);
        // Prettier needs no settings, so a file that looks like its work is taken for that.
        style.followsPrettier = !settings.isIgnored && style.indent() == usual.indent() && style.quote == '"' &&
                                style.padsBraces && (style.hasSemicolons || style.isJson);
    }
    if (style.isJson) style.trailingCommas = CodeStyle::TrailingCommas::None;
    return style;
}

} // namespace welkin::typescript
