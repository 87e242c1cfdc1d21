#include "model/formats/script/Module.h"

#include "model/checks/codes/TreeCodes.h"

#include <initializer_list>

namespace welkin::script {
namespace {

bool isAny(const Token& token, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, token.text) > 0;
}

} // namespace

Result<Module> Module::of(FileId file, std::string_view text, Tokens tokens) {
    Module module(file, text, std::move(tokens));
    return module.readDeclarations().map([&] { return std::move(module); });
}

Outcome Module::readDeclarations() {
    // Real code takes a few steps a token.
    const std::size_t mostSteps = 200'000 + 32 * m_tokens.size();
    std::vector<TokenRange> scopes{{0, m_tokens.size()}};
    for (std::size_t at = 0; at + 1 < m_tokens.size(); ++at) {
        if (m_steps > mostSteps)
            return refuse(TreeCode::NestedTooDeep, {QString::number(maxNesting)}, spanOf({at, at + 1}));
        const Token& token = m_tokens[at];
        if (token.is("{")) scopes.push_back({at, token.partner});
        if (token.is("}")) scopes.pop_back();
        if (token.is("(") || m_tokens[at + 1].is("=>")) readParameters(at);
        if (at > 0 && isAny(m_tokens[at - 1], {".", "as", "<"})) continue;
        if (isAny(token, {"const", "let", "var"})) readVariables(at, scopes.back());
        if (token.is("class")) readClass(at);
        if (isAny(token, {"import", "export"}) && scopes.size() == 1) readImportOrExport(at);
    }
    std::ranges::stable_sort(m_declarations, {}, &Declaration::nameAt);
    indexNames();
    unfixAssigned();
    return {};
}

void Module::indexNames() {
    for (std::size_t index = 0; index < m_declarations.size(); ++index)
        m_byName[m_declarations[index].name].push_back({index, m_declarations[index].scope});
    for (auto& [name, namesakes] : m_byName) {
        std::ranges::stable_sort(namesakes, {}, [](const Namesake& each) { return each.scope.begin; });
        for (std::ptrdiff_t index = 0; index < std::ssize(namesakes); ++index) {
            std::ptrdiff_t outer = index - 1;
            while (outer >= 0 && namesakes[outer].scope.end <= namesakes[index].scope.end)
                outer = namesakes[outer].outer;
            namesakes[index].outer = outer;
        }
    }
}

Span Module::spanOf(TokenRange range) const {
    const auto offsetOf = [&](std::size_t at) {
        return static_cast<std::size_t>(m_tokens[at].text.data() - m_text.data());
    };
    const std::size_t last = std::max(range.end, range.begin + 1) - 1;
    return {m_file, offsetOf(range.begin), offsetOf(last) + m_tokens[last].text.size()};
}

const Declaration* Module::lookUp(std::string_view name, std::size_t at) const {
    const auto found = m_byName.find(name);
    if (found == m_byName.end()) return nullptr;
    // A bundle may have thousands of parameters called `e`.
    const std::vector<Namesake>& namesakes = found->second;
    const auto later =
        std::ranges::upper_bound(namesakes, at, {}, [](const Namesake& each) { return each.scope.begin; });
    std::ptrdiff_t index = later - namesakes.begin() - 1;
    while (index >= 0 && !namesakes[index].scope.holds(at)) index = namesakes[index].outer;
    return index < 0 ? nullptr : &m_declarations[namesakes[index].declaration];
}

const Declaration* Module::exported(std::string_view name) const {
    if (const auto local = m_localNames.find(name); local != m_localNames.end())
        return lookUp(local->second, m_tokens.size() - 1);
    const auto found = m_exports.find(name);
    return found == m_exports.end()
               ? nullptr
               : &*std::ranges::lower_bound(m_declarations, found->second, {}, &Declaration::nameAt);
}

std::vector<std::string> Module::importPaths() const {
    std::vector<std::string> paths;
    for (std::size_t at = 1; at + 1 < m_tokens.size(); at = after(at))
        if (m_tokens[at].is("from") && m_tokens[at + 1].kind == Token::Kind::String)
            paths.push_back(stringOf(m_tokens[at + 1].text));
    return paths;
}

bool Module::startsStatement(std::size_t at) const {
    const Token& token = m_tokens[at];
    return token.startsLine && (m_tokens[at - 1].endsValue() || m_tokens[at - 1].is(">")) &&
           (token.kind == Token::Kind::Name || token.is("@")) && !isAny(token, {"as", "satisfies", "in", "instanceof"});
}

std::size_t Module::endOfExpression(std::size_t begin, bool inStatement) const {
    std::size_t at = begin;
    while (!m_tokens[at].closes() && !isAny(m_tokens[at], {",", ";"}) &&
           (!inStatement || at == begin || !startsStatement(at)))
        at = std::max(afterTypeArguments(at), after(at));
    return at;
}

std::size_t Module::afterTypeArguments(std::size_t at) const {
    if (!m_tokens[at].is("<")) return at;
    constexpr std::size_t mostSteps = 200;
    int depth = 0;
    for (std::size_t next = at, steps = 0; steps < mostSteps; next = after(next), ++steps) {
        const Token& token = m_tokens[next];
        if (token.closes() ||
            (token.kind == Token::Kind::Sign && !token.opens() && !isAny(token, {"<", ">", ",", "|", "&", ".", "=>"})))
            break;
        depth += token.is("<") ? 1 : token.is(">") ? -1 : 0;
        if (depth == 0) return next + 1;
    }
    return at;
}

/// `NAME [: TYPE] [= VALUE]`. Returns where it ends.
std::size_t Module::readBinding(std::size_t at, TokenRange scope) {
    Declaration declaration{.name = m_tokens[at].text, .scope = scope, .nameAt = at};
    const std::size_t end = endOfExpression(at, true);
    for (std::size_t next = at + 1; next < end; next = after(next)) {
        if (m_tokens[next].is(":") && declaration.type.empty()) declaration.type = m_tokens[next + 1].text;
        if (!m_tokens[next].is("=")) continue;
        declaration.value = {next + 1, end};
        break;
    }
    m_declarations.push_back(std::move(declaration));
    return end;
}

void Module::readVariables(std::size_t keyword, TokenRange scope) {
    // A loop's variable belongs to the loop, and changes.
    const bool inLoopHead = keyword > 0 && m_tokens[keyword - 1].is("(");
    if (inLoopHead) scope = {keyword, endOfExpression(m_tokens[keyword - 1].partner + 1, true)};
    for (std::size_t at = keyword + 1;; ++at) {
        if (m_tokens[at].opens() || inLoopHead) {
            hideNamesIn({at, after(at)}, scope);
            at = endOfExpression(at, true);
        } else if (m_tokens[at].kind == Token::Kind::Name) {
            if (keyword > 0 && m_tokens[keyword - 1].is("export")) m_exports[m_tokens[at].text] = at;
            at = readBinding(at, scope);
        }
        if (!m_tokens[at].is(",")) return;
    }
}

void Module::readClass(std::size_t keyword) {
    if (m_tokens[keyword + 1].kind != Token::Kind::Name && !m_tokens[keyword + 1].is("{")) return;
    std::size_t body = keyword;
    while (!m_tokens[body].is("{") && !m_tokens[body].closes()) body = std::max(afterTypeArguments(body), after(body));
    if (!m_tokens[body].is("{")) return;
    for (std::size_t at = body + 1; at < m_tokens[body].partner;) {
        const bool isField = m_tokens[at].kind == Token::Kind::Name && isAny(m_tokens[at + 1], {"=", ":", "?", "!"});
        at = isField ? readBinding(at, {}) : after(at);
    }
}

void Module::readParameters(std::size_t at) {
    if (at > 0 && m_tokens[at].is("(") && isAny(m_tokens[at - 1], {"if", "while", "for", "switch"})) return;
    if (!m_tokens[at].is("(") && m_tokens[at].kind != Token::Kind::Name) return;
    std::size_t body = after(at);
    // A return type may stand between the parameters and the body.
    if (m_tokens[body].is(":"))
        while (!isAny(m_tokens[body], {"{", "=>", ";", ","}) && !m_tokens[body].closes())
            body = std::max(afterTypeArguments(body), after(body));
    if (m_tokens[body].is("{"))
        hideNamesIn({at, after(at)}, {at, after(body)});
    else if (m_tokens[body].is("=>"))
        hideNamesIn({at, after(at)}, {at, endOfExpression(body + 1, true)});
}

void Module::hideNamesIn(TokenRange pattern, TokenRange scope) {
    for (std::size_t at = pattern.begin; at < pattern.end; ++at) {
        ++m_steps;
        // What follows `=` is a default, which uses names rather than declaring them.
        if (m_tokens[at].is("="))
            at = endOfExpression(at, false) - 1;
        else if (m_tokens[at].kind == Token::Kind::Name)
            m_declarations.push_back({.name = m_tokens[at].text, .scope = scope, .nameAt = at});
    }
}

void Module::readImportOrExport(std::size_t keyword) {
    const bool imports = m_tokens[keyword].is("import");
    const std::size_t first = keyword + 1;
    if (!imports && m_tokens[first].is("default")) {
        m_declarations.push_back(
            {.name = m_tokens[first].text, .value = {first + 1, endOfExpression(first + 1, true)}, .nameAt = first});
        m_exports["default"] = first;
    }
    if (imports ? isAny(m_tokens[first], {"(", ".", "type"}) : !isAny(m_tokens[first], {"{", "*"})) return;
    std::size_t end = first;
    while (!m_tokens[end].closes() && m_tokens[end].kind != Token::Kind::String && !m_tokens[end].is(";") &&
           (end == first || !startsStatement(end)))
        end = after(end);
    const std::string from = m_tokens[end].kind == Token::Kind::String ? stringOf(m_tokens[end].text) : "";
    if (!imports && m_tokens[first].is("*") && m_tokens[first + 1].is("from")) return m_passedOn.push_back(from);

    bool inBraces = false;
    for (std::size_t at = first; at < end; ++at) {
        const Token& source = m_tokens[at];
        inBraces = source.is("{") || (inBraces && !source.is("}"));
        if ((source.kind != Token::Kind::Name && !source.is("*")) || isAny(source, {"from", "type"}) ||
            m_tokens[at - 1].is("type"))
            continue;
        if (at + 2 < end && m_tokens[at + 1].is("as")) at += 2;
        const std::string_view name = m_tokens[at].text;
        if (from.empty()) {
            m_localNames[name] = source.text;
            continue;
        }
        m_declarations.push_back({.name = name,
                                  .scope = {0, imports ? m_tokens.size() : 0},
                                  .importedName = inBraces || source.is("*") ? source.text : "default",
                                  .importedFrom = from,
                                  .nameAt = at});
        if (!imports) m_exports[name] = at;
    }
}

void Module::unfixAssigned() {
    for (std::size_t at = 0; at + 1 < m_tokens.size(); ++at) {
        const bool assigned = isAny(m_tokens[at + 1], {"=", "+=", "-=", "*=", "/=", "++", "--"}) ||
                              (at > 0 && isAny(m_tokens[at - 1], {"++", "--"}));
        if (!assigned || m_tokens[at].kind != Token::Kind::Name ||
            (at > 0 && isAny(m_tokens[at - 1], {".", ":", "readonly", "type"})))
            continue;
        const Declaration* target = lookUp(m_tokens[at].text, at);
        const bool declaresIt = std::ranges::binary_search(m_declarations, at, {}, &Declaration::nameAt);
        if (target && !declaresIt) m_declarations[target - m_declarations.data()].value = {};
    }
}

} // namespace welkin::script
