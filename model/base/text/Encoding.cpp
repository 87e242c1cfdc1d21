#include "model/base/text/Encoding.h"

#include <QtCore5Compat/QTextCodec>

#include <algorithm>
#include <cstring>

namespace welkin {
namespace {

/// QTextCodec has tables of its own. QStringConverter knows these encodings only where Qt was built with ICU.
const QTextCodec& codecOf(Encoding encoding) {
    return *QTextCodec::codecForName(encodingName(encoding));
}

} // namespace

const char* encodingName(Encoding encoding) {
    static constexpr std::array names{"UTF-8", "Windows-1250", "Windows-1252", "ISO-8859-2"};
    return names.at(static_cast<std::size_t>(encoding));
}

QString decode(std::string_view bytes, Encoding encoding) {
    // Setting a decoder up takes longer than decoding a word does.
    if (firstNonAscii(bytes) == bytes.size()) return QString::fromLatin1(QByteArrayView(bytes));
    QTextCodec::ConverterState state(QTextCodec::Flag::Stateless);
    return codecOf(encoding).toUnicode(bytes.data(), static_cast<int>(bytes.size()), &state);
}

std::optional<std::string> encode(QStringView text, Encoding encoding) {
    QTextCodec::ConverterState state(QTextCodec::Flag::Stateless);
    const QByteArray bytes = codecOf(encoding).fromUnicode(text.data(), static_cast<int>(text.size()), &state);
    if (state.invalidChars > 0) return std::nullopt;
    return bytes.toStdString();
}

NonAscii nonAsciiOf(std::string_view bytes) {
    bytes.remove_prefix(firstNonAscii(bytes));
    if (bytes.empty()) return NonAscii::None;
    if (!QByteArrayView(bytes).isValidUtf8()) return NonAscii::SingleBytes;
    // Two Polish capitals of Windows-1250, as in PÓŁNOC, can make a rare character of UTF-8. Only a Latin or Russian
    // letter or a sign tells the two apart.
    const auto startsUsualCharacter = [](unsigned char byte) {
        return (byte >= 0xC2 && byte <= 0xC5) || byte == 0xD0 || byte >= 0xE0;
    };
    // A no-break space garbles no letter, and has a finding of its own.
    const auto count = std::ranges::count_if(bytes, startsUsualCharacter);
    return count > QByteArrayView(bytes).count("\xC2\xA0") ? NonAscii::Utf8 : NonAscii::None;
}

std::size_t firstNonAscii(std::string_view bytes) {
    // A word at a time, since a scenery can be many megabytes of ASCII.
    std::size_t at = 0;
    for (std::uint64_t word = 0; at + sizeof word <= bytes.size(); at += sizeof word) {
        std::memcpy(&word, bytes.data() + at, sizeof word);
        if (word & 0x8080808080808080) break;
    }
    while (at < bytes.size() && static_cast<unsigned char>(bytes[at]) < 0x80) ++at;
    return at;
}

QString printable(QString text) {
    std::ranges::replace_if(
        text, [](QChar each) { return each.category() == QChar::Other_Control; }, QChar::ReplacementCharacter);
    return text;
}

} // namespace welkin
