#include "editor/core/BackgroundReader.h"

#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/document/Snapshot.h"

#include <QDeadlineTimer>
#include <QScopeGuard>

namespace welkin {
namespace {

void changeWithReader(Document& document, const BackgroundReader::Change& change, std::function<void()> reader) {
    document.leaveReadingTo(std::move(reader));
    const QScopeGuard afterwards([&] { document.leaveReadingTo({}); });
    change(document);
}

} // namespace

void BackgroundReader::enable(std::chrono::milliseconds patience, Document::JobRunner wait) {
    m_patience = patience;
    m_wait = std::move(wait);
}

void BackgroundReader::change(Place& place, const Change& change) {
    if (isBusy() || !m_wait) return change(*place);
    bool needsReading = false;
    changeWithReader(*place, change, [&] { needsReading = true; });
    // Not waiting costs nothing here but a second repaint.
    if (needsReading) read(place, place->contents(), m_patience / 10);
}

void BackgroundReader::edit(Place& place, const Change& change) {
    if (!m_wait) return change(*place);
    // Whatever is painted meanwhile goes by the contents that the panels were last told of.
    const DocumentContents shown = place->contents();
    finish();
    QDeadlineTimer turn(m_patience);
    changeWithReader(*place, change, [&] {
        if (read(place, shown, std::chrono::milliseconds(turn.remainingTime()))) return;
        finish();
        turn.setRemainingTime(m_patience);
    });
}

void BackgroundReader::markAsUnread() {
    if (!isBusy() || !(*m_place)->isTextAhead()) return;
    const Diagnostics unread{{FileCode::StillReading}};
    DocumentContents contents = (*m_place)->contents();
    // A listener to the first time may be the caller, and still use that snapshot.
    if (std::exchange(contents.diagnostics, unread) == unread) return;
    *m_place = std::make_unique<Snapshot>(**m_place, std::move(contents));
}

bool BackgroundReader::read(Place& place, DocumentContents shown, std::chrono::milliseconds patience) {
    m_place = &place;
    m_document = std::exchange(place, std::make_unique<Snapshot>(*place, std::move(shown)));
    start({});
    m_reading.wait_for(patience);
    return finishIfRead();
}

void BackgroundReader::start(Texts texts) {
    std::packaged_task<void()> task([this, texts = std::move(texts)] {
        for (const auto& text : texts) {
            changeWithReader(
                *m_document, [&](Document& document) { document.rewrite(text.first, text.second); }, [] {});
            // The history has these already, as they were typed.
            m_document->takeReplacements();
        }
        m_document->catchUp();
    });
    m_reading = task.get_future();
    m_thread = std::jthread([this, task = std::move(task)]() mutable {
        task();
        emit hasRead();
    });
}

bool BackgroundReader::finishIfRead() {
    if (!isBusy() || m_reading.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
    m_reading.get();
    if (Texts typed = textsTypedSince(); !typed.empty()) {
        start(std::move(typed));
        return false;
    }
    *m_place = std::move(m_document);
    return true;
}

void BackgroundReader::finish() {
    while (isBusy() && !finishIfRead())
        m_wait([this] {
            m_reading.wait();
            return Outcome();
        });
}

BackgroundReader::Texts BackgroundReader::textsTypedSince() const {
    Texts typed;
    const Sources& shown = (*m_place)->sources();
    for (const FileId file : shown.ids()) {
        const QByteArray& read = m_document->sources()[file].bytes;
        if (const QByteArray& bytes = shown[file].bytes; !bytes.isSharedWith(read) && bytes != read)
            typed.emplace_back(file, bytes);
    }
    return typed;
}

} // namespace welkin
