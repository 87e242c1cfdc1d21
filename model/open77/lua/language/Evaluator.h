#pragma once

#include "model/open77/lua/language/Heap.h"

#include <QScopedValueRollback>

#include <functional>
#include <map>
#include <set>

namespace welkin::lua {

/// An assignment of a number, a string or a truth value to a variable.
struct Definition {
    std::string_view name;
    const std::vector<Span>* reads;
    bool isGlobal;
};

/// Works out what a file leaves behind, without running any of it: nothing here reaches the world outside.
/// It follows the code as Lua would while the values are known. Where a condition is unknown it follows every way
/// under a `Doubt`, and a loop in doubt is repeated until it makes nothing more unknown.
/// Throws `Stop` and `OrderMatters`.
class Evaluator {
public:
    /// `ownGlobal` is a name that nothing but this file defines. The loops of `unordered` are followed in doubt.
    Evaluator(Chunk& chunk, Budget& budget, std::string_view ownGlobal, const std::set<const Statement*>& unordered);

    /// Gives what the file returns.
    Values runFile();

    const Table& globals() const { return m_globals; }
    const Heap& heap() const { return m_heap; }
    /// By the right side of the assignment.
    const std::map<Span, Definition>& definitions() const { return m_definitions; }
    /// The keys that a constructor gives twice, by the later value.
    const std::map<Span, Value>& duplicateKeys() const { return m_duplicateKeys; }

private:
    /// The call that is being followed.
    struct Frame {
        Cell* scope = nullptr;
        Values varargs;
        Values results; ///< Of every `return` that may have run.
        std::size_t firstDoubt = 0;
    };

    /// What a loop does before each round. It tells whether there is one; a `guess` stands for any later round.
    using LoopTest = std::function<Value(bool guess)>;
    /// Gives the label that it jumps out to, as everything does that runs statements.
    using Code = std::function<Label()>;

    // Statements.cpp
    Label runStatements(const Block& block);
    Label runBlock(const Block& block, const std::vector<VariableId>& variables = {}, const Values& values = {});
    Label run(const Statement& statement);
    void declare(const Statement& statement);
    void assign(const Statement& statement);
    void define(const Expression& value, const Value& given, const Definition& definition);
    Label runIf(const Statement& statement);
    Label runLoop(const Statement& loop, const LoopTest& test, const Code& body);
    Label runRepeat(const Statement& loop);
    Label runNumericFor(const Statement& loop);
    Label runGenericFor(const Statement& loop);
    Label runPairs(const Statement& loop, Table& table);

    // Doubts.cpp
    void runInDoubt(const Expression& cause, const Code& code);
    void repeatInDoubt(const Expression& cause, const Code& code);
    void mayJumpTo(Label label, const Expression& cause);
    const Expression* endDoubtAt(Label label);
    Label arriveAt(Label label, Label jump);
    Values callUnknown(const Expression& site, const Values& arguments);
    Value operateOnUnknown(const Expression& site, const Values& operands);
    void runCallbacks();
    void forgetGlobals(const Expression& site);
    [[noreturn]] static void giveUp(Span place);

    // Expressions.cpp
    QScopedValueRollback<std::size_t> descend(Span place);
    Cell& cellOf(VariableId variable);
    Value evaluate(const Expression& expression);
    Values evaluateAll(std::span<const Expression* const> expressions);
    Value compute(const Expression& expression);
    void requireUnchanged(const Expression& operand, const Value& before);
    Value readGlobal(const Expression& name);
    Value evaluateAsOwnTable(const Expression& expression);
    Value construct(const Expression& constructor);
    bool isOpaque(const Value& value);
    Value computeUnary(const Expression& expression);
    Value computeLogical(const Expression& expression);
    Value computeBinary(const Expression& expression);
    Value index(const Value& object, const Value& key, const Expression& site);
    void store(const Value& object, const Value& key, const Value& value, const Expression& site);

    // Calls.cpp
    Values evaluateCall(const Expression& site);
    Values call(const Value& function, const Values& arguments, const Expression& site);
    Values callClosure(Closure& closure, const Values& arguments);
    Values callBuiltin(const Builtin& builtin, const Values& arguments, const Expression& site);

    Chunk& m_chunk;
    Budget& m_budget;
    Heap m_heap;
    Table& m_globals;
    Value m_stringLibrary;
    std::string_view m_ownGlobal;
    const std::set<const Statement*>& m_unordered;
    Frame* m_frame = nullptr;
    std::size_t m_depth = 0;
    Values m_handlers;               ///< What the platform is to call once the file has loaded.
    std::size_t m_firstCallback = 0; ///< Those before it are being followed already.
    bool m_loadsCode = false;        ///< It has `require` or the like, so unknown code may know its globals.
    std::map<Span, Definition> m_definitions;
    std::map<Span, Value> m_duplicateKeys;
};

} // namespace welkin::lua
