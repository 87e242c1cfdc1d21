#include "model/document/Snapshot.h"

namespace welkin {

Snapshot::Snapshot(const Document& original, DocumentContents contents)
    : Document(original, std::move(contents)), m_hasSite(original.hasSite()), m_isReadable(original.isReadable()) {
    leaveReadingTo([] {});
}

} // namespace welkin
