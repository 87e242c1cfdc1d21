#include "model/engine1681/typescript/parser/TokenCursor.h"

namespace welkin::typescript {

std::size_t TokenCursor::after(std::size_t index) const {
    const Token& here = tokenAt(index);
    if (here.closes()) return index;
    return (here.opens() ? here.partner : index) + 1;
}

bool TokenCursor::take(std::string_view word) {
    if (!token().is(word)) return false;
    ++at;
    return true;
}

Span TokenCursor::spanOf(std::size_t index) const {
    const std::string_view written = tokenAt(index).text;
    const auto begin = static_cast<std::size_t>(written.data() - m_text.data());
    return {m_file, begin, begin + written.size()};
}

Span TokenCursor::spanFrom(std::size_t first) const {
    return spanOf(first).through(spanOf(std::max(at, first + 1) - 1));
}

std::size_t TokenCursor::afterAngles(std::size_t index, Angles context) const {
    // The limit keeps a row of comparisons from being searched once for each.
    constexpr int deepest = 24;
    if (!tokenAt(index).is("<")) return index;
    int depth = 0;
    for (std::size_t next = index; !tokenAt(next).closes() && depth <= deepest; next = after(next)) {
        const Token& each = tokenAt(next);
        const bool fits = each.kind != Token::Kind::Sign || each.opens() ||
                          each.isAny({"<", ">", ",", "|", "&", ".", "=>", "-"}) ||
                          (context == Angles::InType && each.isAny({"?", ":", "=", "<<"}));
        if (!fits) break;
        if (each.isAny({"<", "<<"})) depth += static_cast<int>(each.text.size());
        if (each.is(">")) --depth;
        if (depth == 0) return next + 1;
    }
    return index;
}

std::size_t TokenCursor::afterTypeOperand(std::size_t index) const {
    const auto isPrefix = [&] {
        const Token& next = tokenAt(index + 1);
        return tokenAt(index).isAny({"|", "&", "-"}) ||
               (tokenAt(index).isAny(
                    {"keyof", "typeof", "readonly", "unique", "infer", "new", "abstract", "asserts"}) &&
                (next.kind != Token::Kind::Sign || next.opens() || next.is("<")));
    };
    while (isPrefix()) ++index;
    index = afterAngles(index);
    if (tokenAt(index).kind == Token::Kind::Sign && !tokenAt(index).opens()) return index;
    index = after(tokenAt(index).is("import") ? index + 1 : index);
    while (true) {
        const Token& next = tokenAt(index);
        std::size_t end = index;
        if (next.is(".")) end = after(index + 1);
        if (next.is("[") && !next.startsLine) end = after(index);
        if (next.is("<") && !next.startsLine) end = afterAngles(index);
        if (end == index) return index;
        index = end;
    }
}

std::size_t TokenCursor::afterType(std::size_t index) const {
    int questionsToCome = 0;
    int colonsToCome = 0;
    while (true) {
        const std::size_t first = index;
        index = afterTypeOperand(index);
        if (index == first) return index;
        const Token& next = tokenAt(index);
        const bool isFunction = next.is("=>") && tokenAt(index - 1).is(")");
        if (next.is("extends") && !next.startsLine) {
            ++questionsToCome;
        } else if (next.is("?") && questionsToCome > 0) {
            --questionsToCome;
            ++colonsToCome;
        } else if (next.is(":") && colonsToCome > 0) {
            --colonsToCome;
        } else if (!isFunction && !next.isAny({"|", "&"}) && (!next.is("is") || next.startsLine)) {
            return index;
        }
        ++index;
    }
}

std::string_view TokenCursor::takeAnnotation() {
    if (!take(":")) return {};
    const std::size_t first = at;
    at = afterType(at);
    return textOf(spanFrom(first));
}

} // namespace welkin::typescript
