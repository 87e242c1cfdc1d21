#include "model/formats/script/values/Inputs.h"

#include "model/formats/script/Engine.h"

#include <QHashFunctions>

namespace welkin::script {

std::size_t inputsOf(const Node& expression, Evaluator& asWritten) {
    constexpr std::size_t mostNodes = 200;
    std::size_t hash = 0;
    std::vector nodes{&expression};
    for (std::size_t index = 0; index < nodes.size() && nodes.size() < mostNodes; ++index) {
        const Node& node = *nodes[index];
        if (node.is(Node::Kind::Function) || node.is(Node::Kind::Argument) || node.is(Node::Kind::This)) continue;
        // What the engine is given is an object of its own.
        if ((node.is(Node::Kind::Call) || node.is(Node::Kind::New)) && callsEngine(asWritten.program(), node)) continue;
        if (const Literal* read = asWritten.constantPart(node))
            hash = qHashMulti(hash, read->number, std::hash<std::string>()(read->text), read->inputs);
        else if (node.children.size() < mostNodes)
            nodes.insert(nodes.end(), node.children.begin() + (node.is(Node::Kind::Assignment) ? 1 : 0),
                         node.children.end());
    }
    return hash;
}

std::map<std::string, std::size_t> inputsOfWrites(Evaluator& asWritten) {
    const Program& program = asWritten.program();
    std::map<std::string, std::size_t> byKey;
    for (const auto& [file, module] : program.modules())
        if (program.sources()[file].editable)
            for (const Module::Write& write : module->writes)
                byKey[write.member->key().value_or("")] += inputsOf(*write.value, asWritten);
    return byKey;
}

} // namespace welkin::script
