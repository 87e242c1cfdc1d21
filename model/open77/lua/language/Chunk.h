#pragma once

#include "model/open77/lua/language/Value.h"

#include <deque>
#include <unordered_map>

namespace welkin::lua {

/// A declaration of a local variable, as its index in `Chunk::variables`.
using VariableId = std::size_t;

/// A place that control can jump to: a written label, the end of a loop or the end of a function.
enum class Label : std::size_t { None };

struct Expression {
    enum class Kind {
        Constant,
        Varargs,
        Function,
        Constructor, ///< The operands are a key and a value for each field. A field of the list has a null key.
        Local,
        Global, ///< `constant` is its name, and `id` the `_ENV` that holds it.
        Index,
        Call,       ///< The function, then the arguments.
        MethodCall, ///< The object, then the arguments. `constant` is the method's name.
        Parenthesis,
        Unary,
        Binary,
    };

    Kind kind;
    Span span;
    std::vector<const Expression*> operands;
    Datum constant;
    std::string_view sign;
    std::size_t id = 0; ///< Of the variable, or of the function in `Chunk::functions`.

    bool isCall() const { return kind == Kind::Call || kind == Kind::MethodCall; }
};

using Expressions = std::vector<const Expression*>;

struct Statement;
using Block = std::vector<const Statement*>;

struct Statement {
    enum class Kind {
        Local,
        LocalFunction,
        Assignment,
        Call,
        Do,
        While,
        Repeat,
        If, ///< A value for each condition, and a block more if there is an `else`.
        NumericFor,
        GenericFor,
        Return,
        Jump, ///< `goto` or `break`.
        Landing,
    };

    Kind kind;
    Span span; ///< Of its first word.
    std::vector<VariableId> variables;
    Expressions targets;
    Expressions values;
    std::vector<Block> blocks;
    Label label = Label::None; ///< Where it jumps to, what it marks, or the end of the loop that it is.
    bool jumpsBack = false;
};

struct Function {
    std::vector<VariableId> parameters;
    bool hasVarargs = false;
    Block body;
    Label end = Label::None;
};

struct Variable {
    enum class Attribute { None, Const, Close };

    std::string_view name;
    Span declaration;
    Attribute attribute = Attribute::None;
    std::vector<Span> reads;
};

/// The syntax tree of a file. It holds views of the file's text.
struct Chunk {
    /// The variable `_ENV` that every file starts with.
    static constexpr VariableId environment = 0;

    std::string_view text;
    std::size_t tokenCount = 0;
    std::deque<Function> functions; ///< The first is the file itself.
    std::deque<Statement> statements;
    std::deque<Expression> expressions;
    std::vector<Variable> variables;
    std::unordered_map<Text, std::vector<Span>> globalReads;
    TextPool texts;

    std::string_view textOf(Span span) const { return text.substr(span.begin, span.size()); }
};

} // namespace welkin::lua
