#pragma once

#include "model/document/Document.h"

#include <map>
#include <memory>

namespace welkin {

/// The other outcome of an edit that met a shared constant: the one that changes the constant for all its users.
/// It is kept as text, since the edit itself cannot be kept.
class SharedConstantOffer {
public:
    static bool isAbout(const Diagnostic& remark);

    /// Tries `action` that way, in place of its change `made`, and leaves the document as it finds it.
    /// Null if that is refused too.
    static std::unique_ptr<SharedConstantOffer> of(Document& document, const Replacements& made,
                                                   const std::function<Outcome(Document&)>& action);

    /// It holds as long as the document has the text that it has now.
    void holdFor(const Document& document);
    bool holds(const Document& document) const;
    void applyTo(Document& document) const;

private:
    using Texts = std::map<FileId, QByteArray>;

    static Texts textsOf(const Document& document);

    const Document* m_document = nullptr;
    Texts m_offeredOn;
    Texts m_outcome;
    Diagnostics m_remarks;
};

} // namespace welkin
