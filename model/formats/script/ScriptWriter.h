#pragma once

#include "model/formats/ambient/AmbientEdit.h"

namespace welkin::script {

/// Writes values into TypeScript as its author would: hex stays hex, and `12 * 60_000` keeps its shape where it can.
class ScriptWriter : public ambient::ValueWriter {
public:
    explicit ScriptWriter(const Document& document) : m_document(document) {}

    std::vector<Edit> replacements(const Literal& old, const Literal& wanted) const override;
    Patch addition(const Literal& object, const Literal& member) const override;

private:
    std::string inStyleOf(Span old, const Literal& wanted) const;
    std::optional<Patch> rescaled(const Literal& old, double wanted) const;
    Edit unionsFor(const Literal& old, const Literal& wanted) const;

    const Document& m_document;
};

} // namespace welkin::script
