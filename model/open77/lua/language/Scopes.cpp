#include "model/open77/lua/language/Scopes.h"

#include "model/base/diagnostics/codes/PresetCodes.h"
#include "model/base/files/Sources.h"

namespace welkin::lua {

Diagnostic unexpectedWord(std::string_view text, Span word) {
    const QString shown = excerptOf(text.substr(word.begin, word.size()), Encoding::Utf8, 20);
    return {PresetCode::LuaSyntax, word, {shown.isEmpty() ? QStringLiteral("<eof>") : shown}};
}

void Scopes::openBlock(Label loopEnd) {
    const Scope& outer = m_scopes.back();
    m_scopes.push_back({m_visible.size(), outer.functionScope, loopEnd == Label::None ? outer.loopEnd : loopEnd});
}

void Scopes::openFunction() {
    m_scopes.push_back({m_visible.size(), m_scopes.size(), Label::None});
}

void Scopes::close() {
    const Scope closed = std::move(m_scopes.back());
    m_scopes.pop_back();
    for (; m_visible.size() > closed.firstVariable; m_visible.pop_back())
        m_byName[m_chunk.variables[m_visible.back()].name].pop_back();
    for (const auto& [name, open] : closed.gotos) {
        if (closed.functionScope == m_scopes.size()) refuseWord(open.name);
        m_scopes.back().gotos.emplace(name, OpenGoto{open.jump, open.name, closed.firstVariable});
    }
}

VariableId Scopes::declare(Variable variable) {
    constexpr std::size_t mostLocalsOfLua = 200;
    if (m_visible.size() - m_scopes[m_scopes.back().functionScope].firstVariable >= mostLocalsOfLua)
        throw Stop{{PresetCode::TooManyLocals, variable.declaration}};
    const VariableId id = m_chunk.variables.size();
    m_visible.push_back(id);
    m_byName[variable.name].push_back(id);
    m_chunk.variables.push_back(std::move(variable));
    return id;
}

std::optional<VariableId> Scopes::find(std::string_view name) const {
    const auto found = m_byName.find(name);
    if (found == m_byName.end() || found->second.empty()) return std::nullopt;
    return found->second.back();
}

void Scopes::addBreak(Statement& jump) const {
    jump.label = m_scopes.back().loopEnd;
    if (jump.label == Label::None) refuseWord(jump.span);
}

void Scopes::addGoto(Statement& jump, Span name) {
    jump.label = visibleLabel(m_chunk.textOf(name));
    jump.jumpsBack = jump.label != Label::None;
    if (!jump.jumpsBack) m_scopes.back().gotos.emplace(m_chunk.textOf(name), OpenGoto{&jump, name, m_visible.size()});
}

Label Scopes::addLabel(Span name, bool endsBlock) {
    const std::string_view word = m_chunk.textOf(name);
    if (visibleLabel(word) != Label::None) refuseWord(name);
    const Label label = newLabel();
    Scope& scope = m_scopes.back();
    scope.labels.emplace(word, label);
    const auto [first, last] = scope.gotos.equal_range(word);
    for (auto each = first; each != last; ++each) {
        const bool skipsDeclaration = !endsBlock && each->second.variableCount < m_visible.size();
        if (skipsDeclaration) refuseWord(each->second.name);
        each->second.jump->label = label;
    }
    scope.gotos.erase(first, last);
    return label;
}

Label Scopes::visibleLabel(std::string_view name) const {
    for (std::size_t index = m_scopes.back().functionScope; index < m_scopes.size(); ++index) {
        const auto found = m_scopes[index].labels.find(name);
        if (found != m_scopes[index].labels.end()) return found->second;
    }
    return Label::None;
}

void Scopes::refuseWord(Span word) const {
    throw Stop{unexpectedWord(m_chunk.text, word)};
}

} // namespace welkin::lua
