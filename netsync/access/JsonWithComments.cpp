#include "netsync/access/JsonWithComments.h"

#include <nlohmann/json.hpp>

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

/// Each such comma becomes a space, so that an error still names its own line and column.
std::string withoutTrailingCommas(std::string_view text) {
    std::string plain(text);
    std::optional<std::size_t> comma;
    char previous = '[';
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t next = afterCommentOrBlank(text, offset);
        if (next > offset) {
            offset = next;
            continue;
        }
        const char letter = text[offset];
        if (comma && (letter == ']' || letter == '}')) plain[*comma] = ' ';
        const bool followsItem = previous != '[' && previous != '{';
        comma = letter == ',' && followsItem ? std::optional(offset) : std::nullopt;
        previous = letter;
        offset = letter == '"' ? afterJsonString(text, offset) : offset + 1;
    }
    return plain;
}

} // namespace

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
