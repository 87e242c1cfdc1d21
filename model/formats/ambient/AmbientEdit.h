#pragma once

#include "model/document/Document.h"

namespace welkin::ambient {

/// Writes values in the syntax of one format.
class ValueWriter {
public:
    virtual ~ValueWriter() = default;

    /// Ways to make `old` say `wanted`, the most faithful to its author's style first.
    virtual std::vector<Edit> replacements(const Literal& old, const Literal& wanted) const = 0;
    virtual Patch addition(const Literal& object, const Literal& member) const = 0;
};

/// Typed words as a value: a number, a colour or a name, or a list of them.
Literal literalOf(const QStringList& words, std::string_view key);

/// Sets the value at a path such as `weatherTable.fadeMs`, and returns where it stood.
/// An edit that does not read back, or that brings a new error, is refused.
Result<Span> setByPath(Document& document, const ValueWriter& writer, const QString& path, const QStringList& words);

/// Gives an unfixed value of `objects` one to preview with. `assumption` is `PATH=VALUE`.
Outcome assume(std::vector<Object>& objects, const QString& assumption);

} // namespace welkin::ambient
