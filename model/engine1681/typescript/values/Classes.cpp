#include "model/engine1681/typescript/values/Classes.h"

namespace welkin::typescript {

const Node* Classes::namedBy(const Node& expression) const {
    constexpr int mostAliases = 4;
    const Node* node = &expression.unwrapped();
    for (int steps = 0; steps < mostAliases && !node->isClass(); ++steps) {
        const Declaration* origin = m_program.meaningOf(*node);
        if (!origin || origin->sources.size() != 1) return nullptr;
        node = &origin->sources[0]->unwrapped();
    }
    return node->isClass() ? node : nullptr;
}

std::span<const Node* const> Classes::lineageOf(const Node* type) {
    const auto [entry, isNew] = m_lineages.try_emplace(type);
    if (isNew) entry->second = findLineage(type);
    return entry->second;
}

bool Classes::defines(const Node* type, std::string_view key) {
    return std::ranges::any_of(lineageOf(type), [&](const Node* each) {
        if (m_indexed.insert(each->span.file).second) indexMembers(*m_program.modules().at(each->span.file));
        return m_definedMembers.contains({each, key});
    });
}

bool Classes::areRelated(const Node* one, const Node* other) {
    return std::ranges::count(lineageOf(one), other) + std::ranges::count(lineageOf(other), one) > 0;
}

const Declaration* Classes::memberOf(const Node* type, std::string_view key, bool isStatic) {
    for (const Node* each : lineageOf(type)) {
        const auto& members = m_program.modules().at(each->span.file)->classMembers;
        if (const auto found = members.find({each, key, isStatic}); found != members.end()) return found->second;
    }
    return nullptr;
}

void Classes::indexMembers(const Module& module) {
    for (const auto& [name, values] : module.fields)
        for (const Node* value : values)
            if (const Node* type = module.classOfField(value)) m_definedMembers.emplace(type, name);
    for (const Module::Write& write : module.writes) {
        const Node& owner = write.member->child(0).unwrapped();
        if (owner.is(Node::Kind::This) && !owner.children.empty())
            m_definedMembers.emplace(owner.children[0], write.member->text);
    }
}

std::vector<const Node*> Classes::findLineage(const Node* type) const {
    constexpr std::size_t longest = 16;
    std::vector<const Node*> lineage;
    while (type && lineage.size() < longest) {
        lineage.push_back(type);
        const Node* base = m_program.modules().at(type->span.file)->classes.at(type);
        if (!base || isForeign(*base)) return lineage;
        type = namedBy(*base);
    }
    return {};
}

/// A global or a package's export, such as `Phaser.Scene`.
bool Classes::isForeign(const Node& expression) const {
    const Node* root = &expression.unwrapped();
    while (root->is(Node::Kind::Member)) root = &root->child(0).unwrapped();
    if (!root->is(Node::Kind::Name)) return false;
    if (!root->declaration) return true;
    const Declaration& origin = m_program.originOf(*root->declaration);
    return origin.kind == Declaration::Kind::Import && !m_program.isOwnPath(origin.nameSpan.file, origin.importedFrom);
}

} // namespace welkin::typescript
