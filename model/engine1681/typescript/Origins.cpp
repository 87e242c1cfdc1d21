#include "model/engine1681/typescript/Origins.h"

#include "model/engine1681/typescript/Callee.h"

namespace welkin::typescript {
namespace {

class OriginSearch {
public:
    using Nodes = std::vector<const Node*>;

    explicit OriginSearch(Program& program) : m_program(program) {}

    Nodes originsOf(const Node& expression) {
        const Node& node = expression.unwrapped();
        if (m_steps++ >= mostSteps) return {&node};
        // It adds nothing to what is being found for it already.
        if (!m_open.insert(&node).second) return {};
        const Nodes sources = sourcesOf(node);
        Nodes origins = sources.empty() ? Nodes{&node} : originsOfAll(sources);
        m_open.erase(&node);
        return origins;
    }

    Nodes returnedBy(const Node& function) {
        Nodes returned;
        for (const Node* each : originsOf(function)) {
            if (!each->is(Node::Kind::Function)) return {};
            returned.insert(returned.end(), each->child(0).children.begin(), each->child(0).children.end());
        }
        return returned;
    }

    Nodes originsOfAll(const Nodes& expressions) {
        Nodes origins;
        for (const Node* each : expressions) std::ranges::copy(originsOf(*each), std::back_inserter(origins));
        return origins;
    }

private:
    static constexpr int mostSteps = 200;

    Nodes sourcesOf(const Node& node) {
        if (node.is(Node::Kind::Conditional)) return {node.children[1], node.children[2]};
        if (node.is(Node::Kind::Either) && !node.isClass()) return node.children;
        if (node.is(Node::Kind::Call))
            return readsClock(node) || callsEngine(m_program, node) ? Nodes() : returnedBy(node.child(0));
        const Declaration* meaning = m_program.meaningOf(node);
        if (meaning && !meaning->sources.empty()) return meaning->sources;
        return node.is(Node::Kind::Member) && !node.text.empty() ? valuesOfField(node) : Nodes();
    }

    /// Those of the member's own file. Another file counts only for a member of another object than `this`.
    Nodes valuesOfField(const Node& member) const {
        Nodes values;
        const auto takeFrom = [&](const Module& module) {
            if (const auto found = module.fields.find(member.text); found != module.fields.end())
                values.insert(values.end(), found->second.begin(), found->second.end());
            if (!module.assignedFields.contains(member.text)) return;
            for (const Module::Write& write : module.writes)
                if (write.member->text == member.text && write.member->child(0).is(Node::Kind::This))
                    values.push_back(write.value);
        };
        takeFrom(*m_program.modules().at(member.span.file));
        if (!values.empty() || member.child(0).is(Node::Kind::This)) return values;
        for (const auto& [file, module] : m_program.modules()) takeFrom(*module);
        return values;
    }

    Program& m_program;
    std::set<const Node*> m_open;
    int m_steps = 0;
};

} // namespace

bool readsClock(const Node& node) {
    return node.is(Node::Kind::Call) && node.child(0).is(Node::Kind::Member) && node.child(0).text == "at";
}

std::vector<const Node*> originsOf(Program& program, const Node& expression) {
    return OriginSearch(program).originsOf(expression);
}

std::vector<const Node*> resultsOf(Program& program, const Node& function) {
    OriginSearch search(program);
    return search.originsOfAll(search.returnedBy(function));
}

} // namespace welkin::typescript
