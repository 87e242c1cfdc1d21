#include "model/moment/Bookmarks.h"

#include "model/formats/literals/TreeEdit.h"

namespace welkin {
namespace {

constexpr auto bookmarksKey = "bookmarks";
/// In the order of `Showing::Kind`.
constexpr std::array<std::string_view, 5> showingWords{"sky", "place", "preset", "scheduler", "cells"};

std::string bookmarksPath() {
    return std::string(notebookPath) + '.' + bookmarksKey;
}

Bookmark readBookmark(const Literal& entry) {
    const auto textOf = [&](std::string_view key) {
        const Literal* member = entry.member(key, Literal::Kind::String);
        return member ? member->text : std::string();
    };
    Bookmark bookmark{QString::fromStdString(textOf("note")), textOf("moment")};
    if (const Literal* at = entry.member("at", Literal::Kind::Number))
        bookmark.time = std::clamp(Instant(Milliseconds(at->number)), Instant(-farthestTime), Instant(farthestTime));
    if (const auto word = std::ranges::find(showingWords, textOf("showing")); word != showingWords.end())
        bookmark.showing = {static_cast<Showing::Kind>(word - showingWords.begin()), textOf("name")};
    return bookmark;
}

} // namespace

std::vector<Bookmark> bookmarksOf(const Document& document) {
    const Literal* list = document.notebook().member(bookmarksKey, Literal::Kind::Array);
    std::vector<Bookmark> bookmarks(list ? list->children.size() : 0);
    if (list) std::ranges::transform(list->children, bookmarks.begin(), readBookmark);
    return bookmarks;
}

Outcome addBookmark(Document& document, const Bookmark& bookmark) {
    std::vector<Literal> members{Literal::ofText(bookmark.note.toStdString()).named("note")};
    if (bookmark.time) members.push_back(Literal::ofNumber(bookmark.time->time_since_epoch().count()).named("at"));
    if (bookmark.showing != Showing())
        members.push_back(
            Literal::ofText(showingWords.at(static_cast<std::size_t>(bookmark.showing.kind))).named("showing"));
    if (!bookmark.showing.name.empty()) members.push_back(Literal::ofText(bookmark.showing.name).named("name"));
    members.push_back(Literal::ofText(bookmark.moment).named("moment"));
    const std::size_t count = bookmarksOf(document).size();
    return TreeEdit(document).insert(bookmarksPath(), count, Literal::object(std::move(members))).commit();
}

Outcome setBookmarkNote(Document& document, std::size_t index, const QString& note) {
    return TreeEdit(document)
        .set(bookmarksPath() + '.' + std::to_string(index) + ".note", Literal::ofText(note.toStdString()))
        .commit();
}

Outcome removeBookmark(Document& document, std::size_t index) {
    return TreeEdit(document).remove(bookmarksPath(), std::to_string(index)).commit();
}

} // namespace welkin
