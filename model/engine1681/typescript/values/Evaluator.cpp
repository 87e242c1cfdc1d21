#include "model/engine1681/typescript/values/Evaluator.h"

#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/text/Ascii.h"
#include "model/engine1681/typescript/Callee.h"
#include "model/engine1681/typescript/values/Inputs.h"
#include "model/engine1681/typescript/values/OperatorsAndFunctions.h"
#include "model/tree/ScriptLexer.h"

#include <QScopedValueRollback>

namespace welkin::typescript {
namespace {

struct Extent {
    std::size_t values = 0;
    std::size_t depth = 0;
};

Extent extentOf(const Literal& value) {
    Extent whole{1 + value.text.size() / 128, 1};
    for (const Literal& child : value.children) {
        const Extent part = extentOf(child);
        whole.values += part.values;
        whole.depth = std::max(whole.depth, part.depth + 1);
    }
    return whole;
}

/// What may assign to a namespace's `export let` as to a member, or null.
const Node* changeThroughNamespace(const Declaration& origin, const Changes& changes) {
    const auto found = origin.isOpenMember ? changes.byMember.find(std::string(origin.name)) : changes.byMember.end();
    return found == changes.byMember.end() ? nullptr : found->second.front().cause;
}

} // namespace

Evaluator::Evaluator(Evaluator& asWritten, const Changes& changes)
    : m_program(asWritten.m_program), m_asWritten(asWritten), m_changes(&changes),
      m_inputsOfWrites(inputsOfWrites(asWritten)), m_runTime(m_program), m_classes(m_program) {}

Literal Evaluator::evaluate(const Node& expression) {
    const QScopedValueRollback deeper(m_depth, m_depth + 1);
    if (m_calls.stepsLeft > 0) --m_calls.stepsLeft;
    const bool isPastLimit = m_depth > 2 * maxNesting || !spend(1, expression.span);
    Literal value = isPastLimit ? pastLimit(expression.span) : valueOfExpression(expression);
    if (value.reason && !isPastLimit && !expression.is(Node::Kind::Array) && !m_calls.frame)
        value.inputs += inputsOf(expression, m_asWritten);
    // What a function takes straight from its caller is still named where the caller wrote it.
    const bool isFromCaller = m_calls.frame && m_calls.outermost.holds(value.use) && value.use.size() > 0 &&
                              !m_calls.outermost.holds(expression.span);
    if (!isFromCaller) value.use = expression.span;
    if (!value.children.empty() && !expression.is(Node::Kind::Array) && !expression.is(Node::Kind::Object) &&
        !expression.is(Node::Kind::Wrapper))
        ++m_listsNotWrittenOut;
    value.key.clear();
    value.keySpan = {};
    return value;
}

Literal Evaluator::evaluateWith(const Node& expression, const Node& part, double number) {
    const QScopedValueRollback substituted(m_substitute, {&part, number});
    return evaluate(expression);
}

Literal Evaluator::valueOfExpression(const Node& node) {
    if (&node == m_substitute.first) return madeBy(node, Literal::ofNumber(m_substitute.second));
    switch (node.kind) {
    case Node::Kind::Number: return valueOfNumber(node);
    case Node::Kind::String: return {.kind = Literal::Kind::String, .span = node.span, .text = stringOf(node.text)};
    case Node::Kind::Name:
    case Node::Kind::This: return valueOfName(node);
    case Node::Kind::Array:
        return node.text == restMark ? valueOfRest(node) : finishList(listOf(node.children, node.span), node);
    case Node::Kind::Object: return node.text == restMark ? valueOfRest(node) : valueOfObject(node);
    case Node::Kind::Member: return valueOfMember(node);
    case Node::Kind::Call: return valueOfCall(node);
    case Node::Kind::New: return valueOfConstruction(node);
    case Node::Kind::Argument: return valueOfArgument(node);
    case Node::Kind::Unary: return valueOfUnary(node);
    case Node::Kind::Binary: return valueOfBinary(node);
    case Node::Kind::Conditional: return valueOfConditional(node);
    case Node::Kind::Wrapper: return evaluate(node.child(0));
    case Node::Kind::Function:
        return makeHandle({Handle::Kind::Function, &node, m_calls.frame}, unfixed(TypeScriptCode::NotFixed, node.span));
    case Node::Kind::Either:
        if (node.isClass()) return handleOfClass(node, Handle::Kind::Class, false);
        return node.text == defaultMark ? valueOfDefault(node) : unknown(node);
    case Node::Kind::Other: return node.text == templateMark ? valueOfTemplate(node) : unknown(node);
    case Node::Kind::Broken: return unfixed(TypeScriptCode::ScriptSyntax, node.span);
    default: return unknown(node);
    }
}

Literal Evaluator::valueOfNumber(const Node& node) {
    // Outside a module, `010` is eight.
    const bool hasLeadingZero = node.text.size() > 1 && node.text[0] == '0' && ascii::isDigit(node.text[1]);
    if (node.text.ends_with('n') || hasLeadingZero) return unknown(node);
    const std::optional<double> number = node.text.empty() ? node.position : numberOf(node.text);
    if (!number) return unfixed(TypeScriptCode::ScriptSyntax, node.span);
    return {.kind = Literal::Kind::Number, .span = node.span, .number = *number};
}

Literal Evaluator::valueOfName(const Node& name) {
    if (const Literal* constant = constantPart(name)) return copyOf(*constant, name.span);
    if (!name.is(Node::Kind::Name) || name.declaration) return unknown(name);
    if (name.text == "true" || name.text == "false") return madeBy(name, Literal::ofBoolean(name.text == "true"));
    if (name.text == "null") return madeBy(name, nullValue());
    if (name.text == "undefined") return madeBy(name, Literal());
    const std::optional<double> number = constantOf({}, name.text);
    return number ? madeBy(name, Literal::ofNumber(*number)) : unknown(name);
}

const Literal& Evaluator::valueOf(const Declaration& origin) {
    if (Frame* frame = frameOf(origin.function)) return valueOfLocal(origin, *frame);
    const auto [entry, isNew] = m_known.try_emplace(&origin);
    Known& known = entry->second;
    if (!isNew && !known.isFinished) known.value = unfixed(TypeScriptCode::SelfReference, origin.nameSpan);
    if (!isNew) return known.value;
    // It is the same for every call that asks for it.
    const QScopedValueRollback outside(m_calls, Calls());
    m_files.insert(origin.nameSpan.file);
    const std::size_t spentBefore = m_spent;
    const std::size_t listsBefore = m_listsNotWrittenOut;
    known = {valueOfDeclaration(origin), true};
    // What is written out has been counted value by value, and a large table takes long to measure.
    if (origin.value && m_listsNotWrittenOut == listsBefore && m_spent - spentBefore <= maxValuesInOne)
        return known.value;
    const Extent extent = extentOf(known.value);
    if (extent.values > maxValuesInOne || extent.depth > maxNesting)
        known.value = Literal::unfixed({TypeScriptCode::TooManyValues, origin.nameSpan});
    return known.value;
}

Literal Evaluator::valueOfDeclaration(const Declaration& origin) {
    using Kind = Declaration::Kind;
    const auto anySourceIsRunTime = [&](RunTimeTest::Parameters parameters) {
        return std::ranges::any_of(origin.sources,
                                   [&](const Node* each) { return m_runTime.dependsOnGame(*each, parameters); });
    };
    if (origin.kind == Kind::Import) return valueOfImport(origin);
    if (origin.kind == Kind::Namespace) return valueOfExports(origin);
    if (origin.assignment && m_changes && origin.kind != Kind::Parameter) {
        Literal changed = anySourceIsRunTime(RunTimeTest::Parameters::AreGiven)
                              ? unfixed(TypeScriptCode::NotFixed, origin.nameSpan)
                              : unfixed(TypeScriptCode::ChangedLater, origin.assignment->span);
        for (const Node* source : origin.sources) changed.inputs += inputsOf(*source, m_asWritten);
        return changed;
    }
    if (const Node* cause = m_changes ? changeThroughNamespace(origin, *m_changes) : nullptr) return changedBy(*cause);
    if (origin.value) return evaluate(*origin.value);
    if (origin.definition && origin.kind != Kind::Parameter) return evaluate(*origin.definition);
    // A function's last declaration is the one with its code.
    if ((origin.kind == Kind::Function || origin.kind == Kind::Class) && !origin.sources.empty())
        return evaluate(*origin.sources.back());
    const bool isRunTime = anySourceIsRunTime(RunTimeTest::Parameters::AreRunTime);
    Literal unread = unfixed(isRunTime ? TypeScriptCode::NotFixed : TypeScriptCode::NotRead, origin.nameSpan);
    for (const Node* source : origin.sources) unread.inputs += inputsOf(*source, m_asWritten);
    return unread;
}

/// Of a whole module, or of an import that leads to no declaration.
Literal Evaluator::valueOfImport(const Declaration& origin) {
    const Span name = origin.nameSpan;
    const QString path = excerptOf(origin.importedFrom);
    if (isEnginePackage(origin.importedFrom)) return unfixed(TypeScriptCode::NotFixed, name);
    if (!m_program.isOwnPath(name.file, origin.importedFrom)) return unfixed(TypeScriptCode::FromPackage, name, {path});
    const std::optional<FileId> file = m_program.fileAt(name.file, origin.importedFrom);
    if (!file) {
        const bool isRelative = origin.importedFrom.starts_with('.');
        return unfixed(isRelative ? TypeScriptCode::MissingModule : TypeScriptCode::UnknownAlias, name, {path});
    }
    if (const Diagnostic* error = m_program.errorBehind(*file)) return Literal::unfixed(*error);
    return origin.importedName == "*" ? valueOfExports(origin) : unfixed(TypeScriptCode::MissingImport, name);
}

std::vector<const Declaration*> Evaluator::evaluated() const {
    std::vector<const Declaration*> all;
    all.reserve(m_known.size());
    for (const auto& [declaration, known] : m_known) all.push_back(declaration);
    std::ranges::sort(all, {}, &Declaration::nameSpan);
    return all;
}

bool Evaluator::isTouchedBy(const Changes& changes) {
    const auto isAssigned = [&](const auto& each) {
        const Declaration& origin = *each.first;
        return (origin.assignment && origin.kind != Declaration::Kind::Parameter) ||
               changeThroughNamespace(origin, changes);
    };
    const auto isChanged = [&](const Node* maker) { return changes.byLiteral.contains(maker); };
    return std::ranges::any_of(m_known, isAssigned) ||
           (!changes.byLiteral.empty() && std::ranges::any_of(m_makers, isChanged)) ||
           std::ranges::any_of(m_memberReads, [&](const MemberRead& each) { return changeTo(each, changes); });
}

Literal Evaluator::copyOf(const Literal& value, Span place) {
    if (!spend(0, place) || !spend(extentOf(value).values, place)) return pastLimit(place);
    return value;
}

/// Calls have a limit of their own, so that costly code beside the ambience does not keep that from being read.
bool Evaluator::spend(std::size_t values, Span place) {
    if (m_calls.frame) {
        m_spentInCalls += values;
        return m_spentInCalls <= maxValuesInAll && m_calls.stepsLeft > 0;
    }
    m_spent += values;
    if (m_spent > maxValuesInAll && !m_exhaustedAt) m_exhaustedAt = place;
    return !m_exhaustedAt;
}

Literal Evaluator::pastLimit(Span place) {
    if (!m_calls.frame) return Literal::unfixed({TypeScriptCode::TooManyValues, place});
    m_calls.stepsLeft = 0;
    return unfixed(TypeScriptCode::CallTooLong, m_calls.outermost);
}

QString Evaluator::quoted(Span place) const {
    constexpr std::size_t longest = 60;
    return excerptOf(m_program.textAt(place).substr(0, 16 * longest), Encoding::Utf8, longest);
}

Literal Evaluator::unfixed(Code code, Span place, const QStringList& more) {
    m_files.insert(place.file);
    return Literal::unfixed({code, place, QStringList{quoted(place)} + more});
}

Literal Evaluator::unknown(const Node& node) {
    const auto parameters = m_calls.frame ? RunTimeTest::Parameters::AreGiven : RunTimeTest::Parameters::AreRunTime;
    return unfixed(m_runTime.dependsOnGame(node, parameters) ? TypeScriptCode::NotFixed : TypeScriptCode::NotRead,
                   node.span);
}

Literal Evaluator::because(const Literal& unfixedValue) {
    Literal made = Literal::unfixed(*unfixedValue.reason);
    made.inputs = unfixedValue.inputs;
    return made;
}

Literal Evaluator::madeBy(const Node& node, std::optional<Literal> value, std::span<const Literal> operands) {
    constexpr std::size_t longestText = 1 << 20;
    if (!value) return unknown(node);
    if (value->text.size() > longestText || !spend(value->text.size() / 128, node.span)) return pastLimit(node.span);
    value->span = node.span;
    for (const Literal& each : operands)
        if (each.doubt) value->doubt = each.doubt;
    return std::move(*value);
}

} // namespace welkin::typescript
