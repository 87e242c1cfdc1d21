#include "model/engine1681/typescript/parser/Scopes.h"

namespace welkin::typescript {

Scopes::Inner::Inner(Scopes& scopes, Kind kind, const Node* function) : m_scopes(scopes) {
    Scope* outer = scopes.m_current;
    scopes.m_current = &scopes.m_all.emplace_back(Scope{kind, outer, function ? function : outer->function});
}

Scopes::Scopes(Module& module) : m_module(module), m_current(&m_all.emplace_back(Scope{Kind::Function, nullptr})) {}

Declaration& Scopes::declare(Declaration::Kind kind, std::string_view name, Span span) {
    return declareIn(*m_current, kind, name, span);
}

Declaration& Scopes::declareVar(std::string_view name, Span span) {
    Scope* scope = m_current;
    while (scope->kind != Kind::Function) scope = scope->outer;
    Declaration& declaration = declareIn(*scope, Declaration::Kind::Variable, name, span);
    declaration.isVar = true;
    return declaration;
}

Declaration& Scopes::declareIn(Scope& scope, Declaration::Kind kind, std::string_view name, Span span) {
    Declaration*& known = scope.names[name];
    if (!known)
        known = &m_module.declarations.emplace_back(
            Declaration{.kind = kind, .name = name, .nameSpan = span, .function = scope.function});
    return *known;
}

void Scopes::use(Node& name) {
    m_uses.emplace_back(&name, m_current);
}

void Scopes::assign(const Node& name, const Node& source, const Node& cause) {
    m_assigned.push_back({&name, &source, &cause, m_current});
}

void Scopes::exportAs(std::string_view localName, std::string exportedName) {
    m_exports.emplace_back(localName, std::move(exportedName));
}

Declaration* Scopes::lookUp(const Scope* scope, std::string_view name) {
    for (; scope; scope = scope->outer)
        if (const auto found = scope->names.find(name); found != scope->names.end()) return found->second;
    return nullptr;
}

void Scopes::resolve() {
    for (const auto& [name, scope] : m_uses) {
        name->declaration = lookUp(scope, name->text);
        if (name->isGlobal("eval")) m_module.dynamicScope = name;
    }
    for (const Assigned& each : m_assigned) {
        Declaration* target = lookUp(each.scope, each.name->text);
        (target ? target->sources : m_module.fields[each.name->text]).push_back(each.source);
        // A default in a pattern is parsed as an assignment.
        if (target && !target->assignment && target->nameSpan != each.name->span) target->assignment = each.cause;
    }
    for (const auto& [localName, exportedName] : m_exports) {
        Declaration* exported = lookUp(m_current, localName);
        if (!exported) continue;
        exported->isExported = true;
        m_module.exports[exportedName] = exported;
    }
    markAssignedFields();
}

void Scopes::markAssignedFields() {
    std::map<std::pair<std::string_view, const Node*>, const Node*> assignments;
    for (const Module::Write& write : m_module.writes) {
        const Node& owner = write.member->child(0).unwrapped();
        const Declaration* named = owner.declaration;
        if (named && named->kind == Declaration::Kind::Class)
            assignments.emplace(std::pair(write.member->text, named->sources.back()), write.cause);
        if (!owner.is(Node::Kind::This) || owner.children.empty()) continue;
        if (write.isDefinition) continue;
        assignments.emplace(std::pair(write.member->text, owner.children[0]), write.cause);
        m_module.assignedFields.insert(write.member->text);
    }
    for (Declaration& field : m_module.declarations)
        if (const auto found = assignments.find({field.name, field.owner}); found != assignments.end())
            field.assignment = found->second;
}

} // namespace welkin::typescript
