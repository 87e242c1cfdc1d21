#pragma once

#include "model/engine1681/typescript/values/Changes.h"
#include "model/engine1681/typescript/values/Classes.h"
#include "model/engine1681/typescript/values/RunTime.h"
#include "model/tree/Literal.h"

#include <unordered_set>

namespace welkin::typescript {

class ObjectBuilder;

/// Works out what is fixed when the game is compiled as JavaScript would, and runs nothing: it follows only the
/// expressions that a value is made of, within limits. Any other part is unfixed, with the reason.
/// `new DayClock(options)` gives its options, marked as given to a class. No other `new` is followed.
class Evaluator {
public:
    static constexpr std::size_t maxValuesInOne = 600'000;
    static constexpr std::size_t maxValuesInAll = 3'000'000;
    /// Beside one for each byte of the function.
    static constexpr std::size_t maxStepsInCall = 20'000;

    /// Gives each value as it is first written.
    explicit Evaluator(Program& program)
        : m_program(program), m_asWritten(*this), m_runTime(program), m_classes(program) {}
    /// Whatever the program may change, or assign again, is unfixed.
    Evaluator(Evaluator& asWritten, const Changes& changes);

    Program& program() const { return m_program; }

    Literal evaluate(const Node& expression);
    /// What it would give if `part` of it were that number.
    Literal evaluateWith(const Node& expression, const Node& part, double number);
    const Literal& valueOf(const Declaration& origin);
    /// Hands over the members of a constant. Nothing may be worked out after that.
    std::vector<Literal> takeMembersOf(const Declaration& origin) {
        return std::move(m_known.at(&origin).value.children);
    }
    /// A constant or a part of one, without a copy of the whole. Null for any other expression.
    const Literal* constantPart(const Node& node);

    /// The declarations that have been asked for, in the order of their files.
    std::vector<const Declaration*> evaluated() const;
    /// The function that a value is, if it has been called. Otherwise null.
    const Node* calledFunction(const Literal& value) const;
    /// Those whose code has gone into a value or a reason.
    const std::set<FileId>& files() const { return m_files; }
    void addFile(FileId file) { m_files.insert(file); }
    /// Those with the lists, objects and classes that have gone into a value.
    const std::set<FileId>& owners() const { return m_owners; }
    /// Whether one of the values so far may be another in the game.
    bool isTouchedBy(const Changes& changes);
    /// Where the limit was passed. Objects after that may have been missed.
    const std::optional<Span>& exhaustedAt() const { return m_exhaustedAt; }

private:
    struct Known {
        Literal value;
        bool isFinished = false;
    };

    /// One call of a function.
    struct Frame {
        const Node* function;
        Frame* outer; ///< That in which the function was made.
        std::vector<Literal> arguments;
        std::map<const Declaration*, Known> locals;
    };

    /// The calls that are being worked out.
    struct Calls {
        Frame* frame = nullptr;
        Span outermost;
        std::size_t stepsLeft = 0;
    };

    /// What is no data. As a value it is unfixed, and it is known again by its reason.
    struct Handle {
        enum class Kind { Function, Class, Instance };

        Kind kind;
        const Node* node;
        Frame* frame = nullptr;
        bool mayBeSubclass = false;
        Literal value;
    };

    struct MemberRead {
        const Handle* owner;
        const Declaration* member;
    };

    // Evaluator.cpp
    Literal valueOfExpression(const Node& node);
    Literal valueOfNumber(const Node& node);
    Literal valueOfName(const Node& name);
    Literal valueOfDeclaration(const Declaration& origin);
    Literal valueOfImport(const Declaration& origin);
    Literal copyOf(const Literal& value, Span place);
    bool spend(std::size_t values, Span place);
    Literal pastLimit(Span place);
    QString quoted(Span place) const;
    /// The message quotes the code at `place`, and then takes `more`.
    Literal unfixed(Code code, Span place, const QStringList& more = {});
    Literal unknown(const Node& node);
    /// For something that is made from an unfixed value.
    static Literal because(const Literal& unfixedValue);
    /// A value that `node` makes out of others, whose doubts it inherits. Unknown if there is none.
    Literal madeBy(const Node& node, std::optional<Literal> value, std::span<const Literal> operands = {});

    // EvaluatorOperators.cpp
    Literal valueOfUnary(const Node& node);
    Literal valueOfBinary(const Node& node);
    Literal valueOfLogical(const Node& node);
    Literal valueOfConditional(const Node& node);
    Literal valueOfDefault(const Node& node);
    Literal valueOfTemplate(const Node& node);

    // EvaluatorMembers.cpp
    Literal valueOfMember(const Node& member);
    Literal memberOf(const Literal& whole, const Node& member);
    const Literal* partOf(const Literal& whole, const std::string& key);
    const Literal* partOfConstant(const Literal& whole, const std::string& key);
    const Literal* memberOfClass(const Handle& owner, const std::string& key);
    const Node* changeTo(const MemberRead& read, const Changes& changes);
    Literal valueOfExports(const Declaration& origin);
    std::optional<std::string> keyOf(const Node& node);
    const Literal& makeHandle(Handle handle, Literal value);
    const Literal& handleOfClass(const Node& type, Handle::Kind kind, bool mayBeSubclass);
    const Handle* handleIn(const Literal& value) const;

    // EvaluatorCalls.cpp
    Literal valueOfCall(const Node& call);
    Literal valueOfConstruction(const Node& call);
    Literal callOf(const Literal& callee, const Node& call);
    Literal invoke(const Handle& function, std::vector<Literal> arguments, const Node& call);
    Literal resultOf(const Node& function);
    /// A list, or unfixed if their number is not known.
    Literal argumentsOf(const Node& call);
    Literal valueOfArgument(const Node& argument);
    Literal valueOfRest(const Node& rest);
    Frame* frameOf(const Node* function) const;
    const Literal& valueOfLocal(const Declaration& local, Frame& frame);
    Literal notFollowed(Span obstacle);

    // EvaluatorLibrary.cpp
    Literal callOfGlobal(std::string_view owner, std::string_view name, const Node& call);
    Literal objectFromEntries(Literal given, const Node& call);
    Literal callOfObject(std::string_view name, Literal given, const Node& call);
    Literal callOfMethod(const Literal& owner, const Node& call);
    Literal callOnEach(const Literal& list, const Literal& callback, const Node& call);

    // EvaluatorLiterals.cpp
    Literal listOf(std::span<const Node* const> elements, Span place);
    Literal valueOfObject(const Node& object);
    void putProperty(const Node& property, ObjectBuilder& builder);
    void putSpread(const Node& spread, ObjectBuilder& builder);
    /// `maker` is the literal or the call that makes it.
    Literal finishList(Literal list, const Node& maker);
    Literal finishObject(ObjectBuilder& builder, const Node& maker);
    const LiteralChanges* changesTo(const Node& maker);
    void noteDoubt(const LiteralChanges* changes, Literal& value);
    Literal changedBy(const Node& cause, const std::string& key = {});

    Program& m_program;
    Evaluator& m_asWritten;
    const Changes* m_changes = nullptr;
    std::map<std::string, std::size_t> m_inputsOfWrites;
    RunTimeTest m_runTime;
    Classes m_classes;
    std::unordered_map<const Declaration*, Known> m_known;
    std::pair<const Node*, double> m_substitute{};

    Calls m_calls;
    std::deque<Frame> m_frames;
    std::unordered_set<const Node*> m_called;
    std::unordered_map<const Diagnostic*, Handle> m_handles;
    std::map<std::tuple<const Node*, Handle::Kind, bool>, const Literal*> m_classHandles;
    std::deque<Literal> m_changedMembers;
    std::unordered_map<const Literal*, std::unordered_map<std::string_view, const Literal*>> m_largeObjects;

    std::set<FileId> m_files;
    std::set<FileId> m_owners;
    std::vector<const Node*> m_makers;
    std::vector<MemberRead> m_memberReads;

    std::size_t m_spent = 0;
    std::size_t m_spentInCalls = 0;
    std::size_t m_listsNotWrittenOut = 0; ///< Lists and objects that came from a name, a call or an operator.
    std::size_t m_depth = 0;
    std::optional<Span> m_exhaustedAt;
};

} // namespace welkin::typescript
