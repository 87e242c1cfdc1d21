#pragma once

#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/typescript/parser/Module.h"

namespace welkin::typescript {

/// The engine's type that an annotation such as `Record<string, Grade>` names.
struct DeclaredType {
    std::optional<ambient::Object::Type> type;
    bool isOfWhole = false; ///< As against its parts.
};

/// By the annotation of a declaration, or by its `as` or `satisfies`.
DeclaredType declaredTypeOf(const Declaration& declaration, const Module& module);

/// Which of the engine's objects a value is. Where no type is declared, it must have the engine's keys and the engine's
/// sort of values, since other code may use the same words.
std::optional<ambient::Object::Type> typeOf(const Literal& value, std::optional<ambient::Object::Type> declared);

/// Takes out the members that code may add to a table, a clock or a grade, under keys that the engine never reads.
void dropIgnoredAdditions(ambient::Object& object);

} // namespace welkin::typescript
