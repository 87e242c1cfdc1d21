#include "editor/panels/text/SourceView.h"

#include "editor/core/Session.h"
#include "editor/panels/text/EditorSetUp.h"
#include "editor/panels/text/Highlighter.h"
#include "editor/panels/text/Marks.h"
#include "editor/panels/text/WordList.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/UndoKey.h"
#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Lines.h"
#include "model/document/AcceptedFindings.h"
#include "model/section/Completion.h"

#include <QAccessibleWidget>
#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>
#include <Qsci/qscicommandset.h>

namespace welkin {

namespace {

/// QScintilla's own counts the characters from the top whenever the caret moves, even if no screen reader listens.
QAccessibleInterface* plainInterfaceOfLargeView(const QString& /*className*/, QObject* object) {
    auto* view = qobject_cast<SourceView*>(object);
    return view && view->isLarge() && !QAccessible::isActive() ? new QAccessibleWidget(view, QAccessible::EditableText)
                                                               : nullptr;
}

} // namespace

SourceView::SourceView(Session& session) : m_session(session) {
    QAccessible::installFactory(plainInterfaceOfLargeView);
    setAccessibleName(tr("Text"));
    setUpEditor(*this, [this] { offerWords(false); });
    // The history is the session's.
    SendScintilla(SCI_SETUNDOCOLLECTION, false);
    for (const auto command : {QsciCommand::Undo, QsciCommand::Redo}) {
        standardCommands()->find(command)->setKey(0);
        standardCommands()->find(command)->setAlternateKey(0);
    }
    theme::follow(this, [this] {
        highlight(*this);
        defineMarks(*this);
    });
    colourAs(*this, [this] { return m_session.document().dialectOf(m_file); });

    connect(this, &SourceView::SCN_CHARADDED, this, [this] {
        takeInsertion();
        if (!m_refused) offerWords(true);
    });
    connect(this, &SourceView::SCN_MODIFIED, this, &SourceView::noteTyping);
    connect(this, &SourceView::cursorPositionChanged, this, &SourceView::findingsMoved);
    connect(this, &SourceView::SCN_MODIFYATTEMPTRO, this, [this] {
        const SourceFile& source = m_session.document().sources()[m_file];
        if (source.editable) return;
        const Outcome allowed = m_session.document().checkMayWrite(m_file);
        m_session.remark(allowed ? Diagnostic{EditCode::LockedInclude, {}, {source.path}} : allowed.error());
    });
    connect(this, &SourceView::SCN_UPDATEUI, this, [this](int updated) {
        if ((updated & SC_UPDATE_V_SCROLL) != 0) m_marking.start(0);
    });
    m_marking.setSingleShot(true);
    connect(&m_marking, &QTimer::timeout, this, &SourceView::markDiagnostics);
    m_loading.setSingleShot(true);
    connect(&m_loading, &QTimer::timeout, this, &SourceView::loadMore);
    followDocuments();
    showFile(m_session.document().firstFile());
}

void SourceView::followDocuments() {
    connect(&m_session, &Session::leaving, this, [this] {
        m_left[m_session.current().id] = m_wanted.value_or(viewPosition());
        // Others hear of the next document first, and may have this view read it. Only the root is in every one.
        m_file = FileId::Root;
    });
    connect(&m_session, &Session::closed, this, [this](DocumentId id) { m_left.erase(id); });
    connect(&m_session, &Session::replaced, this, [this] {
        const auto left = m_left.extract(m_session.current().id);
        showFile(left ? left.mapped().file : m_session.document().firstFile());
        if (left) m_wanted = left.mapped();
    });
    for (const auto signal : {&Session::changed, &Session::textChanged})
        connect(&m_session, signal, this, &SourceView::followDocument);
}

void SourceView::showFile(FileId file) {
    m_file = file;
    m_wanted.reset();
    m_inserted.reset();
    m_refused.reset();
    m_shown = ShownText(m_session.document().sources()[file].encoding);
    m_hasRoom = false;
    listenToTyping(false);
    setReadOnly(false);
    SendScintilla(SCI_CLEARALL);
    setScrollWidth(1);
    matchLineBreaks(*this, m_session.document().sources().bytes(file));
    followDocument();
    SendScintilla(SCI_GOTOPOS, 0);
}

void SourceView::select(Span span) {
    if (span.file != m_file) showFile(span.file);
    m_wanted = {span.file, span.end, span.begin};
    goToWantedPlace();
}

Span SourceView::selection() {
    const ViewPosition now = m_wanted.value_or(viewPosition());
    return {m_file, std::min(now.anchor, now.caret), std::max(now.anchor, now.caret)};
}

SourceView::ViewPosition SourceView::viewPosition() {
    return {m_file, offsetAt(SendScintilla(SCI_GETANCHOR)), offsetAt(caret()),
            offsetAt(SendScintilla(SCI_POSITIONFROMLINE, firstVisibleLine())), SendScintilla(SCI_GETXOFFSET)};
}

void SourceView::goToWantedPlace() {
    constexpr std::size_t screenful = 100'000;
    if (!m_wanted) return;
    const ViewPosition wanted = *m_wanted;
    if (isLoading() && std::max({wanted.anchor, wanted.caret, wanted.top.value_or(0)}) + screenful > m_shown.end())
        return;
    m_wanted.reset();
    SendScintilla(SCI_SETSEL, positionOf(wanted.anchor), positionOf(wanted.caret));
    if (wanted.top) {
        SendScintilla(SCI_SETFIRSTVISIBLELINE, lineOf(positionOf(*wanted.top)));
        SendScintilla(SCI_SETXOFFSET, wanted.scrolledAside);
    } else {
        SendScintilla(SCI_VERTICALCENTRECARET);
    }
}

void SourceView::followDocument() {
    // After the picture has had its turn, and once for a burst of edits.
    if (!m_marking.isActive()) m_marking.start(std::chrono::milliseconds(30));
    if (m_typing) return;
    takeInsertion();
    const SourceFile& source = m_session.document().sources()[m_file];
    if (source.encoding != m_shown.encoding()) {
        const ViewPosition before = m_wanted.value_or(viewPosition());
        showFile(m_file);
        m_wanted = before;
    }
    listenToTyping(false);
    setReadOnly(false);
    const auto refused = std::exchange(m_refused, std::nullopt);
    if (refused) SendScintilla(SCI_DELETERANGE, refused->first, refused->second);
    const bool wasLarge = m_isLarge;
    m_isLarge = std::cmp_greater(source.bytes.size(), ShownText::slice);
    if (m_isLarge != wasLarge)
        QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(QAccessible::queryAccessibleInterface(this)));
    const bool wasThere = length() > 0 && !isLoading();
    const std::vector<ShownText::Update> updates = m_shown.follow(viewOf(source.bytes));
    for (const ShownText::Update& update : updates) {
        SendScintilla(SCI_SETTARGETRANGE, update.begin, static_cast<long>(update.end));
        SendScintilla(SCI_REPLACETARGET, update.utf8.size(), update.utf8.data());
    }
    if (!updates.empty() && wasThere) {
        // Shows what a panel or an undo has changed. Of places far apart, the first.
        const std::size_t end = updates.front().begin + (isLoading() ? 0 : updates.front().utf8.size());
        // The view follows the caret. Whoever is not typing wants to see where a long change begins.
        SendScintilla(SCI_SETSEL, end, static_cast<long>(hasFocus() ? end : updates.front().begin));
    }
    goToWantedPlace();
    // Making room takes long, so the window is painted first.
    if (isLoading()) m_loading.start(m_hasRoom ? 1 : 10);
    setReadOnly(!source.editable);
    listenToTyping(true);
}

void SourceView::loadMore() {
    if (!isLoading() || m_hasRoom) {
        followDocument();
        return;
    }
    m_hasRoom = true;
    // In a turn of its own, and at once: growing step by step would copy all that is there each time.
    const std::size_t size = m_session.document().sources().bytes(m_file).size();
    SendScintilla(SCI_ALLOCATE, static_cast<long>(size + size / 8));
    m_loading.start(1);
}

void SourceView::listenToTyping(bool listening) {
    // For each change that it tells of afterwards, QScintilla counts the characters from the top of the file.
    const int afterwards = m_isLarge ? 0 : SC_MOD_INSERTTEXT | SC_MOD_DELETETEXT;
    SendScintilla(SCI_SETMODEVENTMASK, listening ? SC_MOD_BEFOREINSERT | SC_MOD_BEFOREDELETE | afterwards : 0);
}

void SourceView::noteTyping(int position, int type, const char* /*text*/, int length) {
    takeInsertion();
    m_wanted.reset();
    if (m_refused) return;
    if ((type & SC_MOD_BEFOREDELETE) != 0) take(position, position + length, "");
    if ((type & SC_MOD_BEFOREINSERT) == 0) return;
    // Its text is not told beforehand, so it is read from the view at the first chance.
    m_inserted = {position, length};
    QMetaObject::invokeMethod(this, &SourceView::takeInsertion, Qt::QueuedConnection);
}

void SourceView::takeInsertion() {
    const auto inserted = std::exchange(m_inserted, std::nullopt);
    if (!inserted) return;
    const auto [position, length] = *inserted;
    const QByteArray typed = bytes(position, position + length).left(length);
    if (const auto encoded = encodedFor(viewOf(typed), {m_file})) {
        take(position, position, *encoded);
        return;
    }
    // Scintilla ignores edits made while it notifies, so the text is taken out again just after.
    m_refused = inserted;
    setReadOnly(true);
    QMetaObject::invokeMethod(this, &SourceView::followDocument, Qt::QueuedConnection);
    m_session.remark(refusalOf(viewOf(typed), offsetAt(position)));
}

void SourceView::take(long begin, long end, const std::string& bytes) {
    const Span span{m_file, offsetAt(begin), offsetAt(end)};
    m_shown.replace(begin, end, bytes);
    const QScopedValueRollback typing(m_typing, true);
    m_session.type({span, bytes});
}

void SourceView::pasteThroughDocument(const QByteArray& text) {
    const Span span = selection();
    if (const auto encoded = encodedFor(viewOf(text), span))
        m_session.type({span, *encoded});
    else
        m_session.remark(refusalOf(viewOf(text), span.begin));
}

std::optional<std::string> SourceView::encodedFor(std::string_view typed, Span replaced) const {
    std::optional<std::string> encoded = m_shown.bytesFor(typed);
    if (encoded && m_session.document().sources().wouldMixEncodings({replaced, *encoded})) return std::nullopt;
    return encoded;
}

Diagnostic SourceView::refusalOf(std::string_view typed, std::size_t offset) const {
    if (m_session.document().sources().isMisread(m_file))
        return {EditCode::WouldMixEncodings, {m_file, offset, offset}, {encodingName(m_shown.encoding())}};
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
    return {EditCode::CannotEncodeTyped,
            span,
            {encodingName(m_shown.encoding()), shown, tr("line %1, column %2").arg(place.line).arg(place.column)}};
}

void SourceView::markDiagnostics() {
    markWhatShows(*this, m_shown, m_file, m_session.document());
    emit findingsMoved();
}

const Diagnostic* SourceView::diagnosticAtCaret() {
    const long line = lineOf(caret());
    const std::size_t begin = offsetAt(SendScintilla(SCI_POSITIONFROMLINE, line));
    const std::size_t offset = offsetAt(caret());
    const std::size_t end = offsetAt(SendScintilla(SCI_GETLINEENDPOSITION, line));
    const auto rank = [&](const Diagnostic& each) {
        return std::pair(each.span.begin <= offset && offset <= each.span.end, severityOf(each.code));
    };
    const Diagnostic* best = nullptr;
    AcceptedFindings accepted(m_session.document());
    for (const Diagnostic& each : m_session.contents().diagnostics)
        if (each.span.file == m_file && each.span.begin <= end && each.span.end >= begin && !accepted.has(each) &&
            (!best || rank(each) > rank(*best)))
            best = &each;
    return best;
}

void SourceView::offerWords(bool unasked) {
    if (m_session.isReading()) {
        m_session.whenThawed(this, [this, unasked, typedAt = caret()] {
            if (hasFocus() && caret() == typedAt) offerWords(unasked);
        });
        return;
    }
    const long wordStart = SendScintilla(SCI_WORDSTARTPOSITION, caret(), 1);
    if (isListActive() || (unasked && wordStart == caret())) return;
    const Document& document = m_session.document();
    const std::size_t offset = offsetAt(wordStart);
    const std::string_view text = document.sources().bytes(m_file);
    const std::string_view typed = text.substr(offset, offsetAt(caret()) - offset);
    std::vector<std::string_view> words = document.wordsAt({m_file, offset, offset});
    std::erase_if(words, [=](std::string_view word) {
        return word.size() == typed.size() || !ascii::sameWord(word.substr(0, typed.size()), typed);
    });
    // Enter after a whole word such as `cu` is meant as a new line.
    if (words.empty() || (unasked && section::roleOf(typed) != section::WordRole::Plain)) return;
    SendScintilla(SCI_AUTOCSETSEPARATOR, ' ');
    showWordList(*this, caret() - wordStart, ascii::join(words, " ").c_str());
}

bool SourceView::event(QEvent* event) {
    if (offersUndoKey(*event)) {
        event->ignore();
        return false;
    }
    const bool handled = QsciScintilla::event(event);
    if (event->type() == QEvent::KeyPress) takeInsertion();
    return handled;
}

void SourceView::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu(this);
    menu.addAction(tr("Cu&t"), this, &SourceView::cut)->setEnabled(hasSelectedText() && !isReadOnly());
    menu.addAction(tr("&Copy"), this, &SourceView::copy)->setEnabled(hasSelectedText());
    menu.addAction(tr("&Paste"), this, &SourceView::paste)->setEnabled(!isReadOnly());
    menu.exec(event->globalPos());
}

QByteArray SourceView::fromMimeData(const QMimeData* source, bool& rectangular) const {
    QByteArray text = QsciScintilla::fromMimeData(source, rectangular);
    if (std::cmp_less_equal(text.size(), ShownText::slice) && !SoftBreaks::areNeededIn(viewOf(text))) return text;
    // It comes back from the document, sliced and folded, and with the line ends that Scintilla would give it.
    text.replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace('\n', lines::breakAt(m_session.document().sources().bytes(m_file), 0));
    auto* view = const_cast<SourceView*>(this);
    QMetaObject::invokeMethod(
        view,
        [view, text] {
            if (!view->isReadOnly()) view->pasteThroughDocument(text);
        },
        Qt::QueuedConnection);
    return {};
}

QMimeData* SourceView::toMimeData(const QByteArray& text, bool rectangular) const {
    if (rectangular) return QsciScintilla::toMimeData(text, rectangular);
    const std::string plain = m_shown.folds().removedFrom(viewOf(text), SendScintilla(SCI_GETSELECTIONSTART));
    return QsciScintilla::toMimeData(QByteArray::fromStdString(plain), rectangular);
}

void SourceView::inputMethodEvent(QInputMethodEvent* event) {
    // Scintilla takes back a half-composed character through its own history, which is off.
    QInputMethodEvent finished;
    finished.setCommitString(event->commitString());
    if (!event->commitString().isEmpty()) QsciScintilla::inputMethodEvent(&finished);
}

} // namespace welkin
