#include "model/engine1681/typescript/parser/Parser.h"

namespace welkin::typescript {

bool Parser::isAtStatementEnd() const {
    return token().is(";") || token().closes() || token().startsLine;
}

void Parser::parseStatement() {
    const Depth deeper(*this);
    if (token().closes() || take(";")) return;
    if (token().is("{")) {
        parseBlock();
        return;
    }
    skipDecorators();
    if (token().is("import") && !following().isAny({"(", "."})) {
        parseImport();
        return;
    }
    if (token().is("export")) {
        parseExport();
        return;
    }
    if (isName() && (parseControlFlow() || parseDeclaration(Visibility::Private))) return;
    const bool isLabel = isName() && following().is(":");
    if (isLabel) {
        const bool isDefaultCase = token().is("default");
        at += 2;
        if (!isDefaultCase) parseStatement();
        return;
    }
    keep(parseExpression());
    if (!isAtStatementEnd()) keep(broken());
    take(";");
}

void Parser::parseBlock() {
    const Scopes::Inner scope(m_scopes, Scopes::Kind::Block);
    inBrackets([this] { parseStatement(); });
}

/// `do`, `try` and `finally` are only stepped over: what follows them is a statement like any other.
bool Parser::parseControlFlow() {
    const Token& keyword = token();
    if (keyword.is("if")) {
        parseIf();
    } else if (keyword.is("for")) {
        parseFor();
    } else if (keyword.isAny({"while", "switch", "with"}) && following().is("(")) {
        ++at;
        const Node& subject = parseBracketed();
        keep(subject);
        if (keyword.is("with")) m_module.dynamicScope = &subject;
    } else if (take("catch")) {
        parseCatch();
    } else if (keyword.isAny({"return", "throw", "case"})) {
        ++at;
        if (isAtStatementEnd() && !keyword.is("case")) return true;
        const Node& value = parseExpression();
        keep(value);
        if (keyword.is("return") && m_context.results) m_context.results->children.push_back(&value);
        if (keyword.is("throw")) store(thrownName, value);
        take(keyword.is("case") ? ":" : ";");
    } else if (keyword.isAny({"break", "continue"})) {
        at += isBeforeName() ? 2 : 1;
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
    while (take("if") && token().is("(")) {
        keep(parseBracketed());
        parseStatement();
        take(";");
        if (!take("else")) return;
        if (!token().is("if")) {
            parseStatement();
            return;
        }
    }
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
    while (token().isAny({"while", "switch", "try", "do"}) && parseControlFlow()) {
    }
    parseStatement();
}

bool Parser::parseDeclaration(Visibility visibility) {
    const Depth deeper(*this);
    if (token().is("declare") && isBeforeName()) {
        // It stands for something that is defined elsewhere, as a global does.
        const Scopes::Inner unseen(m_scopes, Scopes::Kind::Function);
        ++at;
        return parseDeclaration(Visibility::Private);
    }
    if ((token().is("const") && following().is("enum")) || (token().is("abstract") && following().is("class")) ||
        (token().is("async") && following().is("function")))
        ++at;
    if (token().isAny({"const", "var"}) ||
        (token().is("let") && (following().opens() || following().kind == Token::Kind::Name)) ||
        (token().is("using") && isBeforeName())) {
        parseVariables(visibility);
        take(";");
    } else if (take("function")) {
        take("*");
        Declaration* name = isName() ? &declareHere(Declaration::Kind::Function, visibility) : nullptr;
        Node& function = parseFunction(Form::Plain);
        function.label = name ? name->name : std::string_view();
        keep(function);
        if (name) name->sources.push_back(&function);
    } else if (token().is("class") && following().kind == Token::Kind::Name) {
        Declaration& name = m_scopes.declare(Declaration::Kind::Class, following().text, spanOf(at + 1));
        m_module.ownTypes.insert(name.name);
        name.sources.push_back(&parseClass());
        publish(name, visibility);
    } else if (token().is("enum") && isBeforeName()) {
        parseEnumeration(visibility);
    } else if ((token().isAny({"namespace", "module"}) &&
                (isBeforeName() || following().kind == Token::Kind::String)) ||
               (token().is("global") && following().is("{"))) {
        parseNamespace(visibility);
    } else {
        return skipTypeDeclaration();
    }
    return true;
}

bool Parser::skipTypeDeclaration() {
    if (!token().isAny({"type", "interface"}) || !isBeforeName() || !tokenAt(at + 2).isAny({"=", "<", "{", "extends"}))
        return false;
    m_module.ownTypes.insert(following().text);
    at = afterAngles(at + 2);
    if (take("=")) {
        at = afterType(at);
        return true;
    }
    while (token().isAny({"extends", ","})) at = afterType(at + 1);
    if (token().is("{")) advance();
    return true;
}

/// The name that stands here.
Declaration& Parser::declareHere(Declaration::Kind kind, Visibility visibility) {
    Declaration& declaration = m_scopes.declare(kind, token().text, spanOf(at));
    publish(declaration, visibility);
    advance();
    return declaration;
}

void Parser::publish(Declaration& declaration, Visibility visibility) {
    if (visibility == Visibility::Private) return;
    declaration.isExported = true;
    if (m_scopes.isOutermost()) {
        m_module.exports[std::string(declaration.name)] = &declaration;
        return;
    }
    // What a namespace exports is reached as a member.
    Node& name = make(Kind::Name, declaration.nameSpan, {}, declaration.name);
    name.declaration = &declaration;
    store(declaration.name, name);
}

void Parser::parseVariables(Visibility visibility) {
    const bool isVar = token().is("var");
    const bool isBodyOfBranch =
        at > 0 && (tokenAt(at - 1).isAny({"else", ":"}) || (tokenAt(at - 1).is(")") && !token().startsLine));
    const bool mayBeSkipped = isVar && (!m_scopes.isOfFunction() || isBodyOfBranch);
    do {
        ++at;
        parseVariable(isVar, mayBeSkipped, visibility);
    } while (token().is(","));
}

void Parser::parseVariable(bool isVar, bool mayBeSkipped, Visibility visibility) {
    const std::size_t first = at;
    const Node& pattern = token().opens() ? parsePrimary() : parseName();
    take("!");
    const std::string_view type = takeAnnotation();
    Node* value = take("=") ? &parseAssignment() : nullptr;
    if (value && !isAtStatementEnd() && !token().is(",")) value = &broken({value});
    if (value) {
        value->label = pattern.text;
        keep(*value);
    }
    const Node& whole = make(Kind::Other, spanFrom(first));
    bind(pattern, value ? *value : whole, whole, [&](const Node& name, const Node& given) {
        Declaration& variable = isVar ? m_scopes.declareVar(name.text, name.span)
                                      : m_scopes.declare(Declaration::Kind::Variable, name.text, name.span);
        publish(variable, visibility);
        if (!value) return;
        if (!variable.assignment && (mayBeSkipped || variable.nameSpan != name.span)) variable.assignment = &whole;
        variable.sources.push_back(&given);
        if (&name != &pattern || variable.value) return;
        variable.value = value;
        variable.type = type;
    });
}

void Parser::parseEnumeration(Visibility visibility) {
    ++at;
    m_module.ownTypes.insert(token().text);
    declareHere(Declaration::Kind::Enumeration, visibility);
    if (!token().is("{")) return;
    inBrackets([this] {
        advance();
        if (take("=")) parseAssignment();
        take(",");
    });
}

void Parser::parseNamespace(Visibility visibility) {
    if (!take("global")) {
        ++at;
        declareHere(Declaration::Kind::Enumeration, visibility);
    }
    while (take(".")) advance();
    if (!token().is("{")) return;
    const Scopes::Inner scope(m_scopes, Scopes::Kind::Function);
    inBrackets([this] { parseStatement(); });
}

} // namespace welkin::typescript
