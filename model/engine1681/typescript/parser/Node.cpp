#include "model/engine1681/typescript/parser/Node.h"

#include "model/base/text/Numbers.h"
#include "model/tree/ScriptLexer.h"

namespace welkin::typescript {

const Node& Node::unwrapped() const {
    const Node* inner = this;
    while (inner->is(Kind::Wrapper)) inner = inner->children[0];
    return *inner;
}

std::optional<std::string> Node::key() const {
    if (!text.empty()) return std::string(text);
    if (children.size() < 2) return std::nullopt;
    const Node& written = child(1).unwrapped();
    if (written.is(Kind::String)) return stringOf(written.text);
    const std::optional<double> number = written.is(Kind::Number) ? numberOf(written.text) : std::nullopt;
    return number ? std::optional(javaScriptText(*number)) : std::nullopt;
}

} // namespace welkin::typescript
