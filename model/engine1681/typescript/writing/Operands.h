#pragma once

#include "model/engine1681/typescript/values/Evaluator.h"

#include <deque>

namespace welkin::typescript {

/// Finds the operands with which a call or an operator gives another value, by working it out with trial ones.
class OperandSolver {
public:
    OperandSolver(Evaluator& evaluator, const Node& expression, double slack);

    /// A value for each argument, and for further ones where the function has defaults that must change.
    std::optional<std::vector<Literal>> argumentsFor(const Literal& wanted);
    /// The value that this operand would need, if one that a person would write does it.
    std::optional<double> operandFor(std::size_t operand, double wanted);

private:
    const Node& nodeOf(const Literal& value);
    Literal resultWith(const std::vector<Literal>& operands);
    std::optional<double> numberWith(std::size_t operand, double number, const PathSteps& steps);
    void addDefaults();
    bool solve(const PathSteps& steps, const Literal& wanted);
    bool take(std::vector<Literal> operands, const PathSteps& steps, const Literal& wanted);
    bool solveAsDigits(const PathSteps& steps, const Literal& wanted);
    bool solveFor(std::size_t operand, const PathSteps& steps, const Literal& wanted);

    Evaluator& m_evaluator;
    const Node& m_expression;
    double m_slack;
    std::size_t m_first; ///< The child that is the first operand.
    std::vector<Literal> m_original;
    std::vector<Literal> m_operands;
    Literal m_result; ///< With `m_operands`.
    std::deque<Node> m_madeUp;
    std::deque<std::string> m_texts;
};

} // namespace welkin::typescript
