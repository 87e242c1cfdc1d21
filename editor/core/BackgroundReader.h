#pragma once

#include "model/document/Document.h"

#include <QObject>

#include <chrono>
#include <future>
#include <thread>

namespace welkin {

/// Reads a changed document on another thread. If that takes long, a `Snapshot` with the old contents takes the
/// document's place meanwhile, and whatever is typed into it is handed on.
class BackgroundReader : public QObject {
    Q_OBJECT

public:
    using Place = std::unique_ptr<Document>;
    using Change = std::function<void(Document&)>;

    /// For at most that long the caller's thread is blocked. Where it has to wait longer, it does so through `wait`.
    /// Until this is called, documents are read on the caller's thread.
    void enable(std::chrono::milliseconds patience, Document::JobRunner wait);
    bool isBusy() const { return m_document != nullptr; }

    /// For a change that needs no reading back, which may be unread on return. While it is busy, that can only be a
    /// patch of the same document.
    void change(Place& place, const Change& change);
    /// For a change that reads back what it writes. It waits for any reading under way. Only the readings leave the
    /// caller's thread.
    void edit(Place& place, const Change& change);
    /// Replaces the findings of a text that has changed since.
    void markAsUnread();

    /// Puts the document back if it is read to the end, and tells whether it did.
    bool finishIfRead();
    void finish();

signals:
    /// From the other thread, when `finishIfRead` has something to do.
    void hasRead();

private:
    using Texts = std::vector<std::pair<FileId, QByteArray>>;

    /// True if the reading ended within `patience`.
    bool read(Place& place, DocumentContents shown, std::chrono::milliseconds patience);
    void start(Texts texts);
    Texts textsTypedSince() const;

    std::chrono::milliseconds m_patience{};
    Document::JobRunner m_wait;
    Place* m_place = nullptr;
    Place m_document;
    std::future<void> m_reading;
    std::jthread m_thread; ///< Last, so that it ends before the document goes.
};

} // namespace welkin
