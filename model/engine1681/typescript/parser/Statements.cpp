#include "model/engine1681/typescript/parser/Parser.h"

#include <QScopedValueRollback>

namespace welkin::typescript {
namespace {

bool assignsToOwnField(const Node& expression) {
    if (!expression.is(Node::Kind::Assignment) || expression.text != "=") return false;
    const Node& target = expression.child(0);
    return target.is(Node::Kind::Member) && !target.text.empty() && target.child(0).is(Node::Kind::This);
}

} // namespace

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
        at += 2;
        parseStatement();
        return;
    }
    const Node& expression = parseExpression();
    keep(expression);
    const bool alwaysRuns = m_context.function && !m_context.guard && m_context.results->children.empty() &&
                            !m_module.obstacles.contains(m_context.function);
    if (alwaysRuns && assignsToOwnField(expression))
        m_plainWrites.emplace(m_context.function, m_module.writes.size() - 1);
    if (!isAtStatementEnd()) keep(broken());
    take(";");
}

void Parser::parseBlock() {
    const Scopes::Inner scope(m_scopes, Scopes::Kind::Block);
    inBrackets([this] { parseStatement(); });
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
        name.sources.push_back(&parseClass(visibility));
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
    if (m_namespace) m_module.namespaceMembers[m_namespace][declaration.name] = &declaration;
}

void Parser::parseVariables(Visibility visibility) {
    const bool isVar = token().is("var");
    const bool isConst = token().is("const");
    const std::size_t declaredBefore = m_module.declarations.size();
    const bool isBodyOfBranch =
        at > 0 && (tokenAt(at - 1).isAny({"else", ":"}) || (tokenAt(at - 1).is(")") && !token().startsLine));
    const bool mayBeSkipped = isVar && (!m_scopes.isOfFunction() || isBodyOfBranch);
    do {
        ++at;
        parseVariable(isVar, mayBeSkipped, visibility);
    } while (token().is(","));
    if (isConst || !m_namespace) return;
    for (std::size_t index = declaredBefore; index < m_module.declarations.size(); ++index)
        m_module.declarations[index].isOpenMember = m_module.declarations[index].isExported;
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
        if (&name != &pattern) variable.definition = &given;
        if (&name != &pattern || variable.value) return;
        variable.value = value;
        variable.type = type;
    });
}

/// It becomes an object `as const`. A member without a value counts on from the last that has one.
void Parser::parseEnumeration(Visibility visibility) {
    ++at;
    m_module.ownTypes.insert(token().text);
    Declaration& declaration = declareHere(Declaration::Kind::Enumeration, visibility);
    if (!token().is("{")) return;
    const std::size_t first = at;
    const Scopes::Inner scope(m_scopes, Scopes::Kind::Block);
    const Node* lastGiven = nullptr;
    int count = 0;
    Nodes members = parseList([&]() -> Node& {
        const std::size_t start = at;
        std::string_view name;
        const Node* key = parseKey(name);
        const Node* value = nullptr;
        if (take("=")) {
            value = lastGiven = &parseAssignment();
            count = 0;
        } else {
            Node& counted = make(Kind::Number, spanOf(start));
            counted.position = count;
            value = lastGiven ? &make(Kind::Binary, counted.span, {lastGiven, &counted}, "+") : &counted;
        }
        ++count;
        if (!key) m_scopes.declare(Declaration::Kind::Variable, name, spanOf(start)).definition = value;
        return make(Kind::Property, spanFrom(start), key ? Nodes{value, key} : Nodes{value}, name);
    });
    const Node& object = make(Kind::Object, spanFrom(first), std::move(members), enumMark);
    declaration.sources.push_back(&make(Kind::Wrapper, object.span, {&object}, "const"));
    // One that is declared in several parts is not put together.
    declaration.value = declaration.sources.size() == 1 ? declaration.sources[0] : nullptr;
}

/// From the word or the dot before its name.
void Parser::parseNamespace(Visibility visibility) {
    const Depth deeper(*this);
    const Declaration* declared = nullptr;
    if (!take("global") && !token().closes()) {
        ++at;
        declared = &declareHere(Declaration::Kind::Namespace, visibility);
    }
    if (!token().isAny({"{", "."})) return;
    const Scopes::Inner scope(m_scopes, Scopes::Kind::Function);
    const QScopedValueRollback outer(m_namespace, declared);
    if (declared)
        for (const auto& [name, member] : m_module.namespaceMembers[declared]) m_scopes.redeclare(*member);
    if (token().is("."))
        parseNamespace(Visibility::Exported);
    else
        inBrackets([this] { parseStatement(); });
}

} // namespace welkin::typescript
