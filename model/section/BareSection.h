#pragma once

#include "model/section/SectionDocument.h"

namespace welkin::section {

/// The inside of one weather section, as a `.welkin` file keeps it in a string. It can never include.
class BareSection final : public SectionDocument {
public:
    explicit BareSection(std::string_view text);

    std::string_view text() const { return sources().bytes(FileId::Root); }

    const WordBlock* lastSection() const override { return &m_block; }
    bool canAppendTo(const WordBlock& /*block*/) const override { return true; }
    Patch newSection(const std::vector<std::string>& entries) const override;

private:
    DocumentContents read(Sources& sources) override;

    WordBlock m_block;
};

using SectionEdit = std::function<Outcome(BareSection&)>;

} // namespace welkin::section
