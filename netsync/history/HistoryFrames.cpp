#include "netsync/history/HistoryFrames.h"

#include <nlohmann/json.hpp>

namespace welkin::net {

using authority::memberOf;
using authority::textOf;

namespace {

std::optional<std::int64_t> countIn(const Json& json, const char* name, double most = 0x1p53) {
    return authority::wholeNumberOf(numberIn(json, name, -1), 0, most);
}

std::optional<QDateTime> dateIn(const Json& json, const char* name) {
    const std::optional<std::int64_t> milliseconds = countIn(json, name, 1e15);
    return milliseconds ? std::optional(QDateTime::fromMSecsSinceEpoch(*milliseconds, Qt::UTC)) : std::nullopt;
}

} // namespace

Json historyQueryJson(const HistoryQuery& query) {
    Json json{{"event", events::history}, {"limit", query.limit}};
    for (const QString& word : query.words) json["words"].push_back(word.toStdString());
    for (const HistoryKind kind : query.kinds) json["kinds"].push_back(nameOf(kind));
    if (!query.who.isEmpty()) json["who"] = query.who.toStdString();
    if (query.scope) json["scope"] = nameOf(query.scope);
    if (query.from) json["from"] = std::max<qint64>(query.from->toMSecsSinceEpoch(), 0);
    if (query.to) json["to"] = std::max<qint64>(query.to->toMSecsSinceEpoch(), 0);
    if (query.after) json["after"] = *query.after;
    if (query.before) json["before"] = *query.before;
    return json;
}

std::optional<HistoryQuery> historyQueryFrom(const Json& json) {
    HistoryQuery query{.who = stringOf(json, "who"),
                       .scope = scopeNamed(textOf(json, "scope")),
                       .from = dateIn(json, "from"),
                       .to = dateIn(json, "to"),
                       .after = countIn(json, "after"),
                       .before = countIn(json, "before")};
    const std::optional<std::int64_t> limit = countIn(json, "limit", HistoryQuery::mostEntries);
    query.limit = static_cast<int>(limit.value_or(query.limit));
    for (const std::string& word : textsOf(json, "words")) query.words << QString::fromStdString(word);
    const std::vector<std::string> kinds = textsOf(json, "kinds");
    for (const std::string& name : kinds) {
        const std::optional<HistoryKind> kind = historyKindNamed(name);
        if (!kind) return std::nullopt;
        query.kinds.insert(*kind);
    }
    const auto isListOf = [&](const char* name, std::size_t texts) {
        return memberOf(json, name).is_array() && memberOf(json, name).size() == texts;
    };
    const std::initializer_list<std::pair<const char*, bool>> understood{
        {"words", isListOf("words", query.words.size()) && query.words.size() <= HistoryQuery::mostWords},
        {"kinds", isListOf("kinds", kinds.size())},
        {"who", memberOf(json, "who").is_string()},
        {"scope", query.scope.has_value()},
        {"from", query.from.has_value()},
        {"to", query.to.has_value()},
        {"after", query.after.has_value()},
        {"before", query.before.has_value()},
        {"limit", limit.has_value()}};
    for (const auto& [name, isUnderstood] : understood)
        if (!isUnderstood && !memberOf(json, name).is_null()) return std::nullopt;
    return query;
}

Json historyEntryJson(const HistoryEntry& entry) {
    Json json{{"time", entry.time.toMSecsSinceEpoch()},
              {"who", entry.who.toStdString()},
              {"text", entry.text.toStdString()},
              {"kind", nameOf(entry.kind)}};
    if (entry.scope) json["scope"] = nameOf(entry.scope);
    if (!entry.via.isEmpty()) json["via"] = entry.via.toStdString();
    json["number"] = entry.number;
    return json;
}

Json historyAnswerJson(const Link::HistoryAnswer& answer) {
    if (!answer) return {{"refusal", answer.error()}};
    Json entries = Json::array();
    for (const HistoryEntry& entry : answer->entries) entries.push_back(historyEntryJson(entry));
    return {{"more", answer->hasMore}, {"newest", answer->newest}, {"entries", std::move(entries)}};
}

Link::HistoryAnswer historyAnswerFrom(const Json& json) {
    const std::string why = textOf(json, "refusal");
    if (!why.empty()) return tl::make_unexpected(why == "unknown_event" ? refusal::noHistory : why);
    if (!memberOf(json, "entries").is_array()) return tl::make_unexpected("malformed_reply");
    HistoryPage page{.hasMore = memberOf(json, "more") == true, .newest = countIn(json, "newest").value_or(0)};
    for (const Json& each : memberOf(json, "entries"))
        page.entries.push_back({.number = countIn(each, "number").value_or(0),
                                .time = dateIn(each, "time").value_or(QDateTime()),
                                .kind = historyKindNamed(textOf(each, "kind")).value_or(HistoryKind::Change),
                                .scope = scopeNamed(textOf(each, "scope")),
                                .who = stringOf(each, "who"),
                                .via = stringOf(each, "via"),
                                .text = stringOf(each, "text")});
    return page;
}

} // namespace welkin::net
