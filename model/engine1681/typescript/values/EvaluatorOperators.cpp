#include "model/engine1681/typescript/values/Evaluator.h"
#include "model/engine1681/typescript/values/ObjectBuilder.h"
#include "model/engine1681/typescript/values/OperatorsAndFunctions.h"

// The evaluator's operators and templates. One that chooses looks only at what it chooses.
namespace welkin::typescript {
namespace {

Literal chosenBy(const Literal& condition, Literal value) {
    if (condition.doubt) value.doubt = condition.doubt;
    return value;
}

} // namespace

Literal Evaluator::valueOfUnary(const Node& node) {
    if (!applyUnary(node.text, Literal())) return unknown(node);
    const std::array operand{evaluate(node.child(0))};
    if (operand[0].reason) return because(operand[0]);
    return madeBy(node, applyUnary(node.text, operand[0]), operand);
}

Literal Evaluator::valueOfBinary(const Node& node) {
    if (node.text == "&&" || node.text == "||" || node.text == "??") return valueOfLogical(node);
    if (node.text == ",") return evaluate(node.child(1));
    std::array operands{evaluate(node.child(0)), evaluate(node.child(1))};
    auto& [left, right] = operands;
    if (right.reason) unfix(left, right);
    if (left.reason) return because(left);
    return madeBy(node, applyBinary(node.text, left, right), operands);
}

Literal Evaluator::valueOfLogical(const Node& node) {
    Literal left = evaluate(node.child(0));
    const bool isThing = handleIn(left) != nullptr;
    if (left.reason && !isThing) return because(left);
    const bool isTrue = isThing || isTruthy(left);
    const bool takesLeft = node.text == "??" ? left.kind != Literal::Kind::Null : isTrue == (node.text == "||");
    return takesLeft ? std::move(left) : chosenBy(left, evaluate(node.child(1)));
}

Literal Evaluator::valueOfConditional(const Node& node) {
    const Literal condition = evaluate(node.child(0));
    if (condition.reason) return because(condition);
    return chosenBy(condition, evaluate(node.child(isTruthy(condition) ? 1 : 2)));
}

Literal Evaluator::valueOfDefault(const Node& node) {
    Literal given = evaluate(node.child(0));
    return isUndefined(given) ? chosenBy(given, evaluate(node.child(1))) : std::move(given);
}

Literal Evaluator::valueOfTemplate(const Node& node) {
    const Literal pieces = listOf(node.children, node.span);
    if (pieces.reason) return because(pieces);
    Literal joined = Literal::ofText("");
    for (const Literal& piece : pieces.children) {
        if (piece.reason) return because(piece);
        const std::optional<std::string> text = toText(piece);
        if (!text) return unknown(node);
        joined.text += *text;
    }
    return madeBy(node, std::move(joined), pieces.children);
}

} // namespace welkin::typescript
