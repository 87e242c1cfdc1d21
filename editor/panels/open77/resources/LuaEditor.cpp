#include "editor/panels/open77/resources/LuaEditor.h"

#include "editor/panels/text/EditorSetUp.h"
#include "editor/panels/text/Highlighter.h"
#include "editor/panels/text/WordList.h"
#include "editor/widgets/Theme.h"
#include "model/base/text/Encoding.h"
#include "model/base/text/Lines.h"

#include <QKeyEvent>
#include <QScopedValueRollback>
#include <Qsci/qscilexerlua.h>

namespace welkin {
namespace {

constexpr int problemStyle = 60;
constexpr int problemMarker = 0;

void colourAsLua(QsciScintilla& editor) {
    using Lua = QsciLexerLua;
    using Sci = QsciScintillaBase;
    highlight(editor);
    editor.SendScintilla(Sci::SCI_SETLEXER, Sci::SCLEX_LUA);
    const QByteArray keywords = Lua().keywords(1) + QByteArray(" goto");
    editor.SendScintilla(Sci::SCI_SETKEYWORDS, std::uintptr_t{0}, keywords.constData());
    editor.SendScintilla(Sci::SCI_SETKEYWORDS, std::uintptr_t{1},
                         lua_words::functions().join(' ').toUtf8().constData());
    for (int style = 0; style <= Lua::Label; ++style) editor.SendScintilla(Sci::SCI_STYLESETFORE, style, theme::text);
    for (const auto& [style, colour] :
         std::initializer_list<std::pair<int, QColor>>{{Lua::Comment, theme::dim},
                                                       {Lua::LineComment, theme::dim},
                                                       {Lua::Number, theme::amber},
                                                       {Lua::Keyword, theme::violet},
                                                       {Lua::String, theme::green},
                                                       {Lua::Character, theme::green},
                                                       {Lua::LiteralString, theme::green},
                                                       {Lua::UnclosedString, theme::green},
                                                       {Lua::BasicFunctions, theme::accent},
                                                       {problemStyle, theme::red}})
        editor.SendScintilla(Sci::SCI_STYLESETFORE, style, colour);
    editor.SendScintilla(Sci::SCI_STYLESETBACK, problemStyle, theme::window);
    editor.setMarkerBackgroundColor(theme::red, problemMarker);
    editor.setMarkerForegroundColor(theme::field, problemMarker);
    editor.setCallTipsBackgroundColor(theme::raised);
    editor.setCallTipsForegroundColor(theme::text);
}

} // namespace

LuaEditor::LuaEditor(const QString& path, Completer completer, Signer signer)
    : m_completer(std::move(completer)), m_signer(std::move(signer)) {
    setAccessibleName(path);
    setUpEditor(*this, [this] { offerWords(false); });
    setIndentationsUseTabs(false);
    setBackspaceUnindents(true);
    SendScintilla(SCI_AUTOCSETSEPARATOR, '\n');
    SendScintilla(SCI_AUTOCSETMAXHEIGHT, 8);
    setMarginLineNumbers(0, true);
    setMarginWidth(1, 14);
    markerDefine(Circle, problemMarker);
    setAnnotationDisplay(AnnotationIndented);
    theme::follow(this, [this] { colourAsLua(*this); });

    connect(this, &LuaEditor::SCN_CHARADDED, this, [this](int character) {
        if (character == ')' || character == '\n') SendScintilla(SCI_CALLTIPCANCEL);
        if (const QString tip = m_signer(lineBeforeCaret()); !tip.isEmpty())
            SendScintilla(SCI_CALLTIPSHOW, SendScintilla(SCI_GETCURRENTPOS), tip.toUtf8().constData());
        offerWords(true);
    });
    const auto fitMargin = [this] { setMarginWidth(0, QString::number(std::max(lines(), 10) * 10)); };
    connect(this, &LuaEditor::linesChanged, this, fitMargin);
    fitMargin();
    connect(this, &LuaEditor::textChanged, this, [this] {
        if (m_isSetting) return;
        // Scintilla ignores what is done while it notifies.
        QMetaObject::invokeMethod(this, &LuaEditor::clearProblem, Qt::QueuedConnection);
        emit edited();
    });
}

QByteArray LuaEditor::content() const {
    return m_mark + bytes(0, length()).left(length());
}

void LuaEditor::setContent(const QByteArray& content) {
    if (content == this->content()) return;
    const QScopedValueRollback setting(m_isSetting, true);
    const long caret = SendScintilla(SCI_GETCURRENTPOS);
    const int top = firstVisibleLine();
    m_mark = content.left(static_cast<qsizetype>(lines::markLength(viewOf(content))));
    SendScintilla(SCI_CLEARALL);
    SendScintilla(SCI_APPENDTEXT, content.size() - m_mark.size(), content.constData() + m_mark.size());
    SendScintilla(SCI_EMPTYUNDOBUFFER);
    SendScintilla(SCI_GOTOPOS, caret);
    setFirstVisibleLine(top);
    matchLineBreaks(*this, viewOf(content));
    setIndentationsUseTabs(content.contains("\n\t"));
}

void LuaEditor::showProblem(int line, const QString& text) {
    clearProblem();
    const int index = std::clamp(line, 1, lines()) - 1;
    markerAdd(index, problemMarker);
    annotate(index, text.left(400), problemStyle);
    setCursorPosition(index, 0);
    SendScintilla(SCI_VERTICALCENTRECARET);
}

void LuaEditor::clearProblem() {
    markerDeleteAll(problemMarker);
    clearAnnotations();
}

QString LuaEditor::lineBeforeCaret() const {
    constexpr long longest = 500;
    const long caret = SendScintilla(SCI_GETCURRENTPOS);
    const long start = SendScintilla(SCI_POSITIONFROMLINE, SendScintilla(SCI_LINEFROMPOSITION, caret));
    return text(static_cast<int>(std::max(start, caret - longest)), static_cast<int>(caret));
}

void LuaEditor::offerWords(bool unasked) {
    const QString before = lineBeforeCaret();
    const lua_words::Completion completion = m_completer(before);
    // Unasked, only where a keyword or a short name of the script's own is unlikely to be meant.
    const QString lead = before.chopped(completion.typed);
    const bool isInvited = (!lead.isEmpty() && QStringLiteral(".:\"'").contains(lead.back())) || completion.typed >= 3;
    if (completion.words.isEmpty() || (unasked && !isInvited)) {
        cancelList();
        return;
    }
    if (isListActive()) return;
    showWordList(*this, static_cast<long>(before.right(completion.typed).toUtf8().size()),
                 completion.words.join('\n').toUtf8().constData());
}

bool LuaEditor::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const auto* key = isKey ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key && key->matches(QKeySequence::Save)) {
        event->ignore();
        return false;
    }
    // The window's own would redo an edit of the sky.
    if (!key || (!key->matches(QKeySequence::Redo) && key->keyCombination() != (Qt::CTRL | Qt::Key_Y)))
        return QsciScintilla::event(event);
    if (event->type() == QEvent::KeyPress) redo();
    event->accept();
    return true;
}

} // namespace welkin
