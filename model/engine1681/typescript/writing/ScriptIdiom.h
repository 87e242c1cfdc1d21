#pragma once

#include "model/document/Idiom.h"

namespace welkin::typescript {

class TypeScriptDocument;

class ScriptIdiom : public Idiom {
public:
    explicit ScriptIdiom(const TypeScriptDocument& document) : m_document(document) {}

    Ways waysToSet(const ValueChain& chain, const Literal& wanted, double slack) const override;
    bool isMadeByCall(const ValueChain& chain) const override;
    Phrase phraseFor(const ValueChain& chain, const Literal& value, Span place, double slack) const override;
    std::vector<Phrase> waysToAdd(const ValueChain& chain, const PathStep& step, const Literal& value, Span place,
                                  double slack) const override;
    std::vector<Rewrite> waysToRename(const ValueChain& chain, const std::string& key) const override;
    Edit typeUpdatesFor(const std::string& oldText, const Literal& value) const override;
    Edit laidOut(const Edit& edit) const override;
    Edit leftoverOf(FileId file, std::string_view removedCode) const override;

private:
    const TypeScriptDocument& m_document;
};

} // namespace welkin::typescript
