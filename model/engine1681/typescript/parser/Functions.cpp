#include "model/engine1681/typescript/parser/Parser.h"

#include <QScopedValueRollback>

namespace welkin::typescript {

bool Parser::isAtArrow() const {
    std::size_t first = at;
    if (token().is("async") && !following().is("=>") && !following().startsLine) ++first;
    if (tokenAt(first).kind == Token::Kind::Name) return tokenAt(first + 1).is("=>");
    first = afterAngles(first);
    if (!tokenAt(first).is("(")) return false;
    const std::size_t next = after(first);
    if (!tokenAt(next).is(":")) return tokenAt(next).is("=>");
    if (!tokenAt(afterType(next + 1)).is("=>")) return false;
    // In `a ? (b) : c => d` the colon belongs to the question mark.
    return !m_context.isFirstChoice || next == first + 2 || tokenAt(after(first + 1)).isAny({":", "?", ","});
}

/// From its parameters on, or for an arrow from its `async`.
Node& Parser::parseFunction(Form form, const Node* self) {
    const std::size_t first = at;
    Node& results = make(Kind::Either, {});
    Node& function = make(Kind::Function, {}, {&results});
    const Scopes::Inner scope(m_scopes, Scopes::Kind::Function, &function);
    const QScopedValueRollback outer(m_context);
    m_context.function = &function;
    m_context.results = &results;
    m_context.guard = nullptr;
    m_context.cases = nullptr;
    // The words that make it give a promise or an iterator stand before its name, or before the arrow.
    for (std::size_t word = at - std::min<std::size_t>(at, form == Form::Plain ? 3 : 0); word <= at; ++word)
        if (tokenAt(word).is("async") || (tokenAt(word).is("*") && (word + 2 >= at) && !tokenAt(at - 1).is("function")))
            noteObstacle(spanOf(word));
    if (form == Form::Plain) {
        m_context.self = self;
        Node& any = make(Kind::Argument, {}, {&function});
        any.position = Node::anyPosition;
        m_scopes.declare(Declaration::Kind::Parameter, "arguments", spanOf(at).front()).sources = {
            &make(Kind::Array, {}, {&any})};
    }
    if (token().is("async") && !following().is("=>")) ++at;
    at = afterAngles(at);
    int position = 0;
    if (token().is("("))
        inBrackets([&] {
            // `this: Type` takes no argument.
            const bool counts = !token().is("this");
            parseParameter(function, position);
            if (take(",") && counts) ++position;
        });
    else if (form == Form::Arrow)
        parseParameter(function, position);
    function.text = takeAnnotation();
    const bool isArrow = form == Form::Arrow && take("=>");
    if (token().is("{"))
        inBrackets([this] { parseStatement(); });
    else if (isArrow)
        results.children.push_back(&parseAssignment());
    else
        noteObstacle(spanFrom(first));
    function.span = spanFrom(first);
    return function;
}

Node& Parser::parseFunctionExpression() {
    const std::size_t first = at;
    const Scopes::Inner scope(m_scopes, Scopes::Kind::Block);
    take("async");
    take("function");
    take("*");
    Declaration* ownName = isName() ? &declareHere(Declaration::Kind::Function, Visibility::Private) : nullptr;
    Node& function = parseFunction(Form::Plain, std::exchange(m_ownerOfNextFunction, nullptr));
    function.span = spanFrom(first);
    if (ownName) ownName->sources.push_back(&function);
    return function;
}

/// One that JavaScript makes by itself.
Node& Parser::addImplicitCall(const Node& function, const Node* argument) {
    Node& call = make(Kind::Call, function.span, argument ? Nodes{&function, argument} : Nodes{&function});
    m_module.calls.push_back(&call);
    return call;
}

/// Gives the member's value. A setter is called with whatever is assigned to its member.
Node& Parser::parseMethod(Accessor accessor, std::string_view name, const Node& self) {
    Node& method = parseFunction(Form::Plain, &self);
    method.label = name;
    if (accessor == Accessor::Setter) {
        const Node& owner = make(Kind::This, method.span, {&self});
        addImplicitCall(method, &make(Kind::Member, method.span, {&owner}, name));
    }
    return accessor == Accessor::Getter ? addImplicitCall(method) : method;
}

void Parser::parseParameter(const Node& function, int position) {
    skipDecorators();
    const std::size_t first = at;
    takeModifiers({"public", "private", "protected", "readonly", "override"});
    const bool isField = at > first;
    const bool isRest = take("...");
    Node& argument = make(Kind::Argument, spanOf(at), {&function});
    argument.position = isRest ? Node::anyPosition : position;
    const Node& pattern = token().opens() ? parsePrimary() : parseName();
    take("?");
    takeAnnotation();
    Node* source = isRest ? &make(Kind::Array, argument.span, {&argument}, restMark) : &argument;
    if (isRest) source->position = position;
    if (take("=")) source = &make(Kind::Either, argument.span, {source, &parseAssignment()}, defaultMark);
    bind(pattern, *source, pattern, [&](const Node& name, const Node& given) {
        Declaration& parameter = m_scopes.declare(Declaration::Kind::Parameter, name.text, name.span);
        parameter.sources.push_back(&given);
        parameter.definition = &given;
        if (!isField) return;
        storeField(name.text, given);
        m_module.classMembers[{m_context.self, name.text, false}] = &parameter;
    });
}

Node& Parser::parseClass(Visibility visibility) {
    const std::size_t first = at;
    Node& constructors = make(Kind::Either, spanOf(first), {}, "class");
    const QScopedValueRollback outer(m_context);
    m_context.self = &constructors;
    m_context.superclass = nullptr;
    ++at;
    if (isName() && !token().isAny({"extends", "implements"})) ++at;
    at = afterAngles(at);
    if (take("extends")) {
        const Depth deeper(*this);
        const std::size_t base = at;
        m_context.superclass = &parseSuffixes(parsePrimary(), base, true);
        at = afterAngles(at);
    }
    m_module.classes[&constructors] = m_context.superclass;
    while (token().isAny({"implements", ","})) at = afterType(at + 1);
    if (!token().is("{")) return broken();
    inBrackets([&] { parseClassMember(constructors, visibility); });
    if (!constructors.children.empty()) declareConstructedFields(*constructors.children.back());
    if (constructors.children.empty() && m_context.superclass) constructors.children = {m_context.superclass};
    constructors.span = spanFrom(first);
    return constructors;
}

void Parser::parseClassMember(Node& constructors, Visibility visibility) {
    if (take(";")) return;
    skipDecorators();
    const std::size_t firstModifier = at;
    const Accessor accessor = takeModifiers({"public", "private", "protected", "static", "readonly", "abstract",
                                             "override", "declare", "accessor", "async", "get", "set", "*"});
    const auto says = [&](std::string_view word) {
        return std::any_of(&tokenAt(firstModifier), &token(), [=](const Token& each) { return each.is(word); });
    };
    m_context.isStatic = says("static");
    const bool isPrivate = says("private") || token().text.starts_with('#');
    const bool isSealed = isPrivate || m_context.isStatic || says("readonly") || says("protected");
    if (token().is("{")) {
        parseBlock();
        return;
    }
    const std::size_t first = at;
    std::string_view name;
    const bool isIndexSignature = token().is("[") && tokenAt(at + 2).is(":");
    if (isIndexSignature)
        advance();
    else
        parseKey(name);
    if (token().isAny({"?", "!"})) ++at;
    if (token().isAny({"(", "<"})) {
        const Node& method = parseMethod(accessor, name, constructors);
        if (name == "constructor") {
            constructors.children.push_back(&method);
            return;
        }
        storeField(name, method);
        if (name.empty() || accessor == Accessor::Setter) return;
        Declaration& declared = declareMember(name, spanOf(first));
        declared.definition = &method;
        declared.isSealed = true;
        return;
    }
    const std::string_view type = takeAnnotation();
    if (!take("=")) return;
    Node& value = parseAssignment();
    value.label = name;
    storeField(name, value);
    if (name.empty()) return;
    Declaration& field = declareMember(name, spanOf(first));
    field.type = type;
    field.value = &value;
    field.isSealed = isSealed;
    field.isExported = visibility == Visibility::Exported && m_context.isStatic && !isPrivate;
}

Declaration& Parser::declareMember(std::string_view name, Span span) {
    Declaration& member = m_module.declarations.emplace_back(
        Declaration{.kind = Declaration::Kind::Field, .name = name, .nameSpan = span, .owner = m_context.self});
    m_module.classMembers[{m_context.self, name, m_context.isStatic}] = &member;
    return member;
}

/// Those that have no value until the constructor gives them one.
void Parser::declareConstructedFields(const Node& constructor) {
    m_context.isStatic = false;
    for (auto [each, end] = m_plainWrites.equal_range(&constructor); each != end; ++each) {
        Module::Write& write = m_module.writes[each->second];
        const Node& member = *write.member;
        if (m_module.classMembers.contains({m_context.self, member.text, false})) continue;
        write.isDefinition = true;
        Declaration& field = declareMember(member.text, member.span);
        // Another name for a constant is no object of its own.
        (write.value->unwrapped().is(Kind::Name) ? field.definition : field.value) = write.value;
    }
}

void Parser::skipDecorators() {
    while (take("@")) {
        const Depth deeper(*this);
        const std::size_t first = at;
        Node* decorator = &parsePrimary();
        // A `[` after it starts the key of the member.
        while (token().isAny({".", "("})) {
            Node* longer = parseSuffix(*decorator, first, true);
            if (!longer) break;
            decorator = longer;
        }
    }
}

} // namespace welkin::typescript
