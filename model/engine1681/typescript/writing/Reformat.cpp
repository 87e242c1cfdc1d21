#include "model/engine1681/typescript/writing/Reformat.h"

#include "model/engine1681/typescript/writing/LineBreaks.h"
#include "model/tree/ScriptLexer.h"

namespace welkin::typescript {
namespace {

using breaks::Piece;
using breaks::Pieces;

/// The tokens from `first` up to `end`.
struct TokenRun {
    std::size_t first;
    std::size_t end;
};

/// The comments and blank lines between two entries of a list.
struct Interlude {
    std::string_view behind; ///< On the line of the entry before.
    bool startsBlank = false;
    std::vector<std::string_view> above; ///< An empty one is a blank line.
};

std::string_view trimmedView(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    return first == std::string_view::npos ? std::string_view()
                                           : text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

Interlude interludeOf(std::string_view gap) {
    std::size_t end = gap.find('\n');
    Interlude interlude{trimmedView(gap.substr(0, end))};
    while (end != std::string_view::npos) {
        gap.remove_prefix(end + 1);
        end = gap.find('\n');
        const std::string_view line = trimmedView(gap.substr(0, end));
        if (line.empty() && end == std::string_view::npos) break;
        if (line.empty() && interlude.above.empty())
            interlude.startsBlank = true;
        else if (!line.empty() || !interlude.above.back().empty())
            interlude.above.push_back(line);
    }
    return interlude;
}

/// Spaces within a line stay as they are written. Only the breaks are chosen anew.
class Reformatter {
public:
    Reformatter(const Tokens& tokens, const CodeStyle& style) : m_tokens(tokens), m_style(style) {}

    bool isKnown() const { return m_isKnown; }

    Piece statement() {
        std::size_t end = m_tokens.size() - 1;
        const bool hasEnding = m_tokens[end - 1].isAny({",", ";"});
        if (hasEnding) --end;
        return breaks::sequence({entry({0, end}), breaks::text(hasEnding ? m_tokens[end].text : "")});
    }

private:
    std::size_t after(std::size_t at) const { return (m_tokens[at].opens() ? m_tokens[at].partner : at) + 1; }
    const char* endOf(std::size_t at) const { return m_tokens[at].text.data() + m_tokens[at].text.size(); }
    std::string_view gapBefore(std::size_t at) const { return {endOf(at - 1), m_tokens[at].text.data()}; }

    /// The first outside brackets, or the run's end.
    std::size_t find(TokenRun run, std::initializer_list<std::string_view> words) const {
        std::size_t at = run.first;
        while (at < run.end && !m_tokens[at].isAny(words)) at = after(at);
        return std::min(at, run.end);
    }

    std::vector<TokenRun> split(TokenRun run, std::string_view separator) const {
        std::vector<TokenRun> parts;
        for (std::size_t end = 0; run.first < run.end; run.first = end + 1) {
            end = find(run, {separator});
            if (end > run.first) parts.push_back({run.first, end});
        }
        return parts;
    }

    std::vector<TokenRun> entriesOf(std::size_t opener) const {
        return split({opener + 1, m_tokens[opener].partner}, ",");
    }

    /// Whether the run is one list in such brackets, but for a cast.
    bool isList(TokenRun run, std::string_view opener) const {
        const std::size_t next = after(run.first);
        return m_tokens[run.first].is(opener) && (next == run.end || m_tokens[next].isAny({"as", "satisfies"}));
    }

    bool areNumbers(const std::vector<TokenRun>& entries) const {
        return entries.size() > 1 && std::ranges::all_of(entries, [this](TokenRun each) {
                   const std::size_t digits = each.first + (m_tokens[each.first].is("-") ? 1 : 0);
                   return each.end == digits + 1 && m_tokens[digits].kind == Token::Kind::Number;
               });
    }

    /// Prettier gives each row of a table a line of its own.
    bool areRows(const std::vector<TokenRun>& entries) const {
        const std::string_view opener = m_tokens[entries[0].first].text;
        return entries.size() > 1 && (opener == "{" || opener == "[") &&
               std::ranges::all_of(entries, [&](TokenRun each) {
                   return m_tokens[each.first].is(opener) && after(each.first) == each.end &&
                          entriesOf(each.first).size() > 1;
               });
    }

    Piece entry(TokenRun run) {
        std::size_t sign = find(run, {"=", "=>"});
        if (sign == run.end || m_tokens[sign].is("=>")) sign = find(run, {":", "?", "=>"});
        if (sign + 1 >= run.end || sign == run.first || !m_tokens[sign].isAny({"=", ":"})) return words(run);
        if (!interludeOf(gapBefore(sign + 1)).above.empty() || !interludeOf(gapBefore(sign + 1)).behind.empty())
            m_isKnown = false;
        const Piece name = words({run.first, sign + 1});
        const TokenRun value{sign + 1, run.end};
        if (m_tokens[sign].is("=") && find({run.first, sign}, {"type"}) + 2 == sign)
            return breaks::sequence({name, unionOf(value)});
        const bool isOfEnum = m_tokens[sign].is("=") && sign == run.first + 1;
        if (isOfEnum || !movesBelow(value, endOf(sign) - m_tokens[run.first].text.data()))
            return breaks::sequence({name, breaks::text(" "), words(value)});
        return breaks::sequence({name, breaks::group({breaks::indented({breaks::breakOr(" "), words(value)})})});
    }

    /// Whether a value that is too long goes to the next line, for want of brackets to break at.
    bool movesBelow(TokenRun value, std::size_t keyLength) const {
        if (m_style.isJson || find(value, {"=>", "?", "{", "<"}) < value.end) return false;
        if (find({after(value.first), value.end}, {"+", "-", "*", "/", "|", "??"}) < value.end) return true;
        const bool isPlain = m_tokens[value.first].kind != Token::Kind::Number && find(value, {"(", "["}) == value.end;
        return isPlain && keyLength > m_style.tabWidth + 3;
    }

    Piece unionOf(TokenRun run) {
        const std::vector<TokenRun> members = split(run, "|");
        if (members.size() < 2) return breaks::sequence({breaks::text(" "), words(run)});
        Pieces parts{breaks::ifBroken("| "), words(members[0])};
        for (const TokenRun each : std::span(members).subspan(1))
            parts.insert(parts.end(), {breaks::breakOr(" "), breaks::text("| "), words(each)});
        const Piece all = m_style.joinsLongUnions ? breaks::group(parts) : breaks::sequence(parts);
        return breaks::group({breaks::indented({breaks::breakOr(" "), all})});
    }

    Piece words(TokenRun run, bool breaksList = false) {
        Pieces parts;
        for (std::size_t at = run.first; at < run.end; at = after(at)) {
            const Token& token = m_tokens[at];
            if (at > run.first) parts.push_back(unbroken(gapBefore(at)));
            if (token.is(";") || (token.is("{") && at > run.first && m_tokens[at - 1].isAny({")", "=>"})))
                m_isKnown = false;
            if (token.is("=>") && at + 1 < run.end && !m_tokens[at + 1].opens()) {
                parts.insert(parts.end(), {breaks::text("=>"), arrowBody({at + 1, run.end}, breaksList)});
                break;
            }
            parts.push_back(word(at, run, breaksList && at == run.first));
        }
        return breaks::sequence(parts);
    }

    Piece unbroken(std::string_view text) {
        if (text.find('\n') != std::string_view::npos) m_isKnown = false;
        return breaks::text(text);
    }

    Piece arrowBody(TokenRun body, bool endsArguments) {
        Pieces parts{breaks::indented({breaks::breakOr(" "), words(body)})};
        if (endsArguments) parts.insert(parts.end(), {lastComma(true), breaks::breakOr("")});
        return breaks::group(parts, endsArguments);
    }

    Piece word(std::size_t at, TokenRun run, bool isBroken) {
        const Token& token = m_tokens[at];
        if (!token.opens()) return unbroken(token.text);
        const std::string_view whole(token.text.data(), std::max(endOf(at), endOf(token.partner)));
        if (token.kind == Token::Kind::Embedding || entriesOf(at).empty()) {
            const bool isBlank = whole.find_first_not_of(" \t\n", 1) == whole.size() - 1;
            return isBlank ? breaks::text(std::string{whole.front(), whole.back()}) : unbroken(whole);
        }
        const bool followsValue =
            at > run.first && gapBefore(at).empty() && !m_tokens[at - 1].is("...") &&
            (m_tokens[at - 1].kind != Token::Kind::Sign || m_tokens[at - 1].isAny({")", "]", ">"}));
        if (token.is("(") && followsValue) return arguments(at);
        const bool isIndex = token.is("[") && (followsValue || m_tokens[token.partner + 1].is(":"));
        if (token.is("(") || isIndex)
            return breaks::sequence({breaks::text(token.text), unbroken(gapBefore(at + 1)),
                                     words({at + 1, token.partner}), unbroken(gapBefore(token.partner)),
                                     breaks::text(m_tokens[token.partner].text)});
        return token.is("{") ? object(at, isBroken) : list(at, isBroken || areRows(entriesOf(at)));
    }

    Piece object(std::size_t opener, bool isBroken) {
        const bool isImport = m_tokens[m_tokens[opener].partner + 1].is("from");
        const std::vector<TokenRun> entries = entriesOf(opener);
        if (isImport && entries.size() == 1 && !m_tokens[opener - 1].is(",")) {
            const std::string pad = m_style.padsBraces ? " " : "";
            return breaks::sequence({breaks::text('{' + pad), words(entries[0]), breaks::text(pad + '}')});
        }
        // An object whose first key its author put on a new line stays open.
        return list(opener, isBroken || (!isImport && gapBefore(opener + 1).find('\n') != std::string_view::npos));
    }

    Piece lastComma(bool inCall) const {
        using enum CodeStyle::TrailingCommas;
        const bool isWanted = m_style.trailingCommas == Everywhere || (m_style.trailingCommas == InLiterals && !inCall);
        return breaks::ifBroken(isWanted ? "," : "");
    }

    Piece commentBehind(const Interlude& interlude) {
        if (interlude.behind.empty()) return breaks::text("");
        if (!interlude.behind.starts_with("//")) m_isKnown = false;
        return breaks::lineComment(' ' + std::string(interlude.behind));
    }

    static void addCommentsAbove(const Interlude& interlude, Pieces& parts) {
        for (const std::string_view line : interlude.above)
            parts.insert(parts.end(),
                         {breaks::text(line.starts_with('*') ? " " : ""), breaks::text(line), breaks::hardBreak()});
    }

    Piece list(std::size_t opener, bool isBroken) {
        const Token& bracket = m_tokens[opener];
        const std::vector<TokenRun> entries = entriesOf(opener);
        const Piece edge = breaks::breakOr(bracket.is("{") && m_style.padsBraces ? " " : "");
        Interlude before = interludeOf(gapBefore(opener + 1));
        if (!before.behind.empty()) m_isKnown = false;
        Pieces parts;
        for (const TokenRun& each : entries) {
            const bool isLast = &each == &entries.back();
            Pieces line;
            if (before.startsBlank && !parts.empty())
                line.push_back(bracket.is("[") ? breaks::breakOr("") : breaks::hardBreak());
            addCommentsAbove(before, line);
            const bool hasComma = m_tokens[each.end].is(",");
            if (hasComma && !gapBefore(each.end).empty()) m_isKnown = false;
            before = interludeOf(gapBefore(each.end + (hasComma ? 1 : 0)));
            line.insert(line.end(), {bracket.is("{") ? entry(each) : words(each),
                                     isLast ? lastComma(bracket.is("(")) : breaks::text(","), commentBehind(before)});
            parts.push_back(breaks::sequence(line));
            if (!isLast) parts.push_back(breaks::breakOr(" "));
        }
        // A fill is flat within, so its last comma has to stand outside it.
        if (bracket.is("[") && areNumbers(entries) && !std::ranges::any_of(parts, breaks::mustBreak))
            parts = {breaks::filled(parts), lastComma(false)};
        for (const std::string_view line : before.above)
            if (!line.empty()) parts.insert(parts.end(), {breaks::hardBreak(), breaks::text(line)});
        return breaks::group({breaks::text(bracket.text), breaks::indented({edge, breaks::sequence(parts)}), edge,
                              breaks::text(m_tokens[bracket.partner].text)},
                             isBroken);
    }

    /// A last argument that is an object, a list or a function opens on the line of the call.
    Piece arguments(std::size_t opener) {
        const std::vector<TokenRun> entries = entriesOf(opener);
        const TokenRun last = entries.back();
        const bool isArray = isList(last, "[") && (entries.size() == 1 || !areNumbers(entriesOf(last.first)));
        const bool isFilled = (isList(last, "{") || isArray) && !entriesOf(last.first).empty();
        const bool isSecondOfItsKind =
            entries.size() > 1 && isList(entries[entries.size() - 2], m_tokens[last.first].text);
        const bool hasComment = std::ranges::any_of(
            entries, [this](TokenRun each) { return gapBefore(each.first).find('/') != std::string_view::npos; });
        const bool opensInPlace = (isFilled && !isSecondOfItsKind) || find(last, {"=>"}) < last.end;
        if (!opensInPlace || hasComment || gapBefore(m_tokens[opener].partner).find('/') != std::string_view::npos ||
            m_callDepth == deepestCalls)
            return list(opener, false);
        ++m_callDepth;
        Pieces head{breaks::text("(")};
        for (const TokenRun each : std::span(entries).first(entries.size() - 1))
            head.insert(head.end(), {words(each), breaks::text(", ")});
        const auto inPlace = [&](bool isBroken) {
            return breaks::sequence({breaks::sequence(head), words(last, isBroken), breaks::text(")")});
        };
        Piece piece = list(opener, true);
        if (!std::ranges::any_of(head, breaks::mustBreak))
            piece = breaks::firstThatFits({inPlace(false), inPlace(true), piece});
        --m_callDepth;
        return piece;
    }

    static constexpr int deepestCalls = 4; ///< Each such call triples the work.

    const Tokens& m_tokens;
    const CodeStyle& m_style;
    int m_callDepth = 0;
    bool m_isKnown = true;
};

} // namespace

std::optional<std::string> reformatted(std::string_view code, std::string_view indent, const CodeStyle& style) {
    const Result<Tokens> tokens = tokenize(code, {});
    if (!tokens) return std::nullopt;
    if (tokens->size() < 2) return std::string(code);
    Reformatter reformatter(*tokens, style);
    const Piece piece = reformatter.statement();
    if (!reformatter.isKnown()) return std::nullopt;
    const std::string_view last = (*tokens)[tokens->size() - 2].text;
    return std::string(code.data(), tokens->front().text.data())
        .append(breaks::print(piece, indent, style))
        .append(last.data() + last.size(), code.data() + code.size());
}

} // namespace welkin::typescript
