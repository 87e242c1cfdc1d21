#pragma once

#include "model/document/Idiom.h"
#include "model/engine1681/typescript/values/Evaluator.h"
#include "model/engine1681/typescript/writing/CodeStyle.h"

namespace welkin::typescript {

/// Makes an expression give another value and keep its shape: `hour(19)` becomes `hour(19.5)`. It must not outlive an
/// edit.
class Rephraser {
public:
    Rephraser(Program& program, double slack) : m_evaluator(program), m_slack(slack) {}

    Evaluator& evaluator() { return m_evaluator; }
    Program& program() const { return m_evaluator.program(); }
    const CodeStyle& styleAt(Span place);

    /// On the way to the number that changes, up to `namesToFollow` constants are changed where they are defined. The
    /// next is replaced.
    std::optional<Rewrite> change(const Node& expression, const Literal& wanted, int namesToFollow);
    /// The text of `model`, changed to give `wanted`, for `place`. With the imports that it needs there.
    std::optional<Phrase> copy(const Node& model, const Literal& wanted, Span place);
    /// A number, text or switch as a literal at `place`, in the notation of the one at `model`.
    std::string plainText(const Literal& value, Span place, std::optional<Span> model);

    /// What a constant, or a member of one, is defined as. Null for any other expression.
    const Node* definitionOf(const Node& expression);

private:
    struct Goal {
        int namesToFollow = 0;
        double slack = 0;
        std::optional<Span> copiedTo;
        bool isOperand = false; ///< Of an operator, so that a sum needs brackets.
    };

    bool rephrase(const Node& expression, const Literal& wanted, const Goal& goal, Rewrite& rewrite);
    bool keepShape(const Node& node, const Literal& wanted, const Goal& goal, Rewrite& rewrite);
    bool rephraseParts(const Node& list, const Literal& wanted, const Goal& goal, Rewrite& rewrite);
    bool rephraseName(const Node& name, const Literal& wanted, const Goal& goal, Rewrite& rewrite);
    bool rephraseCall(const Node& call, const Literal& wanted, const Goal& goal, Rewrite& rewrite);
    bool rephraseSum(const Node& sum, double wanted, const Goal& goal, Rewrite& rewrite);
    bool rephraseOperand(const Node& node, std::size_t operand, double wanted, const Goal& goal, Rewrite& rewrite);
    const Node* countOf(const Node& product);
    const Node* chosenBranchOf(const Node& node);
    std::optional<Phrase> copyWith(const Node& model, const Literal& wanted, const Goal& goal);
    bool reachNames(const Node& node, const Edit& replaced, Span place, Edit& groundwork);
    bool reachName(const Declaration& name, const Node& mention, Span place, Edit& groundwork);

    Evaluator m_evaluator;
    double m_slack;
    std::map<FileId, CodeStyle> m_styles;
};

/// Adds those patches that `edit` does not have yet.
void appendNew(Edit& edit, const Edit& more);

} // namespace welkin::typescript
