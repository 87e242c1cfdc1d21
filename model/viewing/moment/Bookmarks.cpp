#include "model/viewing/moment/Bookmarks.h"

#include "model/document/TreeEdit.h"

namespace welkin {
namespace {

constexpr auto bookmarksKey = "bookmarks";
/// In the order of `WeatherSourceId::Kind`.
constexpr std::array<std::string_view, 5> weatherSourceWords{"sky", "place", "preset", "scheduler", "cells"};

TreePath bookmarksPath() {
    return TreePath::ofWelkinJson() / bookmarksKey;
}

Bookmark readBookmark(const Literal& entry) {
    const auto textOf = [&](std::string_view key) {
        const Literal* member = entry.member(key, Literal::Kind::String);
        return member ? member->text : std::string();
    };
    Bookmark bookmark{QString::fromStdString(textOf("note")), textOf("moment")};
    if (const Literal* at = entry.member("at", Literal::Kind::Number))
        bookmark.time = std::clamp(Instant(Milliseconds(at->number)), Instant(-farthestTime), Instant(farthestTime));
    if (const auto word = std::ranges::find(weatherSourceWords, textOf("showing")); word != weatherSourceWords.end())
        bookmark.weatherSource = {static_cast<WeatherSourceId::Kind>(word - weatherSourceWords.begin()),
                                  textOf("name")};
    bookmark.startDate = parseDate(textOf("startDate"));
    return bookmark;
}

} // namespace

std::vector<Bookmark> bookmarksOf(const Document& document) {
    const Literal* list = document.welkinJson().member(bookmarksKey, Literal::Kind::Array);
    std::vector<Bookmark> bookmarks(list ? list->children.size() : 0);
    if (list) std::ranges::transform(list->children, bookmarks.begin(), readBookmark);
    return bookmarks;
}

Span placeOfBookmark(const Document& document, std::size_t index) {
    return document.valueAt(bookmarksPath() / index)->span;
}

Outcome addBookmark(Document& document, const Bookmark& bookmark) {
    std::vector<Literal> members{Literal::ofText(bookmark.note.toStdString()).named("note")};
    if (bookmark.time) members.push_back(Literal::ofNumber(bookmark.time->time_since_epoch().count()).named("at"));
    if (bookmark.startDate) members.push_back(Literal::ofText(dateText(*bookmark.startDate)).named("startDate"));
    if (bookmark.weatherSource != WeatherSourceId())
        members.push_back(Literal::ofText(weatherSourceWords.at(static_cast<std::size_t>(bookmark.weatherSource.kind)))
                              .named("showing"));
    if (!bookmark.weatherSource.name.empty())
        members.push_back(Literal::ofText(bookmark.weatherSource.name).named("name"));
    members.push_back(Literal::ofText(bookmark.moment).named("moment"));
    const std::size_t count = bookmarksOf(document).size();
    return TreeEdit(document).insert(bookmarksPath(), count, Literal::object(std::move(members))).commit();
}

Outcome setBookmarkNote(Document& document, std::size_t index, const QString& note) {
    return TreeEdit(document).set(bookmarksPath() / index / "note", Literal::ofText(note.toStdString())).commit();
}

Outcome removeBookmark(Document& document, std::size_t index) {
    return TreeEdit(document).remove(bookmarksPath() / index).commit();
}

} // namespace welkin
