#include "model/maszyna/Atmo.h"

namespace welkin::scenery {

const std::optional<Atmo>& atmoOf(const DocumentContents& contents) {
    return contents.part<std::optional<Atmo>>();
}

void putAtmo(DocumentContents& contents, std::optional<Atmo> atmo) {
    contents.setPart(atmo);
}

std::optional<Legacy> legacyOfAtmo(const DocumentContents& contents) {
    const std::optional<Atmo>& atmo = atmoOf(contents);
    return atmo ? std::optional(atmo->legacy()) : std::nullopt;
}

} // namespace welkin::scenery
