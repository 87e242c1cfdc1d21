#include "model/engine1681/typescript/parser/Parser.h"

namespace welkin::typescript {

std::vector<Declaration> Parser::parseImportedNames() {
    std::vector<Declaration> names;
    const auto takeName = [&](std::string_view importedName) {
        if (following().is("as")) at += 2;
        if (!token().closes())
            names.push_back({.kind = Declaration::Kind::Import,
                             .name = token().text,
                             .nameSpan = spanOf(at),
                             .importedName = importedName});
        advance();
        take(",");
    };
    if (isName() && following().isAny({",", "from", "="})) takeName("default");
    if (token().is("*")) takeName("*");
    if (token().is("{"))
        inBrackets([&] {
            if (token().is("type") && following().kind == Token::Kind::Name && !following().is("as")) ++at;
            takeName(token().text);
        });
    return names;
}

/// Empty if none stands here.
std::string Parser::takeModulePath(bool isOfTypes) {
    if (token().is("from") && following().kind == Token::Kind::String) ++at;
    if (token().kind != Token::Kind::String) return {};
    std::string path = stringOf(token().text);
    m_module.imports.push_back({path, isOfTypes});
    ++at;
    if (token().isAny({"with", "assert"}) && following().is("{")) at = after(at + 1);
    return path;
}

void Parser::parseImport() {
    ++at;
    const bool isOfTypes = token().is("type") && !following().isAny({"from", ",", "="});
    if (isOfTypes) ++at;
    const std::vector<Declaration> names = parseImportedNames();
    const Node* required = take("=") ? &parseAssignment() : nullptr;
    const std::string path = required ? "" : takeModulePath(isOfTypes);
    for (const Declaration& each : names) {
        Declaration& declared =
            m_scopes.declare(required ? Declaration::Kind::Variable : each.kind, each.name, each.nameSpan);
        if (required) declared.sources.push_back(required);
        declared.definition = required;
        declared.importedName = each.importedName;
        declared.importedFrom = path;
    }
}

void Parser::parseExport() {
    ++at;
    if (token().isAny({"default", "="})) {
        parseDefaultExport();
        return;
    }
    if (token().is("import")) {
        parseImport();
        return;
    }
    if (take("as")) {
        take("namespace");
        advance();
        return;
    }
    const bool isOfTypes = token().is("type") && following().isAny({"{", "*"});
    if (isOfTypes) ++at;
    if (!token().isAny({"{", "*"})) {
        skipDecorators();
        parseDeclaration(Visibility::Exported);
        return;
    }
    std::vector<Declaration> names = parseImportedNames();
    const std::string path = token().is("from") ? takeModulePath(isOfTypes) : "";
    if (isOfTypes) return;
    for (Declaration& each : names) {
        if (path.empty()) {
            m_scopes.exportAs(each.importedName, std::string(each.name));
        } else if (each.name == "*") {
            m_module.passedOn.push_back(path);
        } else {
            each.importedFrom = path;
            each.isExported = true;
            m_module.exports[std::string(each.name)] = &m_module.declarations.emplace_back(each);
        }
    }
}

void Parser::parseDefaultExport() {
    const Span keyword = spanOf(at);
    ++at;
    skipDecorators();
    if (skipTypeDeclaration()) return;
    if (token().isAny({"abstract", "async"}) && following().isAny({"class", "function"})) ++at;
    const bool isNamed = token().isAny({"class", "function"}) && following().kind == Token::Kind::Name &&
                         !following().isAny({"extends", "implements"});
    if (isNamed) {
        m_scopes.exportAs(following().text, "default");
        parseDeclaration(Visibility::Private);
    } else {
        addDefaultExport(parseAssignment(), keyword);
    }
}

void Parser::addDefaultExport(const Node& value, Span name) {
    Declaration& declaration = m_module.declarations.emplace_back(
        Declaration{.name = "default", .nameSpan = name, .value = &value, .sources = {&value}, .isExported = true});
    m_module.exports["default"] = &declaration;
}

} // namespace welkin::typescript
