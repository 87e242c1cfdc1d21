#pragma once

#include "model/document/Document.h"
#include "model/viewing/timeline/WorldTimeline.h"

namespace welkin {

/// A Moment that is kept in a document's `.welkin` JSON.
struct Bookmark {
    QString note;
    std::string moment;          ///< Its line of text.
    std::optional<Instant> time; ///< Where the timeline stood, if it was the document's own picture.
    WeatherSourceId weatherSource;
    std::optional<Date> startDate; ///< The day on which the world started, where it has a `time`.

    bool operator==(const Bookmark&) const = default;
};

/// One for each entry of the list, however odd, so that their indices are the list's.
std::vector<Bookmark> bookmarksOf(const Document& document);
Span placeOfBookmark(const Document& document, std::size_t index);

Outcome addBookmark(Document& document, const Bookmark& bookmark);
Outcome setBookmarkNote(Document& document, std::size_t index, const QString& note);
Outcome removeBookmark(Document& document, std::size_t index);

} // namespace welkin
