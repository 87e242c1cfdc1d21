#include "editor/panels/text/Highlighter.h"

#include "editor/panels/text/Styling.h"
#include "editor/widgets/Theme.h"

#include <QFontDatabase>
#include <Qsci/qsciscintilla.h>

namespace welkin {
namespace {

using Sci = QsciScintillaBase;

void colourUpTo(QsciScintilla& editor, long position, const Dialect* dialect) {
    const auto lineStart = [&](long at, long linesOn) {
        return editor.SendScintilla(Sci::SCI_POSITIONFROMLINE,
                                    editor.SendScintilla(Sci::SCI_LINEFROMPOSITION, at) + linesOn);
    };
    // After a jump through megabytes, only the last stretch is worth colouring.
    constexpr long longestStretch = 200'000;
    const long begin = lineStart(std::max(editor.SendScintilla(Sci::SCI_GETENDSTYLED), position - longestStretch), 0);
    const long end = lineStart(position, 1);
    if (end <= begin) return;
    const auto open = static_cast<TextStyle>(begin > 0 ? editor.SendScintilla(Sci::SCI_GETSTYLEAT, begin - 1) : 0);
    const QByteArray text = editor.bytes(static_cast<int>(begin), static_cast<int>(end));
    const std::string styles = stylesOf({text.constData(), static_cast<std::size_t>(end - begin)}, open, dialect);
    editor.SendScintilla(Sci::SCI_STARTSTYLING, begin);
    editor.SendScintilla(Sci::SCI_SETSTYLINGEX, styles.size(), styles.data());
}

} // namespace

void highlight(QsciScintilla& editor) {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(editor.font().pointSizeF());
    editor.setFont(font);
    // On a scaled screen an underscore would be cut off.
    editor.setExtraDescent(1);
    editor.setPaper(theme::field);
    editor.setColor(theme::text);
    editor.SendScintilla(Sci::SCI_STYLECLEARALL);
    const std::array colours{theme::text,  theme::violet, theme::accent, theme::green, theme::amber,
                             theme::green, theme::dim,    theme::dim,    theme::green};
    for (std::size_t style = 0; style < colours.size(); ++style)
        editor.SendScintilla(Sci::SCI_STYLESETFORE, style, colours.at(style));
    editor.setMarginsFont(font);
    editor.setMarginsBackgroundColor(theme::field);
    editor.setMarginsForegroundColor(theme::faint);
    editor.setCaretForegroundColor(theme::text);
    editor.setSelectionBackgroundColor(theme::selection);
    editor.resetSelectionForegroundColor();
    editor.setCaretLineVisible(true);
    editor.setCaretLineBackgroundColor(theme::window);
}

void colourAs(QsciScintilla& editor, std::function<const Dialect*()> dialect) {
    QObject::connect(&editor, &Sci::SCN_STYLENEEDED, &editor, [&editor, dialect = std::move(dialect)](int position) {
        colourUpTo(editor, position, dialect());
    });
}

} // namespace welkin
