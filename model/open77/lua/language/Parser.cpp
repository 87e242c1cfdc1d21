#include "model/open77/lua/language/Parser.h"

#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/files/Sources.h"
#include "model/open77/lua/LuaLexer.h"
#include "model/open77/lua/language/Operators.h"
#include "model/open77/lua/language/Scopes.h"

#include <QScopedValueRollback>

#include <map>

namespace welkin::lua {
namespace {

constexpr int unaryPrecedence = 11;

/// 0 for a token that is no binary operator.
int precedenceOf(const Token& token) {
    static const std::unordered_map<std::string_view, int> levels{
        {"or", 1}, {"and", 2}, {"<", 3},  {">", 3},  {"<=", 3},  {">=", 3}, {"~=", 3},
        {"==", 3}, {"|", 4},   {"~", 5},  {"&", 6},  {"<<", 7},  {">>", 7}, {"..", 8},
        {"+", 9},  {"-", 9},   {"*", 10}, {"/", 10}, {"//", 10}, {"%", 10}, {"^", 12}};
    const auto found = levels.find(token.text);
    return found == levels.end() ? 0 : found->second;
}

/// Recursive descent by the grammar of Lua's manual.
class Parser {
public:
    Parser(Chunk& chunk, Tokens tokens) : m_chunk(chunk), m_tokens(std::move(tokens)), m_scopes(chunk) {}

    void parseFile() {
        m_scopes.openFunction();
        m_scopes.declare({"_ENV"});
        m_scopes.openFunction();
        m_function = &m_chunk.functions.emplace_back(Function{.hasVarargs = true, .end = m_scopes.newLabel()});
        m_function->body = parseStatements();
        if (token().kind != Token::Kind::End) refuseToken();
        m_scopes.close();
    }

private:
    using Form = Expression::Kind;

    const Token& token() const { return m_tokens[m_at]; }
    bool isName() const { return token().kind == Token::Kind::Name && !isKeyword(token().text); }

    static bool endsBlock(const Token& next) {
        return next.kind == Token::Kind::End || next.is("end") || next.is("else") || next.is("elseif");
    }

    Span spanOf(std::size_t at) const {
        const auto begin = static_cast<std::size_t>(m_tokens[at].text.data() - m_chunk.text.data());
        return {FileId::Root, begin, begin + m_tokens[at].text.size()};
    }

    [[noreturn]] void refuseToken() const { throw Stop{unexpectedWord(m_chunk.text, spanOf(m_at))}; }

    bool take(std::string_view word) {
        if (!token().is(word)) return false;
        ++m_at;
        return true;
    }

    void expect(std::string_view word) {
        if (!take(word)) refuseToken();
    }

    void expectClosing(std::string_view word, Span opener) {
        if (token().kind == Token::Kind::End)
            throw Stop{{TypeScriptCode::ScriptUnclosed, opener, {excerptOf(m_chunk.textOf(opener))}}};
        expect(word);
    }

    Span expectName() {
        if (!isName()) refuseToken();
        return spanOf(m_at++);
    }

    QScopedValueRollback<std::size_t> descend() {
        // Lua's own limit is about the same. A table at the deepest level has its values one further down.
        if (m_depth > typescript::maxNesting + 1)
            throw Stop{{TreeCode::NestedTooDeep, spanOf(m_at), {QString::number(typescript::maxNesting)}}};
        return QScopedValueRollback(m_depth, m_depth + 1);
    }

    Variable parseVariable() {
        const Span name = expectName();
        return {m_chunk.textOf(name), name};
    }

    Block parseStatements() {
        const auto deeper = descend();
        Block block;
        while (!endsBlock(token()) && !token().is("until")) {
            if (take(";")) continue;
            Statement& statement = m_chunk.statements.emplace_back(Statement{Statement::Kind::Do, spanOf(m_at)});
            block.push_back(&statement);
            parseStatement(statement);
            if (statement.kind == Statement::Kind::Return) break;
        }
        return block;
    }

    void parseBlock(Statement& owner, const std::vector<Variable>& variables = {}) {
        m_scopes.openBlock(owner.label);
        for (const Variable& each : variables) owner.variables.push_back(m_scopes.declare(each));
        owner.blocks.push_back(parseStatements());
        if (owner.kind == Statement::Kind::Repeat) {
            expectClosing("until", owner.span);
            owner.values.push_back(parseExpression());
        }
        m_scopes.close();
    }

    void parseStatement(Statement& statement) {
        static const std::map<std::string_view, void (Parser::*)(Statement&)> byFirstWord{
            {"::", &Parser::parseLabel},      {"break", &Parser::parseBreak},
            {"do", &Parser::parseDo},         {"for", &Parser::parseFor},
            {"goto", &Parser::parseGoto},     {"function", &Parser::parseFunctionStatement},
            {"if", &Parser::parseIf},         {"local", &Parser::parseLocal},
            {"repeat", &Parser::parseRepeat}, {"return", &Parser::parseReturn},
            {"while", &Parser::parseWhile}};
        const auto found = byFirstWord.find(token().text);
        if (found == byFirstWord.end()) {
            parseAssignmentOrCall(statement);
            return;
        }
        ++m_at;
        (this->*found->second)(statement);
    }

    void parseLabel(Statement& statement) {
        const Span name = expectName();
        expect("::");
        // Further labels and empty statements do not count as the block going on.
        m_afterLabels = std::max(m_afterLabels, m_at);
        while (m_tokens[m_afterLabels].is(";") || m_tokens[m_afterLabels].is("::"))
            m_afterLabels = std::min(m_afterLabels + (m_tokens[m_afterLabels].is(";") ? 1 : 3), m_tokens.size() - 1);
        statement.kind = Statement::Kind::Landing;
        statement.label = m_scopes.addLabel(name, endsBlock(m_tokens[m_afterLabels]));
    }

    void parseBreak(Statement& statement) {
        statement.kind = Statement::Kind::Jump;
        m_scopes.addBreak(statement);
    }

    void parseGoto(Statement& statement) {
        statement.kind = Statement::Kind::Jump;
        m_scopes.addGoto(statement, expectName());
    }

    void parseReturn(Statement& statement) {
        statement.kind = Statement::Kind::Return;
        statement.label = m_function->end;
        if (!endsBlock(token()) && !token().is("until") && !token().is(";")) statement.values = parseExpressions();
        take(";");
    }

    void parseDo(Statement& statement) {
        parseBlock(statement);
        expectClosing("end", statement.span);
    }

    void parseIf(Statement& statement) {
        statement.kind = Statement::Kind::If;
        do {
            statement.values.push_back(parseExpression());
            expect("then");
            parseBlock(statement);
        } while (take("elseif"));
        if (take("else")) parseBlock(statement);
        expectClosing("end", statement.span);
    }

    void parseLoopBody(Statement& loop, const std::vector<Variable>& variables) {
        expect("do");
        loop.label = m_scopes.newLabel();
        parseBlock(loop, variables);
        expectClosing("end", loop.span);
    }

    void parseWhile(Statement& statement) {
        statement.kind = Statement::Kind::While;
        statement.values.push_back(parseExpression());
        parseLoopBody(statement, {});
    }

    void parseRepeat(Statement& statement) {
        statement.kind = Statement::Kind::Repeat;
        statement.label = m_scopes.newLabel();
        parseBlock(statement);
    }

    void parseFor(Statement& statement) {
        std::vector variables{parseVariable()};
        if (take("=")) {
            statement.kind = Statement::Kind::NumericFor;
            statement.values.push_back(parseExpression());
            expect(",");
            statement.values.push_back(parseExpression());
            if (take(",")) statement.values.push_back(parseExpression());
        } else {
            statement.kind = Statement::Kind::GenericFor;
            while (take(",")) variables.push_back(parseVariable());
            expect("in");
            statement.values = parseExpressions();
        }
        parseLoopBody(statement, variables);
    }

    void parseLocal(Statement& statement) {
        if (take("function")) {
            const std::size_t first = m_at - 1;
            statement.kind = Statement::Kind::LocalFunction;
            statement.variables.push_back(m_scopes.declare(parseVariable()));
            statement.values.push_back(parseFunction(first, false));
            return;
        }
        std::vector<Variable> variables;
        do {
            Variable& variable = variables.emplace_back(parseVariable());
            if (!take("<")) continue;
            variable.attribute = token().is("close") ? Variable::Attribute::Close : Variable::Attribute::Const;
            if (!take("close")) expect("const");
            expect(">");
        } while (take(","));
        statement.kind = Statement::Kind::Local;
        if (take("=")) statement.values = parseExpressions();
        for (Variable& each : variables) statement.variables.push_back(m_scopes.declare(std::move(each)));
    }

    void parseFunctionStatement(Statement& statement) {
        const std::size_t first = m_at - 1;
        const Expression* target = parseName();
        bool isMethod = false;
        while (!isMethod && (token().is(".") || token().is(":"))) {
            isMethod = m_tokens[m_at++].is(":");
            target = add(first + 1, {.kind = Form::Index, .operands = {target, parseNameAsText()}});
        }
        statement.kind = Statement::Kind::Assignment;
        statement.targets.push_back(asTarget(target));
        statement.values.push_back(parseFunction(first, isMethod));
    }

    void parseAssignmentOrCall(Statement& statement) {
        const Expression* first = parseSuffixed();
        if (first->isCall()) {
            statement.kind = Statement::Kind::Call;
            statement.values.push_back(first);
            return;
        }
        statement.kind = Statement::Kind::Assignment;
        statement.targets.push_back(asTarget(first));
        while (take(",")) statement.targets.push_back(asTarget(parseSuffixed()));
        expect("=");
        statement.values = parseExpressions();
    }

    /// A variable was counted as read when its name was parsed.
    const Expression* asTarget(const Expression* target) {
        if (target->kind == Form::Global) {
            m_chunk.globalReads[std::get<Text>(target->constant)].pop_back();
        } else if (target->kind == Form::Local) {
            Variable& variable = m_chunk.variables[target->id];
            if (variable.attribute != Variable::Attribute::None) throw Stop{unexpectedWord(m_chunk.text, target->span)};
            variable.reads.pop_back();
        } else if (target->kind != Form::Index) {
            refuseToken();
        }
        return target;
    }

    /// It reaches from the token `first` up to here.
    const Expression* add(std::size_t first, Expression expression) {
        expression.span = spanOf(first).through(spanOf(m_at - 1));
        return &m_chunk.expressions.emplace_back(std::move(expression));
    }

    Expressions parseExpressions() {
        Expressions list{parseExpression()};
        while (take(",")) list.push_back(parseExpression());
        return list;
    }

    Expression parseUnary() {
        const std::string_view sign = m_tokens[m_at++].text;
        return {.kind = Form::Unary, .operands = {parseExpression(unaryPrecedence)}, .sign = sign};
    }

    const Expression* parseExpression(int weakest = 1) {
        const auto deeper = descend();
        const std::size_t first = m_at;
        const bool isUnary = token().is("-") || token().is("not") || token().is("#") || token().is("~");
        const Expression* left = isUnary ? add(first, parseUnary()) : parseSimple();
        while (precedenceOf(token()) >= weakest) {
            const Token& sign = m_tokens[m_at++];
            const bool bindsRight = sign.is("^") || sign.is("..");
            const Expression* right = parseExpression(precedenceOf(sign) + (bindsRight ? 0 : 1));
            left = add(first, {.kind = Form::Binary, .operands = {left, right}, .sign = sign.text});
        }
        return left;
    }

    const Expression* takeConstant(Datum constant) {
        const std::size_t first = m_at++;
        return add(first, {.kind = Form::Constant, .constant = constant});
    }

    const Expression* parseSimple() {
        const std::size_t first = m_at;
        if (token().kind == Token::Kind::Number) return takeConstant(numeralOf(token().text));
        if (token().kind == Token::Kind::String) return takeConstant(m_chunk.texts.add(stringOf(token().text)));
        if (token().is("nil")) return takeConstant(Nil());
        if (token().is("true") || token().is("false")) return takeConstant(token().is("true"));
        if (token().is("{")) return parseConstructor();
        if (take("function")) return parseFunction(first, false);
        if (m_function->hasVarargs && take("...")) return add(first, {Form::Varargs});
        return parseSuffixed();
    }

    const Expression* parseNameAsText() {
        if (!isName()) refuseToken();
        return takeConstant(m_chunk.texts.add(std::string(token().text)));
    }

    const Expression* parseName() {
        const std::size_t first = m_at;
        const Span span = expectName();
        const std::string_view name = m_chunk.textOf(span);
        if (const auto local = m_scopes.find(name)) {
            m_chunk.variables[*local].reads.push_back(span);
            return add(first, {.kind = Form::Local, .id = *local});
        }
        const Text global = m_chunk.texts.add(std::string(name));
        m_chunk.globalReads[global].push_back(span);
        return add(
            first,
            {.kind = Form::Global, .constant = global, .id = m_scopes.find("_ENV").value_or(Chunk::environment)});
    }

    const Expression* parseUpTo(std::string_view bracket) {
        const Expression* inner = parseExpression();
        expect(bracket);
        return inner;
    }

    const Expression* parseSuffixed() {
        const std::size_t first = m_at;
        const Expression* left =
            take("(") ? add(first, {.kind = Form::Parenthesis, .operands = {parseUpTo(")")}}) : parseName();
        while (true) {
            Expression longer{.kind = Form::Index, .operands = {left}};
            if (take(".")) {
                longer.operands.push_back(parseNameAsText());
            } else if (take("[")) {
                longer.operands.push_back(parseUpTo("]"));
            } else if (take(":")) {
                longer.kind = Form::MethodCall;
                longer.constant = parseNameAsText()->constant;
                parseArguments(longer.operands);
            } else if (token().is("(") || token().is("{") || token().kind == Token::Kind::String) {
                longer.kind = Form::Call;
                parseArguments(longer.operands);
            } else {
                return left;
            }
            left = add(first, std::move(longer));
        }
    }

    void parseArguments(Expressions& operands) {
        if (token().is("{") || token().kind == Token::Kind::String) {
            operands.push_back(parseSimple());
            return;
        }
        expect("(");
        if (!token().is(")")) std::ranges::copy(parseExpressions(), std::back_inserter(operands));
        expect(")");
    }

    const Expression* parseConstructor() {
        const std::size_t first = m_at++;
        Expression table{Form::Constructor};
        while (!token().is("}")) {
            const Expression* key = nullptr;
            if (take("["))
                key = parseUpTo("]");
            else if (isName() && m_tokens[m_at + 1].is("="))
                key = parseNameAsText();
            if (key) expect("=");
            table.operands.push_back(key);
            table.operands.push_back(parseExpression());
            if (!take(",") && !take(";")) break;
        }
        expect("}");
        return add(first, std::move(table));
    }

    /// From the parameters on. `first` is the word `function`.
    const Expression* parseFunction(std::size_t first, bool isMethod) {
        const std::size_t id = m_chunk.functions.size();
        Function& function = m_chunk.functions.emplace_back(Function{.end = m_scopes.newLabel()});
        const QScopedValueRollback inside(m_function, &function);
        m_scopes.openFunction();
        if (isMethod) function.parameters.push_back(m_scopes.declare({"self", spanOf(first)}));
        expect("(");
        for (bool hasMore = !token().is(")"); hasMore; hasMore = !function.hasVarargs && take(",")) {
            function.hasVarargs = take("...");
            if (!function.hasVarargs) function.parameters.push_back(m_scopes.declare(parseVariable()));
        }
        expect(")");
        function.body = parseStatements();
        expectClosing("end", spanOf(first));
        m_scopes.close();
        return add(first, {.kind = Form::Function, .id = id});
    }

    Chunk& m_chunk;
    Tokens m_tokens;
    Scopes m_scopes;
    Function* m_function = nullptr;
    std::size_t m_at = 0;
    std::size_t m_depth = 0;
    std::size_t m_afterLabels = 0; ///< The token after the last run of labels.
};

} // namespace

Result<std::unique_ptr<Chunk>> parse(std::string_view text) {
    Result<Tokens> tokens = tokenize(text, FileId::Root);
    if (!tokens) return tl::make_unexpected(tokens.error());
    auto chunk = std::make_unique<Chunk>();
    chunk->text = text;
    chunk->tokenCount = tokens->size();
    try {
        Parser(*chunk, std::move(*tokens)).parseFile();
    } catch (const Stop& stop) {
        return tl::make_unexpected(stop.reason);
    }
    return chunk;
}

} // namespace welkin::lua
