#pragma once

#include "model/engine1681/typescript/Program.h"

namespace welkin::typescript {

/// The program's own classes, and which of them extends which.
class Classes {
public:
    explicit Classes(Program& program);

    /// The class that an expression plainly stands for, or null.
    const Node* namedBy(const Node& expression) const;
    /// A class, and then those of the program that it extends. Empty where they are not known, as with a mixin.
    std::span<const Node* const> lineageOf(const Node* type) const;
    /// Whether the code of a class, or of one that it extends, gives that member a value.
    bool defines(const Node* type, std::string_view key) const;

private:
    std::vector<const Node*> findLineage(const Node* type) const;
    bool isForeign(const Node& expression) const;

    Program& m_program;
    std::unordered_map<const Node*, std::vector<const Node*>> m_lineages;
    std::set<std::pair<const Node*, std::string_view>> m_definedMembers;
};

} // namespace welkin::typescript
