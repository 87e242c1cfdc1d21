#include "model/engine1681/typescript/CodeAround.h"

namespace welkin::typescript {

CodeAround::CodeAround(std::string_view text, FileId file)
    : m_text(text), m_file(file), m_tokens(tokenize(text, file).value_or(Tokens{{Token::Kind::End}})) {
    std::optional<std::size_t> opener;
    for (std::size_t index = 0; index < m_tokens.size(); ++index) {
        if (opener && m_tokens[*opener].partner == index) opener = m_openers[*opener];
        m_openers.push_back(opener);
        if (m_tokens[index].opens()) opener = index;
    }
}

std::size_t CodeAround::indexAt(std::size_t offset) const {
    const auto found = std::partition_point(m_tokens.begin(), m_tokens.end() - 1, [&](const Token& each) {
        return each.text.data() < m_text.data() + offset;
    });
    return static_cast<std::size_t>(found - m_tokens.begin());
}

Span CodeAround::spanOf(std::size_t index) const {
    const auto begin = static_cast<std::size_t>(m_tokens[index].text.data() - m_text.data());
    return {m_file, begin, begin + m_tokens[index].text.size()};
}

std::size_t CodeAround::stepBack(std::size_t index) const {
    const Token& before = m_tokens[index - 1];
    return before.closes() ? std::min(before.partner, index - 1) : index - 1;
}

/// Whether it stands right after `if (…)` or the head of a loop.
bool CodeAround::followsHead(std::size_t index) const {
    if (index == 0 || !m_tokens[index - 1].is(")")) return false;
    const std::size_t bracket = stepBack(index);
    return bracket > 0 && m_tokens[bracket - 1].isAny({"if", "for", "while", "await"});
}

bool CodeAround::startsStatement(std::size_t index) const {
    const std::optional<std::size_t> opener = m_openers[index];
    if (opener && !m_tokens[*opener].is("{")) return false;
    if (index == 0 || m_tokens[index - 1].isAny({";", "{", "}"})) return true;
    const Token& before = m_tokens[index - 1];
    if (before.is(":")) return opener && !namesOfCase(index, *opener).empty();
    const bool endsExpression = before.closes() || before.isAny({"++", "--"}) ||
                                (before.kind != Token::Kind::Sign && !before.isAny({"else", "do"}));
    return m_tokens[index].startsLine && endsExpression && !followsHead(index);
}

Span CodeAround::statementFrom(std::size_t first, Span expression) const {
    if (!startsStatement(first)) return {};
    const std::size_t next = indexAt(expression.end);
    const Token& after = m_tokens[next];
    if (after.is(";")) return spanOf(first).through(spanOf(next));
    const bool ends = after.closes() || (after.startsLine && after.kind == Token::Kind::Name);
    return ends ? spanOf(first).through(expression) : Span();
}

Span CodeAround::statementOf(Span expression) const {
    return statementFrom(indexAt(expression.begin), expression);
}

CodeAround::Assignment CodeAround::assignmentOf(Span value) const {
    const std::size_t start = indexAt(value.begin);
    if (start < 2 || !m_tokens[start - 1].is("=")) return {};
    std::size_t last = start - 2;
    // As in `const night: NightShade = …`.
    if (last >= 3 && m_tokens[last - 1].is(":") && m_tokens[last - 3].isAny({"const", "let", "var"})) last -= 2;
    if (m_tokens[last].kind != Token::Kind::Name) return {};
    std::size_t first = last;
    while (first >= 2 && m_tokens[first - 1].is(".") && m_tokens[first - 2].kind == Token::Kind::Name) first -= 2;
    const Span target = spanOf(first).through(spanOf(last));
    if (first > 0 && m_tokens[first - 1].isAny({"const", "let", "var"})) --first;
    if (first > 0 && m_tokens[first - 1].is("export")) --first;
    const std::optional<std::size_t> opener = m_openers[first];
    if (opener && std::ranges::count(namesHeading(*opener), "class") > 0) return {};
    return {statementFrom(first, value), target};
}

void CodeAround::addNames(std::size_t first, std::size_t end, std::vector<std::string>& names) const {
    for (const Token& token : std::span(m_tokens).subspan(first, end - first)) {
        if (token.kind == Token::Kind::Name) names.emplace_back(token.text);
        if (token.kind == Token::Kind::String) names.push_back(stringOf(token.text));
    }
}

/// From the start of its statement or member on. Parameters say nothing of where code runs, and nor does a condition
/// that rules a place out.
std::vector<std::string> CodeAround::namesHeading(std::size_t index) const {
    constexpr int longestHead = 32;
    std::vector<std::string> names;
    for (int steps = 0; index > 0 && steps < longestHead; ++steps) {
        const Token& before = m_tokens[index - 1];
        const bool isBroken = steps > 0 || !m_tokens[index].is("{");
        if (before.opens() || before.isAny({";", "}", ","}) || (isBroken && !before.is(":") && startsStatement(index)))
            break;
        const std::size_t first = stepBack(index);
        const auto piece = std::span(m_tokens).subspan(first, index - first);
        const bool isCondition =
            first > 0 && m_tokens[first - 1].is("if") &&
            std::ranges::none_of(piece, [](const Token& each) { return each.text.starts_with('!'); });
        if (!before.is(")") || isCondition) addNames(first, index, names);
        index = first;
    }
    return names;
}

/// Of the nearest `case` before it, and of those that fall straight through to that.
std::vector<std::string> CodeAround::namesOfCase(std::size_t index, std::size_t opener) const {
    std::vector<std::string> names;
    if (!m_tokens[opener + 1].isAny({"case", "default"})) return names;
    std::size_t colon = index;
    while (index > opener + 1) {
        index = stepBack(index);
        if (m_tokens[index].is(":")) colon = index;
        if (!m_tokens[index].isAny({"case", "default"}) || m_tokens[index - 1].is(".")) continue;
        addNames(index, colon, names);
        if (!m_tokens[index - 1].is(":")) break;
    }
    return names;
}

ambient::NamesAround CodeAround::namesAround(Span expression) const {
    ambient::NamesAround names;
    for (std::optional index = indexAt(expression.begin); index; index = m_openers[*index]) {
        names.push_back(namesHeading(*index));
        if (const std::optional<std::size_t> opener = m_openers[*index]) names.push_back(namesOfCase(*index, *opener));
    }
    std::erase_if(names, [](const auto& each) { return each.empty(); });
    return names;
}

} // namespace welkin::typescript
