#include "model/engine1681/typescript/parser/Parser.h"

#include <QScopedValueRollback>

namespace welkin::typescript {

/// `do`, `try` and `finally` are only stepped over: what follows them is a statement like any other.
bool Parser::parseControlFlow() {
    const Token& keyword = token();
    if (keyword.isAny({"for", "while", "do", "with", "try"})) noteObstacle(spanOf(at));
    if (keyword.is("if")) {
        parseIf();
    } else if (keyword.is("for")) {
        parseFor();
    } else if (keyword.is("switch") && following().is("(")) {
        parseSwitch();
    } else if (keyword.isAny({"while", "with"}) && following().is("(")) {
        ++at;
        const Node& subject = parseBracketed();
        keep(subject);
        if (keyword.is("with")) m_module.dynamicScope = &subject;
    } else if (take("catch")) {
        parseCatch();
    } else if (keyword.is("return")) {
        parseReturn();
    } else if (take("throw") || take("case")) {
        const Node& value = parseExpression();
        keep(value);
        if (keyword.is("throw"))
            store(thrownName, value);
        else
            startCase(&value);
        take(keyword.is("case") ? ":" : ";");
    } else if (keyword.is("default") && following().is(":")) {
        startCase(nullptr);
        at += 2;
    } else if (keyword.isAny({"break", "continue"})) {
        parseBreak();
    } else {
        return take("do") || take("try") || take("finally") || take("else") || take("debugger");
    }
    return true;
}

/// It counts as a function that is given whatever is thrown.
void Parser::parseCatch() {
    const Scopes::Inner scope(m_scopes, Scopes::Kind::Block);
    if (token().is("(")) {
        const Node& handler = make(Kind::Function, spanOf(at), {&make(Kind::Either, {})});
        addImplicitCall(handler, &make(Kind::Name, handler.span, {}, thrownName));
        inBrackets([&] { parseParameter(handler, 0); });
    }
    parseStatement();
}

void Parser::parseIf() {
    const QScopedValueRollback outer(m_context.guard);
    while (take("if") && token().is("(")) {
        const Node& condition = parseBracketed();
        keep(condition);
        const Node* before = m_context.guard;
        m_context.guard = joined(before, "&&", condition);
        parseStatement();
        take(";");
        if (!take("else")) return;
        m_context.guard = joined(before, "&&", negated(condition));
        if (!token().is("if")) {
            parseStatement();
            return;
        }
    }
}

void Parser::parseSwitch() {
    ++at;
    Switch cases{&parseBracketed(), m_context.guard};
    keep(*cases.subject);
    const QScopedValueRollback outerGuard(m_context.guard);
    const QScopedValueRollback outerCases(m_context.cases, &cases);
    if (token().is("{")) parseBlock();
}

void Parser::startCase(const Node* value) {
    if (!m_context.cases) return;
    Switch& cases = *m_context.cases;
    // A default that is not last would need the cases behind it.
    if (cases.hasDefault) noteObstacle(cases.subject->span);
    cases.hasDefault |= !value;
    const Node* matches = value ? joined(cases.subject, "===", *value) : &make(Kind::Name, {}, {}, "true");
    const Node* isFirstMatch = cases.anyMatched ? joined(matches, "&&", negated(*cases.anyMatched)) : matches;
    cases.anyMatched = joined(cases.anyMatched, "||", *matches);
    cases.running = joined(cases.running, "||", *joined(cases.outerGuard, "&&", *isFirstMatch));
    m_context.guard = cases.running;
}

void Parser::parseReturn() {
    ++at;
    const Node& value = isAtStatementEnd() ? make(Kind::Name, spanOf(at - 1), {}, "undefined") : parseExpression();
    keep(value);
    take(";");
    if (!m_context.results) return;
    m_context.results->children.push_back(&value);
    if (m_context.guard) m_module.guards[&value] = m_context.guard;
    if (m_context.cases && m_context.guard == m_context.cases->running) m_context.cases->running = nullptr;
}

void Parser::parseBreak() {
    const bool endsCase = m_context.cases && m_context.guard == m_context.cases->running && !isBeforeName();
    if (endsCase) {
        m_context.cases->running = nullptr;
        m_context.guard = &make(Kind::Name, {}, {}, "false");
    } else {
        noteObstacle(spanOf(at));
    }
    at += isBeforeName() ? 2 : 1;
}

/// `head` is the opening bracket.
void Parser::parseForHead(std::size_t head) {
    if (take(";")) return;
    const bool declares = token().isAny({"const", "let", "var"});
    const bool isVar = token().is("var");
    const std::size_t pattern = declares ? at + 1 : at;
    std::size_t keyword = after(pattern);
    while (tokenAt(keyword).isAny({".", "["})) keyword = after(tokenAt(keyword).is(".") ? keyword + 1 : keyword);
    if (at != head + 1 || !tokenAt(keyword).isAny({"of", "in"})) {
        if (declares)
            parseVariables(Visibility::Private);
        else
            keep(parseExpression());
        return;
    }
    at = pattern;
    const Node& target = parseSuffixes(parsePrimary(), pattern, false);
    const bool givesKeys = token().is("in");
    advance();
    const Node& list = parseExpression();
    keep(list);
    const Node& element = make(givesKeys ? Kind::Other : Kind::Member, target.span, {&list});
    const Node& cause = make(Kind::Other, spanFrom(head + 1));
    if (!declares)
        assign(target, element, cause);
    else
        bind(target, element, cause, [&](const Node& name, const Node& given) {
            Declaration& variable = isVar ? m_scopes.declareVar(name.text, name.span)
                                          : m_scopes.declare(Declaration::Kind::Variable, name.text, name.span);
            variable.sources.push_back(&given);
            if (isVar) variable.assignment = &cause;
        });
}

void Parser::parseFor() {
    ++at;
    take("await");
    if (!token().is("(")) return;
    const Scopes::Inner scope(m_scopes, Scopes::Kind::Block);
    const std::size_t head = at;
    inBrackets([&] { parseForHead(head); });
    // Without a block, the body may take several of the statements that `parseControlFlow` only steps over.
    while (token().isAny({"while", "try", "do"}) && parseControlFlow()) {
    }
    parseStatement();
}

void Parser::noteObstacle(Span place) {
    if (m_context.function) m_module.obstacles.emplace(m_context.function, place);
}

const Node* Parser::joined(const Node* one, std::string_view sign, const Node& other) {
    return one ? &make(Kind::Binary, other.span.front(), {one, &other}, sign) : &other;
}

const Node& Parser::negated(const Node& condition) {
    return make(Kind::Unary, condition.span.front(), {&condition}, "!");
}

} // namespace welkin::typescript
