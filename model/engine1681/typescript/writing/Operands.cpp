#include "model/engine1681/typescript/writing/Operands.h"

#include "model/base/Arithmetic.h"
#include "model/base/text/Numbers.h"
#include "model/document/Idiom.h"
#include "model/tree/LiteralPath.h"
#include "model/tree/ScriptLexer.h"

#include <cmath>

namespace welkin::typescript {
namespace {

double roundedTo(double number, double partsOfOne) {
    return std::round(number * partsOfOne) / partsOfOne;
}

/// Downwards where it can, so that a byte stays a byte.
double wholeStepFrom(double number) {
    return number >= 1 ? -1 : 1;
}

/// For a text such as `#ff9a5c` that ends in the digits of the colour `old`, the like for `wanted`.
std::optional<Literal> colourTextLike(const Literal& text, const Literal& old, const Literal& wanted) {
    constexpr qsizetype length = 6;
    if (text.kind != Literal::Kind::String || wanted.kind != Literal::Kind::Number) return std::nullopt;
    const auto digitsOf = [](const Literal& colour) {
        return QString::number(toUint32(colour.number), 16).rightJustified(length, u'0');
    };
    const QString written = fromUtf8(text.text);
    if (!written.endsWith(digitsOf(old), Qt::CaseInsensitive)) return std::nullopt;
    const QString digits = written.endsWith(digitsOf(old)) ? digitsOf(wanted) : digitsOf(wanted).toUpper();
    return Literal::ofText((written.chopped(length) + digits).toStdString());
}

} // namespace

OperandSolver::OperandSolver(Evaluator& evaluator, const Node& expression, double slack)
    : m_evaluator(evaluator), m_expression(expression), m_slack(slack),
      m_first(expression.is(Node::Kind::Call) ? 1 : 0), m_result(evaluator.evaluate(expression)) {
    for (const Node* each : std::span(expression.children).subspan(m_first))
        m_original.push_back(evaluator.evaluate(*each));
    m_operands = m_original;
}

std::optional<std::vector<Literal>> OperandSolver::argumentsFor(const Literal& wanted) {
    const std::size_t written = m_operands.size();
    if (m_result.reason || std::ranges::count(m_expression.children, Node::Kind::Spread, &Node::kind) > 0)
        return std::nullopt;
    addDefaults();
    const std::vector<Literal> withDefaults = m_operands;
    if (!solve({}, wanted) || !comesTo(m_result, wanted, m_slack)) return std::nullopt;
    while (m_operands.size() > written && saysTheSame(m_operands.back(), withDefaults[m_operands.size() - 1]))
        m_operands.pop_back();
    return m_operands;
}

std::optional<double> OperandSolver::operandFor(std::size_t operand, double wanted) {
    if (!solveFor(operand, {}, Literal::ofNumber(wanted))) return std::nullopt;
    return m_operands[operand].number;
}

const Node& OperandSolver::nodeOf(const Literal& value) {
    Node node{.span = m_expression.span};
    if (value.kind == Literal::Kind::Array) {
        node.kind = Node::Kind::Array;
        for (const Literal& each : value.children) node.children.push_back(&nodeOf(each));
    } else if (value.kind == Literal::Kind::String) {
        node.kind = Node::Kind::String;
        node.text = m_texts.emplace_back(quotedWith('"', value.text));
    } else if (value.kind == Literal::Kind::Number && value.number < 0) {
        node.kind = Node::Kind::Unary;
        node.text = "-";
        node.children = {&nodeOf(Literal::ofNumber(-value.number))};
    } else if (value.kind == Literal::Kind::Number) {
        node.kind = Node::Kind::Number;
        node.text = m_texts.emplace_back(javaScriptText(value.number));
    }
    return m_madeUp.emplace_back(std::move(node));
}

Literal OperandSolver::resultWith(const std::vector<Literal>& operands) {
    Node trial = m_expression;
    trial.index = Node::madeUp;
    trial.children.resize(m_first + operands.size());
    for (std::size_t index = 0; index < operands.size(); ++index) {
        const bool isAsWritten =
            index < m_original.size() && (m_original[index].reason || saysTheSame(m_original[index], operands[index]));
        if (!isAsWritten) trial.children[m_first + index] = &nodeOf(operands[index]);
    }
    return m_evaluator.evaluate(m_madeUp.emplace_back(std::move(trial)));
}

std::optional<double> OperandSolver::numberWith(std::size_t operand, double number, const PathSteps& steps) {
    if (m_operands[operand].kind != Literal::Kind::Number) return std::nullopt;
    std::vector<Literal> operands = m_operands;
    operands[operand].number = number;
    const Literal result = resultWith(operands);
    const Literal* part = literalAt(result, steps);
    return part && part->kind == Literal::Kind::Number ? std::optional(part->number) : std::nullopt;
}

// A parameter's default is the argument that changes nothing, where another does.
void OperandSolver::addDefaults() {
    constexpr std::size_t mostGuesses = 12;
    constexpr std::size_t mostAdded = 3;
    std::vector<double> guesses{0, 1};
    walk(m_result, [&](const Literal& each, const Way& /*way*/) {
        if (each.kind == Literal::Kind::Number && guesses.size() < mostGuesses) guesses.push_back(each.number);
        return guesses.size() < mostGuesses;
    });
    const auto resultWithFurther = [this](double number) {
        std::vector<Literal> operands = m_operands;
        operands.push_back(Literal::ofNumber(number));
        return resultWith(operands);
    };
    while (m_operands.size() < m_original.size() + mostAdded) {
        const auto found =
            std::ranges::find_if(guesses, [&](double each) { return saysTheSame(resultWithFurther(each), m_result); });
        if (found == guesses.end() || saysTheSame(resultWithFurther(*found + 1), m_result)) return;
        m_operands.push_back(Literal::ofNumber(*found));
    }
}

bool OperandSolver::solve(const PathSteps& steps, const Literal& wanted) {
    const Literal* part = literalAt(m_result, steps);
    if (!part || part->kind != wanted.kind) return false;
    if (comesTo(*part, wanted, 0)) return true;
    for (std::size_t index = 0; index < m_operands.size(); ++index) {
        const std::optional<Literal> asText = colourTextLike(m_operands[index], *part, wanted);
        if (!asText && !saysTheSame(m_operands[index], *part)) continue;
        std::vector<Literal> operands = m_operands;
        operands[index] = asText.value_or(wanted);
        if (take(std::move(operands), steps, wanted)) return true;
    }
    if (wanted.kind == Literal::Kind::Number) {
        if (solveAsDigits(steps, wanted)) return true;
        for (std::size_t index = 0; index < m_operands.size(); ++index)
            if (solveFor(index, steps, wanted)) return true;
    }
    if (wanted.children.empty() || wanted.children.size() != part->children.size()) return false;
    for (std::size_t index = 0; index < wanted.children.size(); ++index) {
        PathSteps inner = steps;
        inner.push_back(stepTo(wanted, index));
        if (!solve(inner, wanted.children[index])) return false;
    }
    return true;
}

/// Keeps the operands if they give that part.
bool OperandSolver::take(std::vector<Literal> operands, const PathSteps& steps, const Literal& wanted) {
    Literal result = resultWith(operands);
    const Literal* part = literalAt(result, steps);
    if (!part || !comesTo(*part, wanted, m_slack)) return false;
    m_operands = std::move(operands);
    m_result = std::move(result);
    return true;
}

// Hours and minutes, or red, green and blue, are the digits of one number.
bool OperandSolver::solveAsDigits(const PathSteps& steps, const Literal& wanted) {
    const double now = literalAt(m_result, steps)->number;
    std::vector<std::pair<double, std::size_t>> digits; ///< What one of each is worth, and which operand it is.
    for (std::size_t index = 0; index < m_operands.size(); ++index) {
        const double step = wholeStepFrom(m_operands[index].number);
        const double worth = (numberWith(index, m_operands[index].number + step, steps).value_or(now) - now) / step;
        if (worth > 0) digits.emplace_back(worth, index);
    }
    if (digits.size() < 2) return false;
    std::ranges::sort(digits, std::greater());
    const double unit = digits.back().first;
    if (digits.front().first < 10 * unit) return false;
    double total = (wanted.number - now) / unit;
    for (const auto& [worth, index] : digits) total += m_operands[index].number * std::round(worth / unit);
    for (const double partsOfOne : {1, 10, 100}) {
        std::vector<Literal> operands = m_operands;
        double rest = roundedTo(total, partsOfOne);
        for (const auto& [worth, index] : digits) {
            const double units = std::round(worth / unit);
            operands[index].number = units > 1 ? std::floor(rest / units) : roundedTo(rest, partsOfOne);
            rest -= operands[index].number * units;
        }
        if (total > -0.5 && take(std::move(operands), steps, wanted)) return true;
    }
    return false;
}

// One step along the slope, and then the roundest number that will do.
bool OperandSolver::solveFor(std::size_t operand, const PathSteps& steps, const Literal& wanted) {
    constexpr double mostDigits = 1e6;
    constexpr double minutesInHour = 60;
    const double now = literalAt(m_result, steps)->number;
    const double from = m_operands[operand].number;
    for (const double step : {wholeStepFrom(from), 0.01, -0.01}) {
        const double slope = (numberWith(operand, from + step, steps).value_or(now) - now) / step;
        const double exact = from + (wanted.number - now) / slope;
        if (!std::isfinite(exact)) continue;
        const bool countsHours = m_slack > 0 && std::abs(slope * 24 - 1) < 1e-6;
        for (const double partsOfOne : {1., 10., 100., countsHours ? minutesInHour : 100., 1e3, 1e4, 1e5}) {
            if (partsOfOne > 1 && std::abs(exact) * partsOfOne >= mostDigits) break;
            std::vector<Literal> operands = m_operands;
            operands[operand].number = roundedTo(exact, partsOfOne);
            if (take(std::move(operands), steps, wanted)) return true;
        }
    }
    return false;
}

} // namespace welkin::typescript
