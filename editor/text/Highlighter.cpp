#include "editor/text/Highlighter.h"

#include "editor/widgets/Theme.h"
#include "model/formats/scenery/Completion.h"
#include "model/formats/scenery/Lexer.h"

#include <QFontDatabase>
#include <Qsci/qsciscintilla.h>

namespace welkin {
namespace {

using Sci = QsciScintillaBase;

/// The first five are those of `WordRole`.
enum class Style : char { Plain, Block, Entry, Value, Number, Quote, LineComment, BlockComment };

/// Where a run of `style` that is open at `from` ends.
std::size_t endOfRun(std::string_view text, std::size_t from, Style style) {
    if (style == Style::LineComment) return std::min(text.find('\n', from), text.size());
    if (style == Style::BlockComment) return std::min(std::min(text.find("*/", from), text.size()) + 2, text.size());
    while (from < text.size() && text[from] != '"') from += text[from] == '\\' ? 2 : 1;
    return std::min(from + 1, text.size());
}

/// A style for each byte of whole lines. `open` is the style of the line break before them.
std::string stylesOf(std::string_view text, Style open) {
    std::string styles;
    styles.reserve(text.size());
    const auto paint = [&](std::size_t end, Style style) { styles.resize(end, static_cast<char>(style)); };
    if (open == Style::Quote || open == Style::BlockComment) paint(endOfRun(text, 0, open), open);
    while (styles.size() < text.size()) {
        const std::size_t at = styles.size();
        const std::string_view rest = text.substr(at);
        if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('"')) {
            const Style style = rest[0] == '"'   ? Style::Quote
                                : rest[1] == '/' ? Style::LineComment
                                                 : Style::BlockComment;
            paint(endOfRun(text, at + (style == Style::Quote ? 1 : 2), style), style);
            continue;
        }
        const auto length =
            std::ranges::find_if(rest,
                                 [](char byte) { return scenery::isSeparator(byte) || byte == '/' || byte == '"'; }) -
            rest.begin();
        paint(at + std::max<std::size_t>(length, 1),
              length == 0 ? Style::Plain : static_cast<Style>(scenery::roleOf(rest.substr(0, length))));
    }
    return styles;
}

void colourUpTo(QsciScintilla& editor, long position) {
    const auto lineStart = [&](long at, long linesOn) {
        return editor.SendScintilla(Sci::SCI_POSITIONFROMLINE,
                                    editor.SendScintilla(Sci::SCI_LINEFROMPOSITION, at) + linesOn);
    };
    // After a jump through megabytes, only the last stretch is worth colouring.
    constexpr long longestStretch = 200'000;
    const long begin = lineStart(std::max(editor.SendScintilla(Sci::SCI_GETENDSTYLED), position - longestStretch), 0);
    const long end = lineStart(position, 1);
    if (end <= begin) return;
    const auto open = static_cast<Style>(begin > 0 ? editor.SendScintilla(Sci::SCI_GETSTYLEAT, begin - 1) : 0);
    const QByteArray text = editor.bytes(static_cast<int>(begin), static_cast<int>(end));
    const std::string styles = stylesOf({text.constData(), static_cast<std::size_t>(end - begin)}, open);
    editor.SendScintilla(Sci::SCI_STARTSTYLING, begin);
    editor.SendScintilla(Sci::SCI_SETSTYLINGEX, styles.size(), styles.data());
}

} // namespace

void highlight(QsciScintilla& editor) {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(editor.font().pointSizeF());
    editor.setFont(font);
    editor.setPaper(theme::field);
    editor.setColor(theme::text);
    editor.SendScintilla(Sci::SCI_STYLECLEARALL);
    const std::array colours{theme::text,  theme::violet, theme::accent, theme::green,
                             theme::amber, theme::green,  theme::dim,    theme::dim};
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
    QObject::connect(&editor, &Sci::SCN_STYLENEEDED, &editor,
                     [&editor](int position) { colourUpTo(editor, position); });
}

} // namespace welkin
