#include "model/engine1681/typescript/writing/Unions.h"

#include "model/engine1681/ambient/WeatherTable.h"
#include "model/engine1681/typescript/writing/CodeStyle.h"
#include "model/tree/LiteralPath.h"
#include "model/tree/ScriptLexer.h"

#include <set>

namespace welkin::typescript {
namespace {

/// The runs of strings that are types: `'a' | 'b'`, or one alone after `type Name =` or between `<` and `>`.
std::vector<std::span<const Token>> unionsIn(const Tokens& tokens) {
    std::vector<std::span<const Token>> unions;
    for (std::size_t first = 1, last = 0; first + 1 < tokens.size(); first = last + 1) {
        last = first;
        if (tokens[first].kind != Token::Kind::String) continue;
        while (tokens[last + 1].is("|") && tokens[last + 2].kind == Token::Kind::String) last += 2;
        const bool isType = last > first || (tokens[first - 1].is("<") && tokens[last + 1].is(">")) ||
                            (first >= 3 && tokens[first - 3].is("type"));
        if (isType) unions.emplace_back(&tokens[first], last - first + 1);
    }
    return unions;
}

/// The names of one sort that the clocks and tables use, and the files in which those are made.
struct NamesInUse {
    std::set<std::string> names;
    std::set<FileId> homes{FileId::Root};
};

NamesInUse namesInUse(const ambient::Objects& objects, const std::string& key) {
    NamesInUse used;
    for (const ambient::Object& object : objects) {
        if (object.type != ambient::Object::Type::DayClock && object.type != ambient::Object::Type::WeatherTable)
            continue;
        used.homes.insert(object.value.use.file);
        walk(object.value, [&](const Literal& each, const Way& way) {
            const bool isPlace = way.parent && way.parent == object.value.member("places");
            if (key == "place" && isPlace) used.names.insert(each.key);
            if (each.key == key && each.kind == Literal::Kind::String) used.names.insert(each.text);
            return key != "place" || !isPlace;
        });
    }
    used.names.erase(std::string(ambient::clearKind));
    return used;
}

Span spanOf(const Sources& sources, FileId file, const Token& token) {
    const auto begin = static_cast<std::size_t>(token.text.data() - sources.bytes(file).data());
    return {file, begin, begin + token.text.size()};
}

auto says(const std::string& name) {
    return [&name](const Token& token) { return token.kind == Token::Kind::String && stringOf(token.text) == name; };
}

/// Whether the edit takes the last use of `word` away: one value has it, it is written in that value's own object, and
/// nothing else in the program says it but the unions of `home`.
bool isLastUse(const Sources& sources, FileId home, const ambient::Objects& objects, const std::string& word) {
    std::vector<Span> users;
    for (const ambient::Object& object : objects)
        walk(object.value, [&](const Literal& each, const Way& /*way*/) {
            if (each.key == word || each.text == word) users.push_back(object.value.span);
            return true;
        });
    if (users.size() != 1) return false;
    std::vector<Span> mentions;
    for (const FileId file : sources.ids()) {
        if (sources.bytes(file).find(word) == std::string_view::npos) continue;
        const auto tokens = tokenize(sources.bytes(file), file);
        if (!tokens) return false;
        for (const Token& token : *tokens)
            if (says(word)(token) || token.is(word)) mentions.push_back(spanOf(sources, file, token));
        if (file != home) continue;
        for (const std::span<const Token> each : unionsIn(*tokens))
            for (const Token& token : each) std::erase(mentions, spanOf(sources, file, token));
    }
    return mentions.size() == 1 && users[0].holds(mentions[0]);
}

Edit unionsOfFile(const Sources& sources, FileId file, const ambient::Objects& objects, const NamesInUse& used,
                  const std::string& old, const Literal& member) {
    const std::set<std::string>& names = used.names;
    const bool isHome = used.homes.contains(file);
    const Tokens tokens = tokenize(sources.bytes(file), file).value_or(Tokens());
    Edit edit;
    for (const std::span<const Token> each : unionsIn(tokens)) {
        const auto isListed = [&](const std::string& name) { return std::ranges::any_of(each, says(name)); };
        // A file that is only imported may have other unions that share a word with ours.
        const bool isOurs = std::ranges::any_of(names, isListed) && (isHome || std::ranges::all_of(names, isListed));
        if (!isOurs || std::ranges::any_of(each, says(member.text))) continue;
        const auto was = std::ranges::find_if(each, says(old));
        const std::string quoted = CodeStyle{.quote = each.front().text[0]}.quoted(member.text);
        if (was != each.end() && old != ambient::clearKind && isHome && isLastUse(sources, file, objects, old))
            edit.push_back({spanOf(sources, file, *was), quoted});
        else
            edit.push_back({spanOf(sources, file, each.back()).back(), " | " + quoted});
    }
    return edit;
}

} // namespace

Edit unionsFor(const Sources& sources, const std::vector<FileId>& files, const ambient::Objects& objects,
               const std::string& old, const Literal& member) {
    const bool isName = member.key == "kind" || member.key == "id" || member.key == "place";
    if (member.kind != Literal::Kind::String || !isName || member.text == ambient::clearKind) return {};
    const NamesInUse used = namesInUse(objects, member.key);
    Edit edit;
    for (const FileId file : files) {
        const bool mayList =
            used.homes.contains(file) ||
            (!used.names.empty() && sources.bytes(file).find(*used.names.begin()) != std::string::npos);
        if (mayList) append(edit, unionsOfFile(sources, file, objects, used, old, member));
    }
    return edit;
}

} // namespace welkin::typescript
