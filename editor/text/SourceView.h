#pragma once

#include "model/checks/Diagnostic.h"
#include "model/text/ShownText.h"

#include <QTimer>
#include <Qsci/qsciscintilla.h>

namespace welkin {

class Session;

/// A view of one file of the document. Typing goes to the session as patches, and the view follows the session.
class SourceView : public QsciScintilla {
    Q_OBJECT

public:
    explicit SourceView(Session& session);

    FileId file() const { return m_file; }
    void showFile(FileId file);
    void select(Span span);
    /// The gravest finding on the caret's line, or null.
    const Diagnostic* diagnosticAtCaret();

signals:
    /// The findings or the caret's line have changed.
    void findingsMoved();

protected:
    bool event(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

private:
    void setUpMarks();
    void followDocument();
    void takeTyping(int position, int type, const char* text, int length);
    /// Names the first character of `typed` that the file cannot hold.
    Diagnostic refusalOf(std::string_view typed, std::size_t offset) const;
    void markDiagnostics();
    void offerWords(bool unasked);
    void listenToTyping(bool listening);
    long positionOf(std::size_t offset) { return static_cast<long>(m_shown.positionOf(offset)); }
    long caret() const { return SendScintilla(SCI_GETCURRENTPOS); }
    long lineOf(long position) const { return SendScintilla(SCI_LINEFROMPOSITION, position); }

    Session& m_session;
    FileId m_file = FileId::Root;
    ShownText m_shown;
    QTimer m_marking;
    bool m_typing = false;
    std::optional<std::pair<int, int>> m_refused; ///< Position and length of text that the file cannot hold.
};

} // namespace welkin
