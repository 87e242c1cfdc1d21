#pragma once

#include "model/engine1681/typescript/Program.h"

namespace welkin::typescript {

/// The program's own classes, and which of them extends which.
class Classes {
public:
    explicit Classes(Program& program) : m_program(program) {}

    /// The class that an expression plainly stands for, or null.
    const Node* namedBy(const Node& expression) const;
    /// A class, and then those of the program that it extends. Empty where they are not known, as with a mixin.
    std::span<const Node* const> lineageOf(const Node* type);
    /// Whether the code of a class, or of one that it extends, gives that member a value.
    bool defines(const Node* type, std::string_view key);
    /// Whether one extends the other, or is it.
    bool areRelated(const Node* one, const Node* other);
    /// The field, method or getter that a class has or inherits. Null if it has none that is known.
    const Declaration* memberOf(const Node* type, std::string_view key, bool isStatic);

private:
    std::vector<const Node*> findLineage(const Node* type) const;
    void indexMembers(const Module& module);
    bool isForeign(const Node& expression) const;

    Program& m_program;
    std::unordered_map<const Node*, std::vector<const Node*>> m_lineages;
    std::set<std::pair<const Node*, std::string_view>> m_definedMembers;
    std::set<FileId> m_indexed;
};

} // namespace welkin::typescript
