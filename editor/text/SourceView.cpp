#include "editor/text/SourceView.h"

#include "editor/session/Session.h"
#include "editor/text/Highlighter.h"
#include "editor/widgets/Theme.h"
#include "model/formats/scenery/Completion.h"
#include "model/text/Ascii.h"
#include "model/text/Lines.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>
#include <Qsci/qscicommandset.h>

namespace welkin {
namespace {

constexpr std::array severities{Severity::Note, Severity::Warning, Severity::Error};
constexpr int firstIndicator = 8; ///< Scintilla keeps those below for its lexers.

} // namespace

SourceView::SourceView(Session& session) : m_session(session) {
    setAccessibleName(tr("Text"));
    setFrameShape(NoFrame);
    setUtf8(true);
    setAutoIndent(true);
    setTabWidth(4);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    // A blinking caret would keep the window drawing while nothing happens.
    SendScintilla(SCI_SETCARETPERIOD, 0);
    SendScintilla(SCI_AUTOCSETIGNORECASE, true);
    // The history is the session's.
    SendScintilla(SCI_SETUNDOCOLLECTION, false);
    for (const auto command : {QsciCommand::Undo, QsciCommand::Redo}) {
        standardCommands()->find(command)->setKey(0);
        standardCommands()->find(command)->setAlternateKey(0);
    }
    highlight(*this);
    colourAs(*this, [this] { return m_session.document().syntaxOf(m_file); });
    setUpMarks();

    auto* complete = new QAction(this);
    complete->setShortcut(Qt::CTRL | Qt::Key_Space);
    complete->setShortcutContext(Qt::WidgetShortcut);
    addAction(complete);
    connect(complete, &QAction::triggered, this, [this] { offerWords(false); });
    connect(this, &SourceView::SCN_CHARADDED, this, [this] { offerWords(true); });
    connect(this, &SourceView::SCN_MODIFIED, this, &SourceView::takeTyping);
    connect(this, &SourceView::cursorPositionChanged, this, &SourceView::findingsMoved);
    connect(this, &SourceView::SCN_MODIFYATTEMPTRO, this, [this] {
        if (!m_refused)
            emit m_session.remarked({Code::LockedInclude, {}, {m_session.document().sources()[m_file].path}});
    });
    connect(&session, &Session::replaced, this, [this] { showFile(FileId::Root); });
    connect(&session, &Session::changed, this, &SourceView::followDocument);
    showFile(FileId::Root);
}

void SourceView::setUpMarks() {
    setMarginLineNumbers(0, true);
    setMarginWidth(1, 14);
    for (const Severity severity : severities) {
        const int index = static_cast<int>(severity);
        const QColor colour = theme::colourOf(severity);
        indicatorDefine(severity == Severity::Note ? DotsIndicator : SquiggleIndicator, firstIndicator + index);
        setIndicatorForegroundColor(colour, firstIndicator + index);
        markerDefine(Circle, index);
        setMarkerBackgroundColor(colour, index);
        setMarkerForegroundColor(theme::field, index);
    }
    // After the picture has had its turn, and once for a burst of edits.
    m_marking.setSingleShot(true);
    m_marking.setInterval(std::chrono::milliseconds(30));
    connect(&m_marking, &QTimer::timeout, this, &SourceView::markDiagnostics);
}

void SourceView::showFile(FileId file) {
    m_file = file;
    m_refused.reset();
    m_shown = ShownText(m_session.document().sources()[file].encoding);
    listenToTyping(false);
    setReadOnly(false);
    SendScintilla(SCI_CLEARALL);
    setScrollWidth(1);
    const std::string_view lineBreak = lines::breakAt(m_session.document().sources().bytes(file), 0);
    setEolMode(lineBreak == "\n" ? EolUnix : lineBreak == "\r" ? EolMac : EolWindows);
    followDocument();
    SendScintilla(SCI_GOTOPOS, 0);
}

void SourceView::select(Span span) {
    if (span.file != m_file) showFile(span.file);
    const long begin = positionOf(span.begin);
    SendScintilla(SCI_SETSEL, positionOf(span.end), begin);
    SendScintilla(SCI_VERTICALCENTRECARET);
}

void SourceView::followDocument() {
    if (!m_marking.isActive()) m_marking.start();
    if (m_typing) return;
    const SourceFile& source = m_session.document().sources()[m_file];
    if (source.encoding != m_shown.encoding()) return showFile(m_file);
    listenToTyping(false);
    setReadOnly(false);
    if (const auto refused = std::exchange(m_refused, std::nullopt))
        SendScintilla(SCI_DELETERANGE, refused->first, refused->second);
    const bool wasEmpty = length() == 0;
    const std::vector<ShownText::Update> updates = m_shown.follow(viewOf(source.bytes));
    for (const ShownText::Update& update : updates) {
        SendScintilla(SCI_SETTARGETRANGE, update.begin, static_cast<long>(update.end));
        SendScintilla(SCI_REPLACETARGET, update.utf8.size(), update.utf8.data());
    }
    if (!updates.empty() && !wasEmpty) {
        // Shows what a panel or an undo has changed. Of places far apart, the first.
        const std::size_t end = updates.front().begin + updates.front().utf8.size();
        SendScintilla(SCI_SETSEL, hasFocus() ? end : updates.front().begin, static_cast<long>(end));
    }
    setReadOnly(!source.editable);
    listenToTyping(true);
}

void SourceView::listenToTyping(bool listening) {
    // Unheard changes are far cheaper too: for each notice, QScintilla counts characters from the top of the file.
    SendScintilla(SCI_SETMODEVENTMASK, listening ? SC_MOD_INSERTTEXT | SC_MOD_BEFOREDELETE : 0);
}

void SourceView::takeTyping(int position, int type, const char* text, int length) {
    const bool inserts = (type & SC_MOD_INSERTTEXT) != 0;
    const std::string_view typed = inserts ? std::string_view(text, length) : "";
    const auto bytes = m_shown.bytesFor(typed);
    if (!bytes) {
        // Scintilla ignores edits made while it notifies, so the text is taken out again just after.
        m_refused = {position, length};
        setReadOnly(true);
        QMetaObject::invokeMethod(this, &SourceView::followDocument, Qt::QueuedConnection);
        emit m_session.remarked(refusalOf(typed, m_shown.offsetOf(position)));
        return;
    }
    const Span span{m_file, m_shown.offsetOf(position), m_shown.offsetOf(position + (inserts ? 0 : length))};
    m_shown.replace(span.begin, span.end, *bytes);
    const QScopedValueRollback typing(m_typing, true);
    m_session.type({span, *bytes});
}

Diagnostic SourceView::refusalOf(std::string_view typed, std::size_t offset) const {
    const std::u32string characters = fromUtf8(typed).toStdU32String();
    const auto textOf = [](char32_t character) { return QString::fromUcs4(&character, 1); };
    const auto foreign = std::ranges::find_if(
        characters, [&](char32_t each) { return each > 0x7F && !m_shown.bytesFor(textOf(each).toStdString()); });
    const Span span{m_file, offset, offset};
    const Position place = m_session.document().sources().positionOf(span);
    const char32_t character = foreign == characters.end() ? U'\uFFFD' : *foreign;
    // One that cannot be seen goes by its number.
    const QString shown = QChar::isPrint(character) && !QChar::isSpace(character)
                              ? textOf(character)
                              : QString::asprintf("U+%04X", static_cast<unsigned>(character));
    return {Code::CannotEncodeTyped,
            span,
            {encodingName(m_shown.encoding()), shown, tr("line %1, column %2").arg(place.line).arg(place.column)}};
}

void SourceView::markDiagnostics() {
    setMarginWidth(0, QString::number(std::max(lines(), 10) * 10));
    markerDeleteAll();
    for (const Severity severity : severities) {
        SendScintilla(SCI_SETINDICATORCURRENT, firstIndicator + static_cast<int>(severity));
        SendScintilla(SCI_INDICATORCLEARRANGE, 0, length());
    }
    for (const Diagnostic& each : m_session.project().diagnostics) {
        if (each.span.file != m_file) continue;
        const int index = static_cast<int>(severityOf(each.code));
        const long begin = positionOf(each.span.begin);
        SendScintilla(SCI_SETINDICATORCURRENT, firstIndicator + index);
        SendScintilla(SCI_INDICATORFILLRANGE, begin, positionOf(each.span.end) - begin);
        SendScintilla(SCI_MARKERADD, lineOf(begin), index);
    }
    emit findingsMoved();
}

const Diagnostic* SourceView::diagnosticAtCaret() {
    const long line = lineOf(caret());
    const std::size_t begin = m_shown.offsetOf(SendScintilla(SCI_POSITIONFROMLINE, line));
    const std::size_t offset = m_shown.offsetOf(caret());
    const std::size_t end = m_shown.offsetOf(SendScintilla(SCI_GETLINEENDPOSITION, line));
    const auto rank = [&](const Diagnostic& each) {
        return std::pair(each.span.begin <= offset && offset <= each.span.end, severityOf(each.code));
    };
    const Diagnostic* best = nullptr;
    for (const Diagnostic& each : m_session.project().diagnostics)
        if (each.span.file == m_file && each.span.begin <= end && each.span.end >= begin &&
            (!best || rank(each) > rank(*best)))
            best = &each;
    return best;
}

void SourceView::offerWords(bool unasked) {
    const long wordStart = SendScintilla(SCI_WORDSTARTPOSITION, caret(), 1);
    if (isListActive() || (unasked && wordStart == caret())) return;
    const Document& document = m_session.document();
    const std::size_t offset = m_shown.offsetOf(wordStart);
    const std::string_view text = document.sources().bytes(m_file);
    const std::string_view typed = text.substr(offset, m_shown.offsetOf(caret()) - offset);
    std::vector<std::string_view> words = document.wordsAt({m_file, offset, offset});
    std::erase_if(words, [=](std::string_view word) {
        return word.size() == typed.size() || !ascii::sameWord(word.substr(0, typed.size()), typed);
    });
    // Enter after a whole word such as `cu` is meant as a new line.
    if (words.empty() || (unasked && scenery::roleOf(typed) != scenery::WordRole::Plain)) return;
    SendScintilla(SCI_AUTOCSETSEPARATOR, ' ');
    SendScintilla(SCI_AUTOCSHOW, static_cast<std::uintptr_t>(caret() - wordStart), ascii::join(words, " ").c_str());
}

bool SourceView::event(QEvent* event) {
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
        event->ignore();
        return false;
    }
    return QsciScintilla::event(event);
}

void SourceView::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu(this);
    menu.addAction(tr("Cu&t"), this, &SourceView::cut)->setEnabled(hasSelectedText() && !isReadOnly());
    menu.addAction(tr("&Copy"), this, &SourceView::copy)->setEnabled(hasSelectedText());
    menu.addAction(tr("&Paste"), this, &SourceView::paste)->setEnabled(!isReadOnly());
    menu.exec(event->globalPos());
}

void SourceView::inputMethodEvent(QInputMethodEvent* event) {
    // Scintilla takes back a half-composed character through its own history, which is off.
    QInputMethodEvent finished;
    finished.setCommitString(event->commitString());
    if (!event->commitString().isEmpty()) QsciScintilla::inputMethodEvent(&finished);
}

} // namespace welkin
