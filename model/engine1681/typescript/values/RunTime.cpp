#include "model/engine1681/typescript/values/RunTime.h"

#include "model/engine1681/typescript/Callee.h"
#include "model/tree/ScriptLexer.h"

#include <QScopedValueRollback>

namespace welkin::typescript {
namespace {

bool isPureGlobal(std::string_view name) {
    static const std::set<std::string_view> names{
        "Array",      "Boolean",  "Error",   "Infinity",        "JSON",    "Map",      "Math",     "NaN",   "Number",
        "Object",     "Reflect",  "Set",     "String",          "console", "false",    "isFinite", "isNaN", "null",
        "parseFloat", "parseInt", "require", "structuredClone", "true",    "undefined"};
    return names.contains(name);
}

} // namespace

bool RunTimeTest::dependsOnGame(const Node& expression, Parameters parameters) {
    using Kind = Node::Kind;
    const QScopedValueRollback deeper(m_depth, m_depth + 1);
    if (m_depth > 2 * maxNesting) return false;
    if (const Declaration* origin = m_program.meaningOf(expression)) return nameDepends(*origin, parameters);
    switch (expression.kind) {
    case Kind::Name: return !isPureGlobal(expression.text);
    case Kind::This: return expression.children.empty() || !expression.child(0).is(Kind::Object);
    case Kind::Argument: return parameters == Parameters::AreRunTime;
    case Kind::Member: return memberDepends(expression, parameters);
    case Kind::Function: return anyDepends(&expression, expression.children, Parameters::AreGiven);
    case Kind::Call:
    case Kind::New:
        if (callsEngine(m_program, expression)) return true;
        break;
    default: break;
    }
    return anyDepends(&expression, expression.children, parameters);
}

bool RunTimeTest::nameDepends(const Declaration& origin, Parameters parameters) {
    if (origin.kind == Declaration::Kind::Import) return isEnginePackage(origin.importedFrom);
    return origin.kind != Declaration::Kind::Class && anyDepends(&origin, origin.sources, parameters);
}

bool RunTimeTest::memberDepends(const Node& member, Parameters parameters) {
    const Node& owner = member.child(0).unwrapped();
    if (owner.isGlobal("Math")) return member.text == "random";
    if (owner.isGlobal("Date")) return member.text == "now";
    const Module& module = *m_program.modules().at(member.span.file);
    const auto field = module.fields.find(member.text);
    if (owner.is(Node::Kind::This) && field != module.fields.end() && !module.assignedFields.contains(member.text))
        return anyDepends(&field->second, field->second, parameters);
    return anyDepends(&member, member.children, parameters);
}

/// The answer is kept under `owner`, which also ends a circle of functions that call each other.
bool RunTimeTest::anyDepends(const void* owner, const std::vector<const Node*>& expressions, Parameters parameters) {
    if (expressions.empty()) return false;
    const auto [known, isNew] = m_known.try_emplace({owner, parameters}, false);
    if (isNew)
        known->second =
            std::ranges::any_of(expressions, [&](const Node* each) { return dependsOnGame(*each, parameters); });
    return known->second;
}

} // namespace welkin::typescript
