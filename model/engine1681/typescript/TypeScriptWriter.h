#pragma once

#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/typescript/writing/ImportEdit.h"

namespace welkin::typescript {

/// The statements that export one of the engine's objects, each with its LF, and what they need of the engine.
struct Export {
    std::string code;
    std::optional<ImportedName> needed;
};

/// `value` is as a `.welkin` file has it: for a type of which there are several, an object of them by name.
Export exportOf(const ambient::TypeTraits& type, const std::string& name, const Literal& value, const CodeStyle& style);
/// One of several, on its own.
Export exportOfOne(const ambient::TypeTraits& type, const std::string& name, const Literal& value,
                   const CodeStyle& style);
/// The name by which the reader knows that export again.
std::string exportedNameOf(const ambient::TypeTraits& type);

/// The exports below their imports.
std::string moduleOf(const std::vector<Export>& exports, const CodeStyle& style);

/// A TypeScript module that exports the engine's objects among the members of a `.welkin` file.
std::string writeModule(const Literal& root);

} // namespace welkin::typescript
