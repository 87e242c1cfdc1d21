#include "editor/panels/text/Marks.h"

#include "editor/widgets/Theme.h"
#include "model/base/text/ShownText.h"
#include "model/document/AcceptedFindings.h"
#include "model/document/Document.h"

#include <Qsci/qsciscintilla.h>

namespace welkin {
namespace {

using Editor = QsciScintilla;

constexpr std::array severities{Severity::Note, Severity::Warning, Severity::Error};
constexpr int firstIndicator = 8; ///< Scintilla keeps those below for its lexers.

/// Scintilla would count each fold as a line.
void numberRows(Editor& editor, const SoftBreaks& folds, long firstRow, long lastRow) {
    editor.setMarginType(0, folds.empty() ? Editor::NumberMargin : Editor::TextMarginRightJustified);
    editor.setMarginWidth(0, QString::number(std::max(editor.lines(), 10) * 10LL));
    for (long row = firstRow; !folds.empty() && row <= lastRow; ++row) {
        const long start = editor.SendScintilla(Editor::SCI_POSITIONFROMLINE, row);
        const std::size_t foldsAbove = folds.countBefore(start);
        const bool carriesOn = start > 0 && folds.countBefore(start - 1) < foldsAbove;
        const std::string number = carriesOn ? "" : std::to_string(row + 1 - foldsAbove);
        editor.SendScintilla(Editor::SCI_MARGINSETTEXT, row, number.c_str());
        editor.SendScintilla(Editor::SCI_MARGINSETSTYLE, row, static_cast<long>(Editor::STYLE_LINENUMBER));
    }
}

} // namespace

void defineMarks(QsciScintilla& editor) {
    editor.setMarginWidth(1, 14);
    for (const Severity severity : severities) {
        const int index = static_cast<int>(severity);
        const QColor colour = theme::colourOf(severity);
        editor.indicatorDefine(severity == Severity::Note ? Editor::DotsIndicator : Editor::SquiggleIndicator,
                               firstIndicator + index);
        editor.setIndicatorForegroundColor(colour, firstIndicator + index);
        editor.markerDefine(Editor::Circle, index);
        editor.setMarkerBackgroundColor(colour, index);
        editor.setMarkerForegroundColor(theme::field, index);
    }
}

void markWhatShows(QsciScintilla& editor, ShownText& shown, FileId file, const Document& document) {
    constexpr long mostRows = 300; // Of the tallest screen, so that a resize needs no new marks.
    const long firstRow = editor.firstVisibleLine();
    const long lastRow = std::min<long>(firstRow + mostRows, editor.lines() - 1);
    numberRows(editor, shown.folds(), firstRow, lastRow);
    editor.markerDeleteAll();
    for (const Severity severity : severities) {
        editor.SendScintilla(Editor::SCI_SETINDICATORCURRENT, firstIndicator + static_cast<int>(severity));
        editor.SendScintilla(Editor::SCI_INDICATORCLEARRANGE, 0, editor.length());
    }
    const std::size_t top = shown.offsetOf(editor.SendScintilla(Editor::SCI_POSITIONFROMLINE, firstRow));
    const std::size_t bottom = shown.offsetOf(editor.SendScintilla(Editor::SCI_GETLINEENDPOSITION, lastRow));
    AcceptedFindings accepted(document);
    for (const Diagnostic& each : document.contents().diagnostics) {
        if (each.span.file != file || each.span.end < top || each.span.begin > bottom || accepted.has(each)) continue;
        const int index = static_cast<int>(severityOf(each.code));
        const auto begin = static_cast<long>(shown.positionOf(std::max(each.span.begin, top)));
        const auto end = static_cast<long>(shown.positionOf(std::min(each.span.end, bottom)));
        editor.SendScintilla(Editor::SCI_SETINDICATORCURRENT, firstIndicator + index);
        editor.SendScintilla(Editor::SCI_INDICATORFILLRANGE, begin, end - begin);
        if (each.span.begin >= top)
            editor.SendScintilla(Editor::SCI_MARKERADD, editor.SendScintilla(Editor::SCI_LINEFROMPOSITION, begin),
                                 index);
    }
}

} // namespace welkin
