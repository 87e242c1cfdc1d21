#include "model/text/Encoding.h"

#include <QStringConverter>

namespace welkin {

const char* encodingName(Encoding encoding) {
    static constexpr std::array names{"UTF-8", "Windows-1250", "Windows-1252", "ISO-8859-2"};
    return names.at(static_cast<std::size_t>(encoding));
}

QString decode(std::string_view bytes, Encoding encoding) {
    QStringDecoder decoder(encodingName(encoding), QStringDecoder::Flag::Stateless);
    return decoder(QByteArrayView(bytes));
}

std::optional<std::string> encode(QStringView text, Encoding encoding) {
    QStringEncoder encoder(encodingName(encoding));
    const QByteArray bytes = encoder(text);
    if (encoder.hasError()) return std::nullopt;
    return bytes.toStdString();
}

} // namespace welkin
