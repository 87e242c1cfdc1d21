#pragma once

#include "model/engine1681/typescript/writing/CodeStyle.h"

namespace welkin::typescript {

struct ImportedName {
    std::string name;
    std::string from;
    bool isType = false;
};

std::string importStatementOf(const ImportedName& wanted, const CodeStyle& style);
/// Adds the name to the file's import from that path, or else adds such an import. Empty if it is there.
Edit additionOfImport(const Sources& sources, FileId file, const ImportedName& wanted, const CodeStyle& style);
/// Empty unless the name is one of several in an import.
Edit removalFromImport(const Sources& sources, FileId file, std::string_view name);

/// How often `word` stands in `text` as a whole name, in code or not.
std::size_t countOfWord(std::string_view text, std::string_view word);

} // namespace welkin::typescript
