#pragma once

#include "model/engine1681/typescript/values/Changes.h"
#include "model/engine1681/typescript/values/RunTime.h"
#include "model/tree/Literal.h"

namespace welkin::typescript {

class ObjectBuilder;

/// Works out literals, constants and arithmetic as JavaScript would, and runs nothing. Any other part is unfixed, with
/// the reason. `new DayClock(options)` gives its options, marked with the class's name.
class Evaluator {
public:
    static constexpr std::size_t maxValuesInOne = 300'000;
    static constexpr std::size_t maxValuesInAll = 1'500'000;

    /// Gives each value as it is first written.
    explicit Evaluator(Program& program) : m_program(program), m_asWritten(*this), m_runTime(program) {}
    /// Whatever the program may change, or assign again, is unfixed.
    Evaluator(Evaluator& asWritten, const Changes& changes);

    Program& program() const { return m_program; }

    Literal evaluate(const Node& expression);
    const Literal& valueOf(const Declaration& origin);
    /// A constant or a part of one, without a copy of the whole. Null for any other expression.
    const Literal* constantPart(const Node& node);

    /// The declarations that have been asked for, in the order of their files.
    std::vector<const Declaration*> evaluated() const;
    /// Where the limit was passed. Objects after that may have been missed.
    const std::optional<Span>& exhaustedAt() const { return m_exhaustedAt; }

private:
    struct Known {
        Literal value;
        bool isFinished = false;
    };

    Literal valueOfExpression(const Node& node);
    Literal valueOfDeclaration(const Declaration& origin);
    Literal valueOfGlobal(const Node& name);

    Literal valueOfMember(const Node& member);
    Literal valueOfUnary(const Node& node);
    Literal valueOfBinary(const Node& node);
    Literal valueOfCall(const Node& call);
    Literal valueOfConstruction(const Node& call);
    Literal valueOfArray(const Node& array);
    Literal valueOfObject(const Node& object);
    void putProperty(const Node& property, ObjectBuilder& builder);
    void putSpread(const Node& spread, ObjectBuilder& builder);
    std::optional<std::string> keyOf(const Node& node);
    const LiteralChanges* changesTo(const Node& literal) const;
    void noteDoubt(const LiteralChanges* changes, Literal& value) const;

    Literal copyOf(const Literal& value, Span place);
    bool spend(std::size_t values, Span place);
    Literal unfixed(Code code, Span place) const;
    Literal unknown(const Node& node);
    Literal changedBy(const Node& cause, const std::string& key = {});

    Program& m_program;
    Evaluator& m_asWritten;
    const Changes* m_changes = nullptr;
    std::map<std::string, std::size_t> m_inputsOfWrites;
    RunTimeTest m_runTime;
    std::unordered_map<const Declaration*, Known> m_known;
    std::size_t m_spent = 0;
    std::size_t m_depth = 0;
    std::optional<Span> m_exhaustedAt;
};

} // namespace welkin::typescript
