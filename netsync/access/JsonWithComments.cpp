#include "netsync/access/JsonWithComments.h"

#include <nlohmann/json.hpp>

#include <array>
#include <set>

namespace welkin::net {
namespace {

/// The offset after the comment or the blank at `offset`, or `offset` itself if there is neither.
std::size_t afterCommentOrBlank(std::string_view text, std::size_t offset) {
    const std::string_view rest = text.substr(offset);
    if (rest.starts_with("//")) return std::min(text.find_first_of("\r\n", offset), text.size());
    if (rest.starts_with("/*")) return std::min(text.find("*/", offset + 2), text.size() - 2) + 2;
    return std::string_view(" \t\r\n").find(rest.front()) == std::string_view::npos ? offset : offset + 1;
}

std::size_t afterJsonString(std::string_view text, std::size_t quote) {
    std::size_t offset = quote + 1;
    while (offset < text.size() && text[offset] != '"') offset += text[offset] == '\\' ? 2 : 1;
    return offset + 1;
}

/// Offsets in the text.
struct WrittenList {
    struct Item {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::optional<std::size_t> comma;
    };

    std::size_t open = 0;
    std::size_t close = 0;
    std::vector<Item> items;
};

struct JsonToken {
    std::size_t begin;
    std::size_t end;
    int depth; ///< A bracket is as deep as what stands beside it.
};

/// Each string is one, and each other letter outside comments and blanks.
std::vector<JsonToken> jsonTokensOf(std::string_view text) {
    std::vector<JsonToken> tokens;
    int depth = 0;
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t next = afterCommentOrBlank(text, offset);
        if (next > offset) {
            offset = next;
            continue;
        }
        const char letter = text[offset];
        if (letter == ']' || letter == '}') --depth;
        tokens.push_back({offset, letter == '"' ? afterJsonString(text, offset) : offset + 1, depth});
        if (letter == '[' || letter == '{') ++depth;
        offset = tokens.back().end;
    }
    return tokens;
}

/// Each such comma becomes a space, so that an error still names its own line and column.
std::string withoutTrailingCommas(std::string_view text) {
    std::string plain(text);
    std::optional<std::size_t> comma;
    char previous = '[';
    for (const JsonToken& token : jsonTokensOf(text)) {
        const char letter = text[token.begin];
        if (comma && (letter == ']' || letter == '}')) plain[*comma] = ' ';
        const bool followsItem = previous != '[' && previous != '{';
        comma = letter == ',' && followsItem ? std::optional(token.begin) : std::nullopt;
        previous = letter;
    }
    return plain;
}

std::optional<WrittenList> findList(std::string_view text, std::string_view name) {
    const std::vector<JsonToken> tokens = jsonTokensOf(text);
    const auto spelling = [&](const JsonToken& token) { return text.substr(token.begin, token.end - token.begin); };
    const std::string quoted = '"' + std::string(name) + '"';
    const std::array<std::string_view, 3> opening{quoted, ":", "["};
    const auto found = std::ranges::search(tokens, opening, [&](const JsonToken& token, std::string_view wanted) {
        return token.depth == 1 && spelling(token) == wanted;
    });
    if (found.empty()) return std::nullopt;

    WrittenList list{.open = found.back().begin};
    auto token = found.end();
    for (; token->depth > 1; ++token) {
        if (token->depth == 2 && spelling(*token) == ",")
            list.items.back().comma = token->begin;
        else if (list.items.empty() || list.items.back().comma)
            list.items.push_back({token->begin, token->end});
        else
            list.items.back().end = token->end;
    }
    list.close = token->begin;
    return list;
}

std::size_t jsonLineStart(std::string_view text, std::size_t offset) {
    return text.substr(0, offset).find_last_of("\r\n") + 1;
}

std::string jsonIndentAt(std::string_view text, std::size_t offset) {
    const std::string_view line = text.substr(jsonLineStart(text, offset));
    return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

} // namespace

std::optional<std::string> withItemAdded(std::string_view text, std::string_view name, std::string_view item) {
    const std::optional<WrittenList> list = findList(text, name);
    if (!list) return std::nullopt;
    const std::string lineEnd = text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
    const std::string outerIndent = jsonIndentAt(text, list->open);
    const WrittenList::Item* last = list->items.empty() ? nullptr : &list->items.back();
    const bool followsLine = last && jsonLineStart(text, last->begin) > list->open;
    const std::string step = outerIndent.empty() ? "  " : outerIndent;
    const std::string indent = followsLine ? jsonIndentAt(text, last->begin) : outerIndent + step;

    std::string added = lineEnd + indent + std::string(item) + (last && last->comma ? "," : "");
    if (!last && jsonLineStart(text, list->close) <= list->open) added += lineEnd + outerIndent;
    std::string edited(text);
    edited.insert(text.find_last_not_of(" \t\r\n", list->close - 1) + 1, added);
    if (last && !last->comma) edited.insert(last->end, ",");
    return edited;
}

std::optional<std::string> withItemRemoved(std::string_view text, std::string_view name, std::size_t index) {
    const std::optional<WrittenList> list = findList(text, name);
    if (!list || index >= list->items.size()) return std::nullopt;
    const WrittenList::Item& item = list->items[index];
    std::string edited(text);
    if (item.comma) edited.erase(*item.comma, 1);
    edited.erase(item.begin, item.end - item.begin);
    // A line that is left blank goes too.
    const std::size_t lineStart = jsonLineStart(edited, item.begin);
    const std::size_t next = edited.find_first_not_of(" \t\r", lineStart);
    if (edited[next] == '\n') edited.erase(lineStart, next + 1 - lineStart);
    if (!item.comma && index > 0) edited.erase(*list->items[index - 1].comma, 1);
    return edited;
}

tl::expected<Json, QString> parseJsonWithComments(std::string_view text) {
    const std::string plain = withoutTrailingCommas(text);
    // This first reading finds what is malformed or nested too deep.
    const tl::expected<Json, QString> checked = parseJson(plain, Comments::Allowed);
    if (!checked) return tl::make_unexpected(checked.error());

    struct OpenObject {
        std::set<std::string> names;
        std::optional<std::string> repeated;
    };
    std::vector<OpenObject> open;
    const auto noteRepeats = [&open](int /*depth*/, Json::parse_event_t event, Json& parsed) {
        if (event == Json::parse_event_t::object_start) open.emplace_back();
        if (event == Json::parse_event_t::key) {
            const auto name = parsed.get<std::string>();
            if (open.back().names.contains(name)) open.back().repeated = name;
            open.back().names.insert(name);
        }
        if (event == Json::parse_event_t::object_end) {
            if (const auto& repeated = open.back().repeated) parsed[repeatedMember] = *repeated;
            open.pop_back();
        }
        return true;
    };
    return Json::parse(plain, noteRepeats, false, true);
}

} // namespace welkin::net
