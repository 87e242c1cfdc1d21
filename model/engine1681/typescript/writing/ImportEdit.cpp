#include "model/engine1681/typescript/writing/ImportEdit.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Lines.h"
#include "model/engine1681/typescript/TypeScriptDialect.h"
#include "model/tree/WrittenList.h"

namespace welkin::typescript {
namespace {

struct ImportStatement {
    std::string from;
    bool isOfTypes;
    std::size_t end;
    std::optional<WrittenList> names;
};

std::vector<ImportStatement> importsIn(const Sources& sources, FileId file) {
    const std::string_view text = sources.bytes(file);
    const Tokens tokens = tokenize(text, file).value_or(Tokens());
    const auto offsetOf = [&](std::size_t at) {
        return static_cast<std::size_t>(tokens[at].text.data() - text.data());
    };
    std::vector<ImportStatement> imports;
    for (std::size_t at = 0; at + 1 < tokens.size(); at = (tokens[at].opens() ? tokens[at].partner : at) + 1) {
        if (!tokens[at].is("import") || tokens[at + 1].isAny({"(", "."})) continue;
        std::optional<Span> braces;
        std::size_t path = at + 1;
        for (; path + 1 < tokens.size() && tokens[path].kind != Token::Kind::String && !tokens[path].is("="); ++path)
            if (tokens[path].is("{")) braces = Span{file, offsetOf(path), offsetOf(tokens[path].partner) + 1};
        if (tokens[path].kind != Token::Kind::String) continue;
        imports.push_back({stringOf(tokens[path].text), tokens[at + 1].is("type"), lines::end(text, offsetOf(path)),
                           braces ? WrittenList::of(sources, {.span = *braces}, dialect()) : std::nullopt});
    }
    return imports;
}

/// Where the alphabet puts it, and before the types.
std::size_t placeAmong(const WrittenList& names, const std::string& entry) {
    const auto rankOf = [](const std::string& text) {
        return std::pair(text.starts_with("type "), ascii::lowered(text));
    };
    std::size_t index = 0;
    while (index < names.size() && rankOf(names.textOf(index)) < rankOf(entry)) ++index;
    return index;
}

/// Below a `#!` line, and below a comment that a blank line parts from the code.
std::size_t topOf(std::string_view text) {
    const Tokens tokens = tokenize(text, {}).value_or(Tokens());
    const std::size_t code = tokens.size() > 1 ? tokens[0].text.data() - text.data() : 0;
    const std::string_view lineBreak = lines::breakAt(text, 0);
    const std::size_t blank = text.substr(0, code).rfind(std::string(lineBreak).append(lineBreak));
    if (blank != std::string_view::npos) return blank + 2 * lineBreak.size();
    return text.starts_with("#!") ? std::min(text.size(), lines::end(text, 0) + lineBreak.size())
                                  : lines::markLength(text);
}

} // namespace

std::string importStatementOf(const ImportedName& wanted, const CodeStyle& style) {
    const std::string pad = style.padsBraces ? " " : "";
    return std::string(wanted.isType ? "import type {" : "import {") + pad + wanted.name + pad + "} from " +
           style.quoted(wanted.from) + (style.hasSemicolons ? ";" : "");
}

Edit additionOfImport(const Sources& sources, FileId file, const ImportedName& wanted, const CodeStyle& style) {
    const std::vector<ImportStatement> imports = importsIn(sources, file);
    for (const ImportStatement& each : imports)
        for (std::size_t index = 0; each.names && index < each.names->size(); ++index)
            if (each.names->textOf(index) == wanted.name || each.names->textOf(index) == "type " + wanted.name)
                return {};
    for (const ImportStatement& each : imports) {
        if (each.from == wanted.from && each.names && (wanted.isType || !each.isOfTypes)) {
            const std::string entry = (wanted.isType && !each.isOfTypes ? "type " : "") + wanted.name;
            return each.names->insertion(placeAmong(*each.names, entry), entry);
        }
    }
    const std::string statement = importStatementOf(wanted, style);
    const std::string_view text = sources.bytes(file);
    const std::string lineBreak(text.find('\n') == std::string_view::npos ? "\n" : lines::breakAt(text, 0));
    // The project's own files come after the packages.
    if (!imports.empty() && (wanted.from.starts_with('.') || imports[0].from == wanted.from)) {
        const std::size_t end = (wanted.from.starts_with('.') ? imports.back() : imports.front()).end;
        return {{{file, end, end}, lineBreak + statement}};
    }
    const std::size_t top = topOf(text);
    return {{{file, top, top}, statement + lineBreak + (imports.empty() ? lineBreak : "")}};
}

Edit removalFromImport(const Sources& sources, FileId file, std::string_view name) {
    for (const ImportStatement& each : importsIn(sources, file))
        for (std::size_t index = 0; each.names && each.names->size() > 1 && index < each.names->size(); ++index)
            if (each.names->textOf(index) == name) return each.names->removal(index);
    return {};
}

std::size_t countOfWord(std::string_view text, std::string_view word) {
    const auto isInName = [&](std::size_t at) {
        return at < text.size() && (ascii::isLetter(text[at]) || ascii::isDigit(text[at]) || text[at] == '_');
    };
    std::size_t count = 0;
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1))
        if ((word.starts_with('.') || !isInName(at - 1)) && !isInName(at + word.size())) ++count;
    return count;
}

} // namespace welkin::typescript
