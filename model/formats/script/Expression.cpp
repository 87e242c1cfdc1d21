#include "model/formats/script/Expression.h"

#include "model/ambient/Arithmetic.h"
#include "model/checks/codes/ScriptCodes.h"
#include "model/formats/literals/LiteralPath.h"
#include "model/text/KeyOrder.h"
#include "model/text/Numbers.h"

#include <QScopedValueRollback>

#include <numbers>

namespace welkin::script {
namespace {

using Kind = Literal::Kind;

int precedenceOf(const Token& token) {
    if (token.is("|")) return 1;
    if (token.is("<<")) return 2;
    if (token.is("+") || token.is("-")) return 3;
    if (token.is("*") || token.is("/") || token.is("%")) return 4;
    return token.is("**") ? 5 : 0;
}

double calculate(std::string_view sign, double left, double right) {
    using ambient::toUint32;
    if (sign == "|") return static_cast<std::int32_t>(toUint32(left) | toUint32(right));
    if (sign == "<<") return static_cast<std::int32_t>(toUint32(left) << (toUint32(right) % 32));
    if (sign == "**") return std::pow(left, right);
    if (sign == "%") return std::fmod(left, right);
    return sign == "+" ? left + right : sign == "-" ? left - right : sign == "*" ? left * right : left / right;
}

std::optional<std::string> keyText(const Literal& value) {
    if (value.kind == Kind::Number) return javaScriptText(value.number);
    return value.kind == Kind::String ? std::optional(value.text) : std::nullopt;
}

/// Builds an object as JavaScript does: a repeated key keeps its first place and takes its last value.
class ObjectBuilder {
public:
    void put(Literal member) {
        const auto [place, isNew] = m_places.try_emplace(member.key, m_object.children.size());
        if (isNew)
            m_object.children.push_back(std::move(member));
        else
            m_object.children[place->second] = std::move(member);
    }

    Literal finish() {
        std::ranges::stable_sort(m_object.children, {},
                                 [](const Literal& member) { return javaScriptRank(member.key); });
        return std::move(m_object);
    }

private:
    Literal m_object{Kind::Object};
    std::unordered_map<std::string, std::size_t> m_places;
};

class ExpressionReader {
public:
    ExpressionReader(Program& program, const Module& module, TokenRange range)
        : m_program(program), m_module(module), m_range(range), m_at(range.begin) {}

    Literal read() {
        Literal value = readOperations(1);
        // `as const`, `as T` and `satisfies T` change nothing.
        if (m_at < m_range.end && !token().is("as") && !token().is("satisfies") &&
            (!value.reason || value.reason->code == ScriptCode::NotFixed))
            value = followsWrongly() ? unexpected() : runTime(m_range);
        value.use = m_module.spanOf(m_range);
        return value;
    }

private:
    const Token& token() const { return m_module.tokens()[m_at]; }
    bool take(std::string_view word) { return m_at < m_range.end && token().is(word) && ++m_at > 0; }
    Literal part(TokenRange range) { return evaluate(m_program, m_module, range); }
    Literal unexpected() const {
        return Literal::unfixed(
            {ScriptCode::ScriptSyntax, m_module.spanOf({m_at, m_at + 1}), {excerptOf(token().text)}});
    }

    Literal runTime(TokenRange range) const {
        const Span span = m_module.spanOf(range);
        return Literal::unfixed(
            {ScriptCode::NotFixed,
             span,
             {excerptOf({m_module.tokens()[range.begin].text.data(), span.size()}, Encoding::Utf8, 60)}});
    }

    /// Two values in a row, as where a comma is missing.
    bool followsWrongly() const {
        const Token& first = m_module.tokens()[m_range.begin];
        const bool nextMemberBegins =
            token().is(":") || (token().kind == Token::Kind::Name && m_module.tokens()[m_at + 1].is(":"));
        if (nextMemberBegins && first.kind == Token::Kind::Name && m_module.lookUp(first.text, m_at)) return true;
        const bool startsAsData = first.kind == Token::Kind::Number || first.kind == Token::Kind::String ||
                                  first.is("{") || first.is("[") || first.is("-");
        return startsAsData && (token().kind != Token::Kind::Sign || token().is("{")) && !token().is("in");
    }

    Literal spanning(Literal value, std::size_t begin) const {
        if (value.kind != Kind::Unfixed) value.span = m_module.spanOf({begin, m_at});
        return value;
    }

    Literal readOperations(int weakest) {
        const QScopedValueRollback deeper(m_program.depth(), m_program.depth() + 1);
        const std::size_t begin = m_at;
        if (std::cmp_greater(m_program.depth(), 2 * maxNesting) || !m_program.spend(1, m_module.spanOf(m_range))) {
            m_at = m_range.end;
            return Literal::unfixed({ScriptCode::TooManyValues, m_module.spanOf(m_range)});
        }
        Literal left = readSigned();
        while (m_at < m_range.end && precedenceOf(token()) >= weakest) {
            const Token& sign = m_module.tokens()[m_at++];
            Literal right = readOperations(precedenceOf(sign) + (sign.is("**") ? 0 : 1));
            if (left.kind == Kind::Number && right.kind == Kind::Number)
                left = spanning(Literal::ofNumber(calculate(sign.text, left.number, right.number)), begin);
            else if (sign.is("+") && keyText(left) && keyText(right))
                left = spanning({.kind = Kind::String, .text = *keyText(left) + *keyText(right)}, begin);
            else if (left.kind != Kind::Unfixed)
                left = right.kind == Kind::Unfixed ? std::move(right) : runTime({begin, m_at});
        }
        return left;
    }

    Literal readSigned() {
        const std::size_t begin = m_at;
        double sign = 1;
        for (bool minus = false; (minus = take("-")) || take("+");) sign *= minus ? -1 : 1;
        const bool isSigned = m_at > begin;
        Literal value = readAccesses();
        if (!isSigned || value.kind == Kind::Unfixed) return value;
        return value.kind == Kind::Number ? spanning(Literal::ofNumber(sign * value.number), begin)
                                          : runTime({begin, m_at});
    }

    Literal readAccesses() {
        const std::size_t begin = m_at;
        Literal value = readPrimary();
        while (m_at < m_range.end && (token().is(".") || token().is("[") || token().is("(") || token().is("!"))) {
            if (take("!")) continue;
            std::optional<std::string> key;
            if (token().is("[")) key = keyText(part({m_at + 1, token().partner}));
            if (take(".")) key = token().text;
            m_at = std::min(m_module.after(m_at), m_range.end);
            const Literal* member = key && value.text.empty() ? literalAt(value, *key) : nullptr;
            if (member && !key->empty() && (value.kind == Kind::Array || member->key == *key))
                value = Literal(*member);
            else if (key == "length" && value.kind == Kind::Array)
                value = spanning(Literal::ofNumber(static_cast<double>(value.children.size())), begin);
            else if (!value.reason || value.reason->code == ScriptCode::NotFixed)
                value = runTime({begin, m_at});
        }
        return value;
    }

    Literal readPrimary() {
        if (m_at >= m_range.end) return unexpected();
        const std::size_t begin = m_at;
        const Token& first = token();
        if (first.kind == Token::Kind::Number && !numberOf(first.text) && !first.text.ends_with('n'))
            return unexpected();
        m_at = m_module.after(m_at);
        const TokenRange inside{begin + 1, m_at - 1};
        if (first.kind == Token::Kind::Number && !first.text.ends_with('n'))
            return spanning(Literal::ofNumber(*numberOf(first.text)), begin);
        if (first.kind == Token::Kind::String)
            return spanning({.kind = Kind::String, .text = stringOf(first.text)}, begin);
        if (first.is("[")) return spanning(readArray(inside), begin);
        if (first.is("{")) return spanning(readObject(inside), begin);
        if (first.is("(") && !inside.empty() && !token().is("=>") && !token().is(":")) return part(inside);
        return first.kind == Token::Kind::Name ? readName(begin) : runTime(m_range);
    }

    Literal readName(std::size_t at) {
        const Token& name = m_module.tokens()[at];
        if (name.is("true") || name.is("false"))
            return spanning({.kind = Kind::Boolean, .number = name.is("true") ? 1. : 0.}, at);
        if (name.is("null") || name.is("undefined")) return spanning({}, at);
        if (name.is("new")) return readConstruction(at);
        const Declaration* declaration = m_module.lookUp(name.text, at);
        if (declaration && declaration->importedName != "*") return m_program.valueOf(m_module, *declaration);
        if (m_at + 1 >= m_range.end || !take(".")) return runTime({at, m_at});
        const std::string_view member = token().text;
        m_at = m_module.after(m_at);
        if (declaration) return m_program.importOf(m_module, *declaration, member);
        if (name.is("Math") && member == "PI") return spanning(Literal::ofNumber(std::numbers::pi), at);
        if (!token().is("(") || m_at >= m_range.end) return runTime({at, m_at});
        Literal argument = takeArgument();
        if (name.is("Object") && member == "freeze") return argument;
        if (!name.is("Math") || argument.kind != Kind::Number || (member != "round" && member != "floor"))
            return runTime({at, m_at});
        return spanning(
            Literal::ofNumber(member == "round" ? ambient::jsRound(argument.number) : std::floor(argument.number)), at);
    }

    Literal takeArgument() {
        const std::size_t open = std::exchange(m_at, m_module.after(m_at));
        return m_at == open + 2 ? Literal() : part({open + 1, m_module.endOfExpression(open + 1, false)});
    }

    Literal readConstruction(std::size_t at) {
        while (m_at + 2 < m_range.end && m_module.tokens()[m_at + 1].is(".")) m_at += 2;
        const Declaration* declaration = m_module.lookUp(token().text, m_at);
        const bool isClock = declaration && !declaration->importedName.empty() ? declaration->importedName == "DayClock"
                                                                               : token().is("DayClock");
        if (isClock) m_at = m_module.afterTypeArguments(m_at + 1);
        if (!isClock || m_at >= m_range.end || !token().is("(")) {
            m_at = m_range.end;
            return runTime({at, m_at});
        }
        Literal options = takeArgument();
        options.text = "DayClock";
        return options;
    }

    Literal readArray(TokenRange inside) {
        Literal array{Kind::Array};
        for (std::size_t at = inside.begin, end = 0; at < inside.end; at = end + 1) {
            end = m_module.endOfExpression(at, false);
            const bool spreads = m_module.tokens()[at].is("...");
            Literal element = part({at + (spreads ? 1 : 0), end});
            if (spreads && element.kind == Kind::Array)
                std::ranges::move(element.children, std::back_inserter(array.children));
            else
                array.children.push_back(spreads && !element.reason ? runTime({at, end}) : std::move(element));
        }
        return array;
    }

    Literal readObject(TokenRange inside) {
        ObjectBuilder object;
        for (std::size_t at = inside.begin, end = 0; at < inside.end; at = end + 1) {
            end = m_module.endOfExpression(at, false);
            if (!m_module.tokens()[at].is("...")) {
                object.put(readMember({at, end}));
            } else if (Literal spread = part({at + 1, end}); spread.kind == Kind::Unfixed) {
                spread.key = "...";
                object.put(std::move(spread));
            } else if (spread.kind == Kind::Object) {
                for (Literal& member : spread.children) object.put(std::move(member));
            }
        }
        return object.finish();
    }

    Literal readMember(TokenRange range) {
        const Token& name = m_module.tokens()[range.begin];
        const std::size_t colon = std::min(m_module.after(range.begin), range.end);
        const Token& next = m_module.tokens()[colon];
        std::optional<std::string> key(name.text);
        if (name.kind != Token::Kind::Name)
            key = keyText(
                part(name.is("[") ? TokenRange{range.begin + 1, name.partner} : TokenRange{range.begin, colon}));
        Literal member;
        if (key && colon == range.end && name.kind == Token::Kind::Name)
            member = part(range);
        else if (key && next.is(":"))
            member = part({colon + 1, range.end});
        else if (m_module.tokens()[range.end - 1].is("}") || name.is("["))
            member = runTime(range); // A method, or a key that is worked out when the game runs.
        else
            member = Literal::unfixed(
                {ScriptCode::ScriptSyntax, m_module.spanOf({colon, colon + 1}), {excerptOf(next.text)}});
        member.key = key.value_or("...");
        member.keySpan = m_module.spanOf({range.begin, colon});
        return member;
    }

    Program& m_program;
    const Module& m_module;
    TokenRange m_range;
    std::size_t m_at;
};

} // namespace

Literal evaluate(Program& program, const Module& module, TokenRange range) {
    return ExpressionReader(program, module, range).read();
}

} // namespace welkin::script
