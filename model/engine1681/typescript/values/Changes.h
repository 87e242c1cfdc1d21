#pragma once

#include "model/engine1681/typescript/Program.h"

namespace welkin::typescript {

/// What may become of the object or list that a literal makes. Each entry is the code that does it.
struct LiteralChanges {
    const Node* toAnyMember = nullptr;
    std::map<std::string, const Node*> byKey;
    const Node* handedTo = nullptr; ///< A function whose code Welkin cannot see.
};

/// An assignment to a member of a class or of its instances, or a subclass's own member of that name.
struct MemberChange {
    const Node* type; ///< Null for an object of which nothing is known.
    const Node* cause;
    bool isOverride = false;
};

struct Changes {
    /// A call of one of JavaScript's own functions counts as the literal of what it makes.
    std::unordered_map<const Node*, LiteralChanges> byLiteral;
    std::unordered_map<std::string, std::vector<MemberChange>>
        byMember;                        ///< The empty key is for one that is worked out.
    const Node* notFollowedAt = nullptr; ///< Where the search had to give up, if it did.
    /// By file and index: the nodes that the search has looked at. No other has a part in its result.
    std::vector<std::vector<bool>> seen;
};

/// By its form alone.
bool mayHoldObjects(const Node& node);

/// Finds every object and list of the files `owners` that some code of the program may change, whenever that code runs.
Changes findChanges(Program& program, const std::set<FileId>& owners);

} // namespace welkin::typescript
