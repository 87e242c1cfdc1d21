#include "model/engine1681/typescript/values/Evaluator.h"

#include "model/base/Arithmetic.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/text/KeyOrder.h"
#include "model/base/text/Numbers.h"
#include "model/engine1681/typescript/Callee.h"
#include "model/engine1681/typescript/values/Builtins.h"
#include "model/engine1681/typescript/values/Inputs.h"
#include "model/engine1681/typescript/values/ObjectBuilder.h"
#include "model/tree/ScriptLexer.h"

#include <QScopedValueRollback>

#include <numbers>
#include <numeric>

namespace welkin::typescript {
namespace {

using Kind = Literal::Kind;

std::size_t sizeOf(const Literal& value) {
    return std::transform_reduce(value.children.begin(), value.children.end(), 1 + value.text.size() / 128, std::plus(),
                                 sizeOf);
}

std::size_t depthOf(const Literal& value) {
    std::size_t deepest = 0;
    for (const Literal& child : value.children) deepest = std::max(deepest, depthOf(child));
    return deepest + 1;
}

std::optional<double> calculate(std::string_view sign, double left, double right) {
    if (sign == "+") return left + right;
    if (sign == "-") return left - right;
    if (sign == "*") return left * right;
    if (sign == "/") return left / right;
    if (sign == "%") return std::fmod(left, right);
    if (sign == "**") return std::pow(left, right);
    if (sign == "|") return static_cast<std::int32_t>(toUint32(left) | toUint32(right));
    if (sign == "<<") return static_cast<std::int32_t>(toUint32(left) << (toUint32(right) % 32));
    return std::nullopt;
}

std::optional<std::string> keyText(const Literal& value) {
    if (value.kind == Kind::Number) return javaScriptText(value.number);
    return value.kind == Kind::String ? std::optional(value.text) : std::nullopt;
}

/// Null for a clock, whose options are not its members.
const Literal* partOf(const Literal& whole, const std::string& key) {
    if (whole.kind == Kind::Object) return whole.optionsOfClass.empty() ? whole.member(key) : nullptr;
    const std::size_t index = javaScriptRank(key);
    return index < whole.children.size() ? &whole.children[index] : nullptr;
}

/// A value that `node` makes out of others, whose doubts it inherits.
Literal madeBy(const Node& node, Literal value, std::initializer_list<const Literal*> operands = {}) {
    value.span = node.span;
    for (const Literal* each : operands)
        if (each->doubt) value.doubt = each->doubt;
    return value;
}

} // namespace

Evaluator::Evaluator(Evaluator& asWritten, const Changes& changes)
    : m_program(asWritten.m_program), m_asWritten(asWritten), m_changes(&changes),
      m_inputsOfWrites(inputsOfWrites(asWritten)), m_runTime(m_program) {}

Literal Evaluator::evaluate(const Node& expression) {
    const QScopedValueRollback deeper(m_depth, m_depth + 1);
    const bool isPastLimit = m_depth > 2 * maxNesting || !spend(1, expression.span);
    Literal value = isPastLimit ? Literal::unfixed({TypeScriptCode::TooManyValues, expression.span})
                                : valueOfExpression(expression);
    if (value.reason && !isPastLimit && !expression.is(Node::Kind::Array))
        value.inputs += inputsOf(expression, m_asWritten);
    value.use = expression.span;
    value.key.clear();
    value.keySpan = {};
    return value;
}

Literal Evaluator::valueOfExpression(const Node& node) {
    switch (node.kind) {
    case Node::Kind::Number: {
        const std::optional<double> number = numberOf(node.text);
        // Outside a module, `010` is eight.
        const bool hasLeadingZero = node.text.size() > 1 && node.text[0] == '0' && ascii::isDigit(node.text[1]);
        if (node.text.ends_with('n') || hasLeadingZero) return unknown(node);
        return number ? madeBy(node, Literal::ofNumber(*number)) : unfixed(TypeScriptCode::ScriptSyntax, node.span);
    }
    case Node::Kind::String: return madeBy(node, Literal::ofText(stringOf(node.text)));
    case Node::Kind::Name:
        if (const Literal* constant = constantPart(node)) return copyOf(*constant, node.span);
        return valueOfGlobal(node);
    case Node::Kind::Array: return valueOfArray(node);
    case Node::Kind::Object: return valueOfObject(node);
    case Node::Kind::Member: return valueOfMember(node);
    case Node::Kind::Call: return valueOfCall(node);
    case Node::Kind::New: return valueOfConstruction(node);
    case Node::Kind::Unary: return valueOfUnary(node);
    case Node::Kind::Binary: return valueOfBinary(node);
    case Node::Kind::Wrapper: return evaluate(node.child(0));
    case Node::Kind::Function: return unfixed(TypeScriptCode::NotFixed, node.span);
    case Node::Kind::Broken: return unfixed(TypeScriptCode::ScriptSyntax, node.span);
    default: return unknown(node);
    }
}

const Literal& Evaluator::valueOf(const Declaration& origin) {
    const auto [entry, isNew] = m_known.try_emplace(&origin);
    Known& known = entry->second;
    if (!isNew && !known.isFinished) known.value = unfixed(TypeScriptCode::SelfReference, origin.nameSpan);
    if (!isNew) return known.value;
    known = {valueOfDeclaration(origin), true};
    if (sizeOf(known.value) > maxValuesInOne || depthOf(known.value) > maxNesting)
        known.value = Literal::unfixed({TypeScriptCode::TooManyValues, origin.nameSpan});
    return known.value;
}

Literal Evaluator::valueOfDeclaration(const Declaration& origin) {
    const auto anySourceIsRunTime = [&](RunTimeTest::Parameters parameters) {
        return std::ranges::any_of(origin.sources,
                                   [&](const Node* each) { return m_runTime.dependsOnGame(*each, parameters); });
    };
    if (origin.kind == Declaration::Kind::Import) {
        if (isEnginePackage(origin.importedFrom)) return unfixed(TypeScriptCode::NotFixed, origin.nameSpan);
        const bool isMissing = origin.importedFrom.starts_with('.') && origin.importedName != "*";
        return unfixed(isMissing ? TypeScriptCode::MissingImport : TypeScriptCode::NotRead, origin.nameSpan);
    }
    if (origin.assignment && m_changes && origin.kind != Declaration::Kind::Parameter) {
        Literal changed = anySourceIsRunTime(RunTimeTest::Parameters::AreGiven)
                              ? unfixed(TypeScriptCode::NotFixed, origin.nameSpan)
                              : unfixed(TypeScriptCode::ChangedLater, origin.assignment->span);
        for (const Node* source : origin.sources) changed.inputs += inputsOf(*source, m_asWritten);
        return changed;
    }
    if (origin.value) return evaluate(*origin.value);
    const bool isRunTime =
        origin.kind == Declaration::Kind::Function || anySourceIsRunTime(RunTimeTest::Parameters::AreRunTime);
    Literal unread = unfixed(isRunTime ? TypeScriptCode::NotFixed : TypeScriptCode::NotRead, origin.nameSpan);
    for (const Node* source : origin.sources) unread.inputs += inputsOf(*source, m_asWritten);
    return unread;
}

std::vector<const Declaration*> Evaluator::evaluated() const {
    std::vector<const Declaration*> all;
    all.reserve(m_known.size());
    for (const auto& [declaration, known] : m_known) all.push_back(declaration);
    std::ranges::sort(all, {}, &Declaration::nameSpan);
    return all;
}

Literal Evaluator::valueOfGlobal(const Node& name) {
    if (name.isGlobal("true") || name.isGlobal("false")) return madeBy(name, Literal::ofBoolean(name.text == "true"));
    return name.isGlobal("null") || name.isGlobal("undefined") ? madeBy(name, {}) : unknown(name);
}

const Literal* Evaluator::constantPart(const Node& node) {
    const QScopedValueRollback deeper(m_depth, m_depth + 1);
    const Node& named = node.unwrapped();
    if (const Declaration* origin = m_program.meaningOf(named)) {
        const bool isBeforeItsValue =
            origin->isVar && origin->nameSpan.file == named.span.file && named.span.begin < origin->nameSpan.begin;
        return isBeforeItsValue ? nullptr : &valueOf(*origin);
    }
    const Literal* whole =
        named.is(Node::Kind::Member) && m_depth <= 2 * maxNesting ? constantPart(named.child(0)) : nullptr;
    const std::optional<std::string> key = whole ? named.key() : std::nullopt;
    if (!key) return nullptr;
    // A member is found by going through them all.
    spend(whole->kind == Kind::Object ? whole->children.size() / 512 : 0, node.span);
    return partOf(*whole, *key);
}

Literal Evaluator::valueOfMember(const Node& member) {
    if (const Literal* constant = constantPart(member)) return copyOf(*constant, member.span);
    if (member.child(0).isGlobal("Math") && member.text == "PI")
        return madeBy(member, Literal::ofNumber(std::numbers::pi));
    const Literal* constant = constantPart(member.child(0));
    const Literal made = constant ? Literal() : evaluate(member.child(0));
    const Literal& whole = constant ? *constant : made;
    if (whole.reason) {
        const Code code = whole.reason->code;
        return code == TypeScriptCode::NotFixed || code == TypeScriptCode::NotRead ? unknown(member) : whole;
    }
    const std::optional<std::string> key = keyOf(member);
    if (const Literal* part = key ? partOf(whole, *key) : nullptr) return copyOf(*part, member.span);
    if (key != "length" || whole.kind != Kind::Array) return unknown(member);
    return madeBy(member, Literal::ofNumber(static_cast<double>(whole.children.size())), {&whole});
}

Literal Evaluator::valueOfUnary(const Node& node) {
    if (node.text != "-" && node.text != "+") return unknown(node);
    Literal operand = evaluate(node.child(0));
    if (operand.reason) return operand;
    if (operand.kind != Kind::Number) return unknown(node);
    return madeBy(node, Literal::ofNumber(node.text == "-" ? -operand.number : operand.number), {&operand});
}

Literal Evaluator::valueOfBinary(const Node& node) {
    if (!calculate(node.text, 1, 1)) return unknown(node);
    Literal left = evaluate(node.child(0));
    const Literal right = evaluate(node.child(1));
    if (right.reason) unfix(left, right);
    if (left.reason) return left;
    if (left.kind == Kind::Number && right.kind == Kind::Number)
        return madeBy(node, Literal::ofNumber(calculate(node.text, left.number, right.number).value_or(0)),
                      {&left, &right});
    const std::optional<std::string> front = keyText(left);
    const std::optional<std::string> back = keyText(right);
    if (node.text != "+" || !front || !back) return unknown(node);
    return madeBy(node, Literal::ofText(*front + *back), {&left, &right});
}

Literal Evaluator::valueOfCall(const Node& call) {
    if (const Node* frozen = frozenBy(call)) return evaluate(*frozen);
    const Node& callee = call.child(0);
    const bool rounds = callee.is(Node::Kind::Member) && callee.child(0).isGlobal("Math") &&
                        (callee.text == "round" || callee.text == "floor") && call.children.size() == 2;
    if (!rounds) return unknown(call);
    Literal argument = evaluate(call.child(1));
    if (argument.reason) return argument;
    if (argument.kind != Kind::Number) return unknown(call);
    const double rounded = callee.text == "round" ? jsRound(argument.number) : std::floor(argument.number);
    return madeBy(call, Literal::ofNumber(rounded), {&argument});
}

Literal Evaluator::valueOfConstruction(const Node& call) {
    const Callee callee = calleeOf(m_program, call.child(0));
    if (callee.name != "DayClock" || callee.origin == Callee::Origin::Own) return unknown(call);
    Literal options = call.children.size() > 1 ? evaluate(call.child(1)) : madeBy(call, {});
    const bool looksLikeClock = options.reason || (options.member("periodMs") && options.member("keys"));
    if (options.kind == Kind::String || (callee.origin != Callee::Origin::Engine && !looksLikeClock))
        return unknown(call);
    options.optionsOfClass = "DayClock";
    return options;
}

std::optional<std::string> Evaluator::keyOf(const Node& node) {
    if (!node.text.empty()) return std::string(node.text);
    return node.children.size() > 1 ? keyText(evaluate(node.child(1))) : std::nullopt;
}

Literal Evaluator::copyOf(const Literal& value, Span place) {
    if (m_exhaustedAt || !spend(sizeOf(value), place)) return Literal::unfixed({TypeScriptCode::TooManyValues, place});
    return value;
}

bool Evaluator::spend(std::size_t values, Span place) {
    m_spent += values;
    if (m_spent > maxValuesInAll && !m_exhaustedAt) m_exhaustedAt = place;
    return !m_exhaustedAt;
}

/// The message quotes the code at `place`.
Literal Evaluator::unfixed(Code code, Span place) const {
    constexpr std::size_t longest = 60;
    const std::string_view quoted = m_program.sources().bytes(place).substr(0, 16 * longest);
    return Literal::unfixed({code, place, {excerptOf(quoted, Encoding::Utf8, longest)}});
}

Literal Evaluator::unknown(const Node& node) {
    const bool isRunTime = m_runTime.dependsOnGame(node, RunTimeTest::Parameters::AreRunTime);
    return unfixed(isRunTime ? TypeScriptCode::NotFixed : TypeScriptCode::NotRead, node.span);
}

} // namespace welkin::typescript
