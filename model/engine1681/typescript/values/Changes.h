#pragma once

#include "model/engine1681/typescript/Program.h"

namespace welkin::typescript {

/// What may become of the object or list that a literal makes. Each entry is the code that does it.
struct LiteralChanges {
    const Node* toAnyMember = nullptr;
    std::map<std::string, const Node*> byKey;
    const Node* handedTo = nullptr; ///< A function whose code Welkin cannot see.
};

struct Changes {
    std::unordered_map<const Node*, LiteralChanges> byLiteral;
    std::optional<Span> notFollowedAt; ///< Where the search had to give up, if it did.
};

/// Finds every object and list of the files `owners` that some code of the program may change, whenever that code runs.
Changes findChanges(Program& program, const std::set<FileId>& owners);

} // namespace welkin::typescript
