#include "model/engine1681/typescript/values/Inputs.h"

#include "model/engine1681/typescript/Engine.h"

#include <QHashFunctions>

namespace welkin::script {

namespace {

enum class Members { Ignored, Included };

std::size_t hashOf(const Literal& value, Members members) {
    std::size_t hash = qHashMulti(0, value.number, std::hash<std::string>()(value.text), value.inputs);
    if (members == Members::Included)
        for (const Literal& child : value.children) hash = qHashMulti(hash, hashOf(child, members));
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

} // namespace

std::size_t inputsOf(const Node& expression, Evaluator& asWritten) {
    return hashOfReads(expression, asWritten, Members::Ignored);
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
    for (const auto& [file, module] : program.modules())
        if (program.sources()[file].editable)
            for (const Module::Write& write : module->writes)
                byKey[write.member->key().value_or("")] += hashOfReads(*write.value, asWritten, Members::Included);
    return byKey;
}

} // namespace welkin::script
