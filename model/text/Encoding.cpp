#include "model/text/Encoding.h"

#include <QStringConverter>

#include <algorithm>

namespace welkin {

const char* encodingName(Encoding encoding) {
    static constexpr std::array names{"UTF-8", "Windows-1250", "Windows-1252", "ISO-8859-2"};
    return names.at(static_cast<std::size_t>(encoding));
}

QString decode(std::string_view bytes, Encoding encoding) {
    // Setting a decoder up takes longer than decoding a word does.
    if (std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; }))
        return QString::fromLatin1(QByteArrayView(bytes));
    QStringDecoder decoder(encodingName(encoding), QStringDecoder::Flag::Stateless);
    return decoder(QByteArrayView(bytes));
}

std::optional<std::string> encode(QStringView text, Encoding encoding) {
    QStringEncoder encoder(encodingName(encoding));
    const QByteArray bytes = encoder(text);
    if (encoder.hasError()) return std::nullopt;
    return bytes.toStdString();
}

QString printable(QString text) {
    std::ranges::replace_if(
        text, [](QChar each) { return each.category() == QChar::Other_Control; }, QChar::ReplacementCharacter);
    return text;
}

} // namespace welkin
