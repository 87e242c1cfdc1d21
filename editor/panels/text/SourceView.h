#pragma once

#include "editor/core/OpenDocument.h"
#include "model/base/diagnostics/Diagnostic.h"
#include "model/base/text/ShownText.h"

#include <QTimer>
#include <Qsci/qsciscintilla.h>

#include <map>

namespace welkin {

class Session;

/// A view of one file of the document. Typing goes to the session as patches, and the view follows the session.
class SourceView : public QsciScintilla {
    Q_OBJECT

public:
    explicit SourceView(Session& session);

    FileId file() const { return m_file; }
    void showFile(FileId file);
    /// A large file arrives in slices, so this may take effect a moment later.
    void select(Span span);
    Span selection();
    bool isLarge() const { return m_isLarge; }
    bool isLoading() const { return !m_shown.isWhole(); }
    /// The gravest finding on the caret's line, or null.
    const Diagnostic* diagnosticAtCaret();

signals:
    /// The findings or the caret's line have changed.
    void findingsMoved();

protected:
    bool event(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    QByteArray fromMimeData(const QMimeData* source, bool& rectangular) const override;
    QMimeData* toMimeData(const QByteArray& text, bool rectangular) const override;

private:
    /// Where someone was in a file, by offsets.
    struct ViewPosition {
        FileId file;
        std::size_t anchor;
        std::size_t caret;
        std::optional<std::size_t> top; ///< Without it, the caret's line is centred.
        long scrolledAside = 0;
    };

    void followDocuments();
    ViewPosition viewPosition();
    void goToWantedPlace();
    void followDocument();
    void loadMore();
    void noteTyping(int position, int type, const char* text, int length);
    void takeInsertion();
    void take(long begin, long end, const std::string& bytes);
    void pasteThroughDocument(const QByteArray& text);
    /// Names the first character of `typed` that the file cannot hold.
    /// Nothing if the file cannot take that text.
    std::optional<std::string> encodedFor(std::string_view typed, Span replaced) const;
    Diagnostic refusalOf(std::string_view typed, std::size_t offset) const;
    void markDiagnostics();
    void offerWords(bool unasked);
    void listenToTyping(bool listening);
    long positionOf(std::size_t offset) { return static_cast<long>(m_shown.positionOf(offset)); }
    long caret() const { return SendScintilla(SCI_GETCURRENTPOS); }
    std::size_t offsetAt(long position) { return m_shown.offsetOf(position); }
    long lineOf(long position) const { return SendScintilla(SCI_LINEFROMPOSITION, position); }

    Session& m_session;
    FileId m_file = FileId::Root;
    ShownText m_shown;
    QTimer m_marking;
    QTimer m_loading;
    bool m_hasRoom = false; ///< For all of the file.
    bool m_isLarge = false;
    bool m_typing = false;
    std::optional<std::pair<int, int>> m_inserted; ///< Position and length of text that the document has yet to get,
    std::optional<std::pair<int, int>> m_refused;  ///< and of text that the file cannot hold.
    std::optional<ViewPosition> m_wanted;          ///< Until the text has arrived that far.
    std::map<DocumentId, ViewPosition> m_left;
};

} // namespace welkin
