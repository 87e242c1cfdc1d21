#include "model/formats/lua/LuaValues.h"

#include "model/checks/codes/PresetCodes.h"
#include "model/checks/codes/ScriptCodes.h"
#include "model/checks/codes/TreeCodes.h"
#include "model/document/Sources.h"
#include "model/formats/literals/LiteralPath.h"
#include "model/formats/lua/LuaLexer.h"
#include "model/text/Numbers.h"

#include <QScopedValueRollback>

#include <cmath>
#include <unordered_map>

namespace welkin::lua {
namespace {

using Kind = Literal::Kind;

constexpr int unaryPrecedence = 7;
constexpr std::size_t mostValues = 500'000;
constexpr std::size_t deepestCopy = 32;

int precedenceOf(const Token& token) {
    static const std::map<std::string_view, int> levels{{"or", 1}, {"and", 2}, {"<", 3}, {">", 3}, {"<=", 3}, {">=", 3},
                                                        {"~=", 3}, {"==", 3},  {"|", 3}, {"~", 3}, {"&", 3},  {"<<", 3},
                                                        {">>", 3}, {"..", 4},  {"+", 5}, {"-", 5}, {"*", 6},  {"/", 6},
                                                        {"//", 6}, {"%", 6},   {"^", 8}};
    const auto found = levels.find(token.text);
    return found == levels.end() ? 0 : found->second;
}

double calculate(std::string_view sign, double left, double right) {
    if (sign == "^") return std::pow(left, right);
    if (sign == "//") return std::floor(left / right);
    if (sign == "%") return left - std::floor(left / right) * right;
    return sign == "+" ? left + right : sign == "-" ? left - right : sign == "*" ? left * right : left / right;
}

std::optional<std::string> keyOf(const Literal& value) {
    if (value.kind == Kind::Number) return javaScriptText(value.number);
    return value.kind == Kind::String ? std::optional(value.text) : std::nullopt;
}

bool isTable(const Literal& value) {
    return value.kind == Kind::Object || value.kind == Kind::Array;
}

/// Lua counts the elements of a list from 1.
Literal* fieldOf(Literal& table, const std::string& key) {
    if (table.kind != Kind::Array) return const_cast<Literal*>(table.member(key));
    const std::size_t index = QByteArray::fromStdString(key).toUInt();
    return index >= 1 && index <= table.children.size() ? &table.children[index - 1] : nullptr;
}

/// Reads statement by statement. The first fault ends the reading.
class ChunkReader {
public:
    ChunkReader(std::string_view text, Tokens tokens) : m_text(text), m_tokens(std::move(tokens)) {}

    Result<Variables> run() {
        while (token().kind != Token::Kind::End) readStatement();
        if (!m_blocks.empty()) fail(ScriptCode::ScriptUnclosed, m_blocks.back());
        if (m_error) return tl::make_unexpected(*m_error);
        return std::move(m_variables);
    }

private:
    struct Target {
        std::size_t name;
        std::vector<std::optional<std::string>> keys;
    };

    const Token& token() const { return m_tokens[m_at]; }
    bool isName() const { return token().kind == Token::Kind::Name && !isKeyword(token().text); }
    bool take(std::string_view word) { return token().is(word) && ++m_at > 0; }

    Span spanOf(std::size_t first, std::size_t last) const {
        const auto offsetOf = [&](std::size_t at) {
            return static_cast<std::size_t>(m_tokens[at].text.data() - m_text.data());
        };
        return {FileId::Root, offsetOf(first), offsetOf(last) + m_tokens[last].text.size()};
    }

    Span spanFrom(std::size_t first) const { return spanOf(first, std::max(first + 1, m_at) - 1); }

    void fail(Code code, std::size_t at) {
        const bool isEnd = m_tokens[at].kind == Token::Kind::End;
        if (!m_error)
            m_error = {code,
                       spanOf(at, at),
                       {isEnd ? QStringLiteral("<eof>") : excerptOf(m_tokens[at].text, Encoding::Utf8, 20)}};
        if (code == ScriptCode::TooManyValues) m_error->arguments.clear();
        m_at = m_tokens.size() - 1;
    }

    void expect(std::string_view word) {
        if (!take(word)) fail(PresetCode::LuaSyntax, m_at);
    }

    Literal spanning(Literal value, std::size_t first) const {
        value.span = spanFrom(first);
        return value;
    }

    Literal runTime(std::size_t first) const {
        const Span span = spanFrom(first);
        return Literal::unfixed(
            {ScriptCode::NotFixed, span, {excerptOf(m_text.substr(span.begin, span.size()), Encoding::Utf8, 60)}});
    }

    void readStatement() {
        const std::size_t first = m_at;
        if (take(";") || take("break") || take("else")) return;
        if (take("do") || take("repeat")) return m_blocks.push_back(first);
        if (take("if")) m_blocks.push_back(first);
        if (m_at > first || take("elseif")) {
            readExpression();
            return expect("then");
        }
        if (take("end") || take("until")) {
            if (m_blocks.empty()) return fail(PresetCode::LuaSyntax, first);
            m_blocks.pop_back();
            if (m_tokens[first].is("until")) readExpression();
            return;
        }
        if (take("return")) {
            if (token().kind != Token::Kind::End && !token().is("end") && !token().is(";") &&
                !token().text.starts_with("else"))
                readExpressions();
            return;
        }
        if (take("while") || take("for")) return skipTo("do");
        if (take("::")) skipTo("::");
        if (m_at > first || take("goto")) return skipOne();
        const bool isLocal = take("local");
        if (token().is("function")) return skipFunction();
        readAssignmentOrCall(isLocal);
    }

    void skipOne() { m_at += token().kind == Token::Kind::End ? 0 : 1; }

    void skipTo(std::string_view word) {
        while (!token().is(word) && token().kind != Token::Kind::End)
            m_at = (token().opens() ? token().partner : m_at) + 1;
    }

    void skipFunction() {
        const std::size_t first = m_at;
        int depth = 0;
        do {
            if (token().kind == Token::Kind::End) return fail(ScriptCode::ScriptUnclosed, first);
            depth += token().is("function") || token().is("if") || token().is("do") ? 1 : token().is("end") ? -1 : 0;
            ++m_at;
        } while (depth > 0);
    }

    void readAssignmentOrCall(bool isLocal) {
        const std::size_t first = m_at;
        std::vector<Target> targets;
        do {
            if (!isName() && !token().is("(")) return fail(PresetCode::LuaSyntax, m_at);
            targets.push_back(readTarget(isLocal));
        } while (take(","));
        if (!take("=")) {
            if (isLocal) return;
            m_at = first;
            readSuffixed();
            const Token& last = m_tokens[m_at - 1];
            if (!last.is(")") && !last.is("}") && last.kind != Token::Kind::String) fail(PresetCode::LuaSyntax, m_at);
            return;
        }
        std::vector<Literal> values = readExpressions();
        values.resize(targets.size(), runTime(first));
        for (std::size_t index = 0; index < targets.size(); ++index) {
            // Whether a block runs is not known.
            if (!m_blocks.empty() && !isLocal) values[index] = runTime(first);
            if (!m_blocks.empty() && !isLocal) values[index].use = values[index].span;
            if (m_blocks.empty() || !isLocal) assign(targets[index], std::move(values[index]));
        }
    }

    Target readTarget(bool isLocal) {
        Target target{m_at};
        m_at = (token().opens() ? token().partner : m_at) + 1;
        if (isLocal && take("<")) skipTo(">");
        if (isLocal) take(">");
        while (!isLocal && (token().is(".") || token().is("["))) target.keys.push_back(readKey());
        if (m_tokens[target.name].is("_G") && !target.keys.empty() && m_tokens[target.name + 1].is("."))
            target = {target.name + 2, {target.keys.begin() + 1, target.keys.end()}};
        return target;
    }

    std::optional<std::string> readKey() {
        if (take("[")) {
            auto key = keyOf(readExpression());
            expect("]");
            return key;
        }
        skipOne();
        if (!isName()) fail(PresetCode::LuaSyntax, m_at);
        std::string key(token().text);
        skipOne();
        return key;
    }

    void assign(const Target& target, Literal value) {
        const std::string name(m_tokens[target.name].text);
        Literal* table = &m_variables.values[name];
        if (target.keys.empty()) {
            m_constantOf[name] = m_variables.constants.size();
            m_variables.constants.push_back({name, value.member("presets") ? Span() : value.use});
            *table = std::move(value);
            return;
        }
        std::size_t step = 0;
        for (; table && step + 1 < target.keys.size() && target.keys[step]; ++step)
            table = fieldOf(*table, *target.keys[step]);
        // A field is found by going through them all.
        if (!table || !isTable(*table) || !spend(table->kind == Kind::Object ? table->children.size() / 64 : 0)) return;
        const std::optional<std::string>& key = target.keys[step];
        if (!key || (table->kind == Kind::Array && !fieldOf(*table, *key))) return unfixTable(*table, target.name);
        changeTable(table->span, [&](Literal& each) {
            Literal* field = fieldOf(each, *key);
            if (!field) field = &each.children.emplace_back(Literal().named(*key));
            const Span keySpan = field->keySpan;
            *field = copyOf(value).named(field->key);
            field->keySpan = keySpan;
        });
    }

    /// Values are copied here, where Lua shares them. A table is known by where it was made, and changes under each
    /// name.
    void changeTable(Span made, const std::function<void(Literal&)>& change) {
        std::size_t visited = 0;
        const std::function<void(Literal&, std::size_t)> visit = [&](Literal& value, std::size_t depth) {
            visited += depth > deepestCopy ? mostValues : 1;
            if (!isTable(value) || depth > deepestCopy) return;
            if (value.span == made) return change(value);
            for (Literal& child : value.children) visit(child, depth + 1);
        };
        for (auto& [name, value] : m_variables.values) visit(value, 0);
        spend(visited / 16);
    }

    void unfixTable(const Literal& table, std::size_t cause) {
        Literal unknown = runTime(cause);
        unknown.use = unknown.span;
        changeTable(table.span, [&](Literal& each) { each = unknown.named(each.key); });
    }

    Literal copyOf(const Literal& value) {
        std::size_t size = 0;
        walk(value, [&](const Literal& each, const std::string& path) {
            size += 1 + each.text.size() / 64 +
                    (std::cmp_greater(std::ranges::count(path, '.'), deepestCopy) ? mostValues : 0);
            return size <= mostValues;
        });
        return spend(size) ? value : Literal();
    }

    std::vector<Literal> readExpressions() {
        std::vector<Literal> values;
        do values.push_back(readExpression());
        while (take(","));
        return values;
    }

    Literal readExpression(int weakest = 1) {
        const QScopedValueRollback deeper(m_depth, m_depth + 1);
        const std::size_t first = m_at;
        if (m_depth > 2 * script::maxNesting) fail(ScriptCode::TooManyValues, m_at);
        Literal left = readUnary();
        while (precedenceOf(token()) >= weakest) {
            const Token& sign = m_tokens[m_at++];
            const int precedence = precedenceOf(sign);
            Literal right = readExpression(precedence + (sign.is("^") ? 0 : 1));
            if (precedence >= 5 && left.kind == Kind::Number && right.kind == Kind::Number)
                left = spanning(Literal::ofNumber(calculate(sign.text, left.number, right.number)), first);
            else if (sign.is("..") && keyOf(left) && keyOf(right) && spend((left.text.size() + right.text.size()) / 64))
                left = spanning(Literal::ofText(*keyOf(left) + *keyOf(right)), first);
            else if (sign.is("or") && !left.reason)
                left = left.kind == Kind::Null || (left.kind == Kind::Boolean && left.number == 0) ? std::move(right)
                                                                                                   : std::move(left);
            else
                left = runTime(first);
        }
        left.use = spanFrom(first);
        return left;
    }

    Literal readUnary() {
        const std::size_t first = m_at;
        if (take("-") || take("not") || take("#") || take("~")) {
            const Literal operand = readExpression(unaryPrecedence);
            const bool negates = m_tokens[first].is("-") && operand.kind == Kind::Number;
            return negates ? spanning(Literal::ofNumber(-operand.number), first) : runTime(first);
        }
        if (token().is("function")) skipFunction();
        if (m_at > first || take("...")) return runTime(first);
        if (take("nil")) return spanning({}, first);
        if (take("true") || take("false")) return spanning(Literal::ofBoolean(m_tokens[first].is("true")), first);
        if (token().is("{")) return spanning(readTable(), first);
        const Token& written = token();
        if (written.kind != Token::Kind::Number && written.kind != Token::Kind::String) return readSuffixed();
        ++m_at;
        return spanning(written.kind == Token::Kind::String ? Literal::ofText(stringOf(written.text))
                                                            : Literal::ofNumber(numberOf(written.text).value_or(0)),
                        first);
    }

    Literal readSuffixed() {
        const std::size_t first = m_at;
        Literal value;
        if (take("(")) {
            value = readExpression();
            expect(")");
        } else {
            value = readVariable();
        }
        while (true) {
            if (token().is(".") || token().is("[") || token().is(":")) {
                const auto key = readKey();
                const Literal* field = key ? fieldOf(value, *key) : nullptr;
                value = field ? field->named({}) : runTime(first);
            } else if (token().is("(") || token().is("{") || token().kind == Token::Kind::String) {
                unfixArguments(first);
                value = runTime(first);
            } else {
                return value;
            }
        }
    }

    /// `table.insert(Config.presets, …)` changes a table behind our back.
    void unfixArguments(std::size_t call) {
        const std::size_t end = (token().opens() ? token().partner : m_at) + 1;
        const bool changesTable =
            m_tokens[call].is("table") && !m_tokens[m_at - 1].is("concat") && !m_tokens[m_at - 1].is("unpack");
        if (changesTable && take("(") && isName()) {
            if (const Literal table = readExpression(); isTable(table)) unfixTable(table, call);
        }
        if (!m_error) m_at = end;
    }

    Literal readVariable() {
        const std::size_t first = m_at;
        if (!isName()) fail(PresetCode::LuaSyntax, m_at);
        const auto known = m_variables.values.find(token().text);
        skipOne();
        if (known == m_variables.values.end() || known->second.kind == Kind::Null) return runTime(first);
        if (const auto constant = m_constantOf.find(known->first); constant != m_constantOf.end())
            m_variables.constants[constant->second].uses.push_back(spanFrom(first));
        return copyOf(known->second);
    }

    bool spend(std::size_t values) {
        m_spent += values;
        if (m_spent > mostValues) fail(ScriptCode::TooManyValues, m_at - 1);
        return m_spent <= mostValues;
    }

    Literal readTable() {
        Literal table = Literal::object();
        std::unordered_map<std::string, std::size_t> places;
        std::size_t unkeyed = 0;
        for (++m_at; !token().closes() && spend(1);) {
            const std::size_t first = m_at;
            std::optional<std::string> key;
            if (token().is("["))
                key = readKey().value_or("?");
            else if (isName() && m_tokens[m_at + 1].is("="))
                key = m_tokens[m_at++].text;
            const Span keySpan = key ? spanFrom(first) : Span();
            if (key) expect("=");
            Literal field = readExpression();
            field.key = key ? *key : std::to_string(++unkeyed);
            field.keySpan = keySpan;
            if (const auto [place, isNew] = places.try_emplace(field.key, table.children.size()); isNew) {
                table.children.push_back(std::move(field));
            } else {
                m_variables.warnings.push_back({TreeCode::DuplicateKey, field.use, {excerptOf(field.key)}});
                table.children[place->second] = std::move(field);
            }
            if (!take(",") && !take(";")) break;
        }
        expect("}");
        if (unkeyed == 0 || unkeyed < table.children.size()) return table;
        table.kind = Kind::Array;
        for (Literal& each : table.children) each.key.clear();
        return table;
    }

    std::string_view m_text;
    Tokens m_tokens;
    std::size_t m_at = 0;
    std::size_t m_depth = 0;
    std::size_t m_spent = 0;
    std::vector<std::size_t> m_blocks; ///< The tokens that opened them.
    Variables m_variables;
    std::map<std::string, std::size_t> m_constantOf;
    std::optional<Diagnostic> m_error;
};

} // namespace

Result<Variables> readVariables(std::string_view text) {
    return tokenize(text, FileId::Root).and_then([=](Tokens tokens) {
        return ChunkReader(text, std::move(tokens)).run();
    });
}

} // namespace welkin::lua
