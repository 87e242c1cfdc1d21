#pragma once

#include "model/engine1681/typescript/Program.h"

namespace welkin::typescript {

/// Finds the definitions that some code uses, also from within functions that cannot be worked out.
/// It is valid until the program changes.
class CodeBehind {
public:
    explicit CodeBehind(Program& program) : m_program(program) {}

    /// The nearest first.
    std::vector<Span> at(Span place);

private:
    /// Its names and members, in the order of the text.
    const std::vector<const Node*>& namesIn(FileId file);
    std::vector<const Node*> definitionsOf(const Node& name);

    Program& m_program;
    std::map<FileId, std::vector<const Node*>> m_names;
};

} // namespace welkin::typescript
