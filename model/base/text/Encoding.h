#pragma once

#include <QString>

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace welkin {

enum class Encoding { Utf8, Windows1250, Windows1252, Latin2 };

inline constexpr std::array encodings{Encoding::Windows1250, Encoding::Utf8, Encoding::Latin2, Encoding::Windows1252};

const char* encodingName(Encoding encoding);

QString decode(std::string_view bytes, Encoding encoding);

/// Nothing if the encoding cannot hold all of `text`.
std::optional<std::string> encode(QStringView text, Encoding encoding);

enum class NonAscii { None, Utf8, SingleBytes };

/// What the characters beyond ASCII are written as. It decides no reading, and only tells when one is wrong.
NonAscii nonAsciiOf(std::string_view bytes);

/// The offset of the first byte beyond ASCII, or the size.
std::size_t firstNonAscii(std::string_view bytes);

/// Without the control characters that could drive the terminal that shows it.
QString printable(QString text);

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

inline QString fromUtf8(std::string_view bytes) {
    return QString::fromUtf8(bytes.data(), static_cast<qsizetype>(bytes.size()));
}

/// Whether a byte of UTF-8 is any but the first of its character.
constexpr bool continuesCharacter(char byte) {
    return (byte & 0xC0) == 0x80;
}

} // namespace welkin
