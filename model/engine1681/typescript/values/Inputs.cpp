#include "model/engine1681/typescript/values/Inputs.h"

#include "model/engine1681/typescript/Callee.h"

#include <QHashFunctions>

namespace welkin::typescript {

namespace {

enum class Members { Ignored, Direct, Included };

std::size_t hashOf(const Literal& value, Members members) {
    std::size_t hash = qHashMulti(0, value.number, std::hash<std::string>()(value.text), value.inputs);
    if (members == Members::Ignored) return hash;
    const Members deeper = members == Members::Direct ? Members::Ignored : members;
    for (const Literal& child : value.children) hash = qHashMulti(hash, hashOf(child, deeper));
    return hash;
}

std::size_t hashOfReads(const Node& expression, Evaluator& asWritten, Members members) {
    constexpr std::size_t mostNodes = 200;
    std::size_t hash = 0;
    std::vector nodes{&expression};
    for (std::size_t index = 0; index < nodes.size() && nodes.size() < mostNodes; ++index) {
        const Node& node = *nodes[index];
        if (node.is(Node::Kind::Function) || node.is(Node::Kind::Argument) || node.is(Node::Kind::This)) continue;
        // What the engine is given is an object of its own.
        if ((node.is(Node::Kind::Call) || node.is(Node::Kind::New)) && callsEngine(asWritten.program(), node)) continue;
        if (const Literal* read = asWritten.constantPart(node))
            hash = qHashMulti(hash, hashOf(*read, members));
        else if (node.children.size() < mostNodes)
            nodes.insert(nodes.end(), node.children.begin() + (node.is(Node::Kind::Assignment) ? 1 : 0),
                         node.children.end());
    }
    return hash;
}

/// How much an expression copies of the objects that it reads. Any other is taken to refer to them.
Members membersCopiedBy(const Node& expression) {
    const Node& node = expression.unwrapped();
    // The rest of a pattern, as in `const { a, ...rest } = b`.
    if (node.is(Node::Kind::Object) && node.children.size() == 1 && node.child(0).is(Node::Kind::Spread))
        return Members::Direct;
    if (!node.is(Node::Kind::Call) || node.children.size() < 2) return Members::Ignored;
    const Node& callee = node.child(0);
    if (callee.isGlobal("structuredClone")) return Members::Included;
    if (!callee.is(Node::Kind::Member)) return Members::Ignored;
    if (callee.child(0).isGlobal("JSON")) return Members::Included;
    const bool fillsNewObject =
        callee.child(0).isGlobal("Object") && callee.text == "assign" && node.child(1).is(Node::Kind::Object);
    return fillsNewObject ? Members::Direct : Members::Ignored;
}

} // namespace

std::size_t inputsOf(const Node& expression, Evaluator& asWritten) {
    return hashOfReads(expression, asWritten, membersCopiedBy(expression));
}

std::size_t inputsOfChange(const Node& cause, Evaluator& asWritten) {
    if (!cause.is(Node::Kind::Call)) return inputsOf(cause, asWritten);
    // The first argument of `Object.assign` and its like is what changes.
    const Node& callee = cause.child(0);
    const bool takesTarget =
        callee.is(Node::Kind::Member) && (callee.child(0).isGlobal("Object") || callee.child(0).isGlobal("Reflect"));
    std::size_t hash = 0;
    for (std::size_t index = takesTarget ? 2 : 1; index < cause.children.size(); ++index)
        hash += hashOfReads(cause.child(index), asWritten, Members::Included);
    return hash;
}

std::map<std::string, std::size_t> inputsOfWrites(Evaluator& asWritten) {
    const Program& program = asWritten.program();
    std::map<std::string, std::size_t> byKey;
    for (const FileId file : std::set(asWritten.files()))
        if (program.sources()[file].editable)
            for (const Module::Write& write : program.modules().at(file)->writes)
                byKey[write.member->key().value_or("")] += hashOfReads(*write.value, asWritten, Members::Included);
    return byKey;
}

} // namespace welkin::typescript
