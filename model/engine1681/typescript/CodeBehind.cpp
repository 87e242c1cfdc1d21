#include "model/engine1681/typescript/CodeBehind.h"

namespace welkin::typescript {
namespace {

std::size_t beginOfNode(const Node* node) {
    return node->span.begin;
}

} // namespace

std::vector<Span> CodeBehind::at(Span place) {
    std::vector<Span> found{place};
    std::set<Span> seen{place};
    for (std::size_t index = 0; index < found.size(); ++index) {
        const Span code = found[index];
        const std::vector<const Node*>& names = namesIn(code.file);
        for (auto name = std::ranges::lower_bound(names, code.begin, {}, beginOfNode);
             name != names.end() && (*name)->span.begin < code.end; ++name)
            for (const Node* definition : definitionsOf(**name))
                if (!code.holds(definition->span) && seen.insert(definition->span).second)
                    found.push_back(definition->span);
    }
    found.erase(found.begin());
    return found;
}

const std::vector<const Node*>& CodeBehind::namesIn(FileId file) {
    const auto [entry, isNew] = m_names.try_emplace(file);
    const auto module = m_program.modules().find(file);
    if (!isNew || module == m_program.modules().end()) return entry->second;
    for (const Node& node : module->second->nodes)
        if (node.declaration || node.is(Node::Kind::Member)) entry->second.push_back(&node);
    std::ranges::stable_sort(entry->second, {}, beginOfNode);
    return entry->second;
}

std::vector<const Node*> CodeBehind::definitionsOf(const Node& name) {
    if (const Declaration* origin = m_program.meaningOf(name)) return origin->sources;
    // A class's member goes by its name alone.
    const auto& fields = m_program.modules().at(name.span.file)->fields;
    const auto field = name.is(Node::Kind::Member) ? fields.find(name.text) : fields.end();
    return field == fields.end() ? std::vector<const Node*>() : field->second;
}

} // namespace welkin::typescript
