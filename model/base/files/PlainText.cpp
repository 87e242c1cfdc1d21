#include "model/base/files/PlainText.h"

#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/text/Lines.h"

namespace welkin {

Outcome checkIsPlainText(std::string_view bytes, FileId file) {
    const std::size_t zero = bytes.find('\0');
    const bool everyOtherIsZero = zero < 2 && bytes.size() >= 4 && bytes[zero + 1] != 0 && bytes[zero + 2] == 0;
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") || everyOtherIsZero)
        return refuse(FileCode::Utf16Text, {}, {file});
    if (zero != std::string_view::npos) return refuse(FileCode::BinaryFile, {}, {file, zero, zero + 1});
    return {};
}

std::optional<Diagnostic> unmarkedUtf8In(const Sources& sources) {
    const Encoding encoding = sources[FileId::Root].encoding;
    const std::string_view bytes = sources.bytes(FileId::Root);
    if (encoding == Encoding::Utf8 || !sources.isMisread(FileId::Root) || lines::markLength(bytes) > 0)
        return std::nullopt;
    const std::size_t first = firstNonAscii(bytes);
    return Diagnostic{
        FileCode::UnmarkedUtf8, {FileId::Root, first, first + 2}, {encodingName(encoding)}, {{Span(), "\xEF\xBB\xBF"}}};
}

std::string withPlainSpaces(std::string_view bytes, Encoding encoding) {
    // A scenery without a byte-order mark may hold them in UTF-8 too.
    QByteArray plain = QByteArray(bytes.data(), std::ssize(bytes)).replace("\xC2\xA0", " ");
    if (encoding != Encoding::Utf8) plain.replace('\xA0', ' ');
    return plain.toStdString();
}

} // namespace welkin
