#pragma once

#include "model/document/Document.h"

namespace welkin {

/// Stands in for a document while another thread reads that. Its text can be patched, and is never read.
class Snapshot final : public Document {
public:
    Snapshot(const Document& original, DocumentContents contents);

    bool hasSky() const override { return contents().hasSky; }
    bool hasSite() const override { return m_hasSite; }
    bool isReadable() const override { return m_isReadable; }

private:
    DocumentContents read(Sources& /*sources*/) override { return contents(); }

    bool m_hasSite;
    bool m_isReadable;
};

} // namespace welkin
