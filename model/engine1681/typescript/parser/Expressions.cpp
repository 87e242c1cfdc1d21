#include "model/engine1681/typescript/parser/Parser.h"

namespace welkin::typescript {
namespace {

constexpr int comparisonLevel = 8;

/// 0 for what is no binary operator.
int levelOf(std::string_view sign) {
    static const std::unordered_map<std::string_view, int> levels{
        {"??", 1},  {"||", 2}, {"&&", 3}, {"|", 4},  {"^", 5},  {"&", 6},  {"==", 7},         {"!=", 7}, {"===", 7},
        {"!==", 7}, {"<", 8},  {">", 8},  {"<=", 8}, {">=", 8}, {"in", 8}, {"instanceof", 8}, {"<<", 9}, {">>", 9},
        {">>>", 9}, {"+", 10}, {"-", 10}, {"*", 11}, {"/", 11}, {"%", 11}, {"**", 12}};
    const auto found = levels.find(sign);
    return found == levels.end() ? 0 : found->second;
}

bool assigns(std::string_view sign) {
    return sign.ends_with('=') && levelOf(sign) == 0;
}

} // namespace

Node& Parser::parseExpression() {
    const std::size_t first = at;
    Node* whole = &parseAssignment();
    while (take(",")) {
        const Node& next = parseAssignment();
        whole = &make(Kind::Binary, spanFrom(first), {whole, &next}, ",");
    }
    return *whole;
}

Node& Parser::parseElement() {
    const std::size_t first = at;
    if (!take("...")) return parseAssignment();
    const Node& spread = parseAssignment();
    return make(Kind::Spread, spanFrom(first), {&spread});
}

Node& Parser::parseAssignment() {
    const Depth deeper(*this);
    const std::size_t first = at;
    if (isAtArrow()) return parseFunction(Form::Arrow);
    if (take("yield")) {
        const bool yieldsEach = take("*");
        if (isAtStatementEnd() || token().isAny({",", ":"})) return make(Kind::Other, spanFrom(first));
        const Node& yielded = parseAssignment();
        store({}, yieldsEach ? make(Kind::Member, yielded.span, {&yielded}) : yielded);
        return make(Kind::Other, spanFrom(first), {&yielded});
    }
    Node& target = parseConditional();
    const std::string_view sign = signHere();
    if (token().kind != Token::Kind::Sign || !assigns(sign)) return target;
    takeSign(sign);
    Node& value = parseAssignment();
    if (target.is(Kind::Name) || target.is(Kind::Member)) value.label = target.text;
    Node& assignment = make(Kind::Assignment, spanFrom(first), {&target, &value}, sign);
    assign(target, value, assignment);
    return assignment;
}

Node& Parser::parseConditional() {
    const std::size_t first = at;
    Node& condition = parseBinary(1);
    if (!take("?")) return condition;
    const bool wasFirstChoice = std::exchange(m_context.isFirstChoice, true);
    const Node& chosen = parseAssignment();
    m_context.isFirstChoice = wasFirstChoice;
    if (!take(":")) return broken({&condition, &chosen});
    const Node& otherwise = parseAssignment();
    return make(Kind::Conditional, spanFrom(first), {&condition, &chosen, &otherwise});
}

/// The lexer leaves each `>` alone, so the signs that start with one are put together here.
std::string_view Parser::signHere() const {
    if (!token().is(">")) return token().text;
    Span sign = spanOf(at);
    for (std::size_t next = at + 1; sign.size() < 4 && tokenAt(next - 1).is(">") && tokenAt(next).isAny({">", "="}) &&
                                    spanOf(next).begin == sign.end;
         ++next)
        ++sign.end;
    return textOf(sign);
}

void Parser::takeSign(std::string_view sign) {
    at += sign.starts_with('>') ? sign.size() : 1;
}

Node& Parser::parseBinary(int weakest) {
    const std::size_t first = at;
    Node* left = &parseUnary();
    while (!token().closes() && !token().is(",")) {
        if (token().isAny({"as", "satisfies"}) && !token().startsLine && comparisonLevel >= weakest) {
            const std::size_t type = at + 1;
            at = afterType(type);
            left = &make(Kind::Wrapper, spanFrom(first), {left}, textOf(spanFrom(type)));
            continue;
        }
        const std::string_view sign = signHere();
        const int level = levelOf(sign);
        if (level < weakest) break;
        takeSign(sign);
        const Depth deeper(*this);
        const Node& right = parseBinary(sign == "**" ? level : level + 1);
        left = &make(Kind::Binary, spanFrom(first), {left, &right}, sign);
    }
    return *left;
}

Node& Parser::parseUnary() {
    const Depth deeper(*this);
    const std::size_t first = at;
    const std::string_view sign = token().text;
    const bool awaits = sign == "await" && !following().closes() && !following().isAny({",", ";", ".", "="});
    const std::size_t afterCast = afterAngles(at);
    if (awaits || afterCast > at) {
        at = awaits ? at + 1 : afterCast;
        const std::string_view type = awaits ? "" : textOf(spanFrom(first));
        const Node& operand = parseUnary();
        return make(Kind::Wrapper, spanFrom(first), {&operand}, type);
    }
    if (!token().isAny({"-", "+", "!", "~", "++", "--", "typeof", "void", "delete"}))
        return parseSuffixes(parsePrimary(), first, true);
    ++at;
    const Node& operand = parseUnary();
    Node& whole = make(Kind::Unary, spanFrom(first), {&operand}, sign);
    if (sign == "++" || sign == "--" || sign == "delete") assign(operand, whole, whole);
    return whole;
}

Node& Parser::parseSuffixes(Node& operand, std::size_t first, bool takesCalls) {
    Node* whole = &operand;
    while (Node* longer = parseSuffix(*whole, first, takesCalls)) whole = longer;
    return *whole;
}

/// Null if there is none.
Node* Parser::parseSuffix(Node& operand, std::size_t first, bool takesCalls) {
    if (token().isAny({".", "?."}) && following().kind == Token::Kind::Name) {
        at += 2;
        return &make(Kind::Member, spanFrom(first), {&operand}, tokenAt(at - 1).text);
    }
    if (take("?.")) return &operand;
    if (token().is("[")) {
        const Node& key = parseBracketed();
        return &make(Kind::Member, spanFrom(first), {&operand, &key});
    }
    if (token().text.starts_with('`')) {
        const Node& filledIn = parsePrimary();
        return &make(Kind::Other, spanFrom(first), {&operand, &filledIn});
    }
    if (token().isAny({"!", "++", "--"}) && !token().startsLine) {
        const std::string_view sign = token().text;
        ++at;
        if (sign == "!") return &make(Kind::Wrapper, spanFrom(first), {&operand});
        Node& counted = make(Kind::Unary, spanFrom(first), {&operand}, sign);
        assign(operand, counted, counted);
        return &counted;
    }
    const std::size_t afterTypes = afterAngles(at, Angles::InExpression);
    const Token& next = tokenAt(afterTypes);
    if (afterTypes > at && (next.isAny({"(", "`", ";", ","}) || next.closes())) {
        at = afterTypes;
        return &operand;
    }
    return takesCalls && token().is("(") ? &parseCall(Kind::Call, operand, first) : nullptr;
}

Node& Parser::parseCall(Kind kind, const Node& callee, std::size_t first) {
    Nodes parts = token().is("(") ? parseList([this]() -> Node& { return parseElement(); }) : Nodes();
    parts.insert(parts.begin(), &callee);
    Node& call = make(kind, spanFrom(first), std::move(parts));
    m_module.calls.push_back(&call);
    const bool loadsModule = callee.is(Kind::Name) && (callee.text == "import" || callee.text == "require");
    if (loadsModule && call.children.size() > 1 && call.child(1).is(Kind::String))
        m_module.imports.push_back({stringOf(call.child(1).text)});
    return call;
}

Node& Parser::parsePrimary() {
    const std::size_t first = at;
    const Token& start = token();
    if (token().is("@")) skipDecorators();
    if (isName()) return parseWord();
    if (token().is("(")) return parseBracketed();
    if (token().is("{")) return parseObject();
    if (token().is("[")) {
        Nodes elements = parseList([this]() -> Node& {
            return token().is(",") ? make(Kind::Name, spanOf(at).front(), {}, "undefined") : parseElement();
        });
        return make(Kind::Array, spanFrom(first), std::move(elements));
    }
    if (start.kind == Token::Kind::Embedding) return parseEmbedding();
    if (start.kind == Token::Kind::Sign || token().closes()) return broken();
    ++at;
    if (start.kind == Token::Kind::Other) return make(Kind::Other, spanOf(first));
    return make(start.kind == Token::Kind::Number ? Kind::Number : Kind::String, spanOf(first), {}, start.text);
}

/// A template or JSX. A piece of a template's text is a string between the signs on either side of it.
Node& Parser::parseEmbedding() {
    const std::size_t first = at;
    const bool isTemplate = token().is(templateMark);
    Nodes embedded;
    Span piece = spanOf(first);
    const auto endPiece = [&](std::size_t end) {
        piece.end = end;
        if (isTemplate) embedded.push_back(&make(Kind::String, piece, {}, textOf(piece)));
    };
    inBrackets([&] {
        endPiece(spanOf(at).begin);
        inBrackets([&] { embedded.push_back(token().is("...") ? &parseElement() : &parseExpression()); });
        piece = spanOf(at - 1);
    });
    endPiece(spanFrom(first).end);
    return make(Kind::Other, spanFrom(first), std::move(embedded), isTemplate ? templateMark : "");
}

Node& Parser::parseWord() {
    const std::size_t first = at;
    if (token().is("function") || (token().is("async") && following().is("function"))) return parseFunctionExpression();
    if (token().is("class")) return parseClass();
    if (take("this"))
        return make(Kind::This, spanOf(first), m_context.self ? Nodes{m_context.self} : Nodes(),
                    m_context.isStatic ? staticMark : "");
    if (take("super"))
        return make(Kind::Either, spanOf(first), m_context.superclass ? Nodes{m_context.superclass} : Nodes(), "super");
    if (!token().is("new") || following().is(".")) return parseName();
    ++at;
    const Depth deeper(*this);
    const Node& constructed = parseSuffixes(parsePrimary(), first + 1, false);
    return parseCall(Kind::New, constructed, first);
}

Node& Parser::parseName() {
    if (!isName()) return broken();
    Node& name = make(Kind::Name, spanOf(at), {}, token().text);
    ++at;
    m_scopes.use(name);
    return name;
}

/// One expression in round or square brackets.
Node& Parser::parseBracketed() {
    const std::size_t first = at;
    const Nodes inside = parseList([this]() -> Node& { return parseExpression(); });
    if (inside.empty()) return make(Kind::Broken, spanOf(at - 1), {}, tokenAt(at - 1).text);
    return make(Kind::Wrapper, spanFrom(first), {inside.front()});
}

Node& Parser::parseObject() {
    const std::size_t first = at;
    Node& object = make(Kind::Object, {});
    object.children = parseList([&]() -> Node& { return token().is("...") ? parseElement() : parseProperty(object); });
    object.span = spanFrom(first);
    return object;
}

/// Steps over those of `words` that stand before a key.
Parser::Accessor Parser::takeModifiers(std::initializer_list<std::string_view> words) {
    Accessor found = Accessor::None;
    while (token().isAny(words) && !following().closes() &&
           (following().kind != Token::Kind::Sign || following().isAny({"[", "{", "*", "..."}))) {
        if (token().is("get")) found = Accessor::Getter;
        if (token().is("set")) found = Accessor::Setter;
        ++at;
    }
    return found;
}

/// A key that is a name goes to `name`, and gives null.
Node* Parser::parseKey(std::string_view& name) {
    if (!isName()) return token().is("[") ? &parseBracketed() : &parsePrimary();
    name = token().text;
    ++at;
    return nullptr;
}

Node& Parser::parseProperty(const Node& self) {
    const Accessor accessor = takeModifiers({"get", "set", "async", "*"});
    const std::size_t first = at;
    std::string_view name;
    const Node* key = parseKey(name);
    Node* value = nullptr;
    if (take(":")) {
        if (token().is("function")) m_ownerOfNextFunction = &self;
        value = &parseAssignment();
    } else if (token().isAny({"(", "<"})) {
        value = &parseMethod(accessor, name, self);
    } else if (!key && (token().isAny({",", "="}) || token().closes())) {
        at = first;
        value = &parseAssignment();
    } else {
        value = &broken();
    }
    value->label = name;
    return make(Kind::Property, spanFrom(first), key ? Nodes{value, key} : Nodes{value}, name);
}

} // namespace welkin::typescript
