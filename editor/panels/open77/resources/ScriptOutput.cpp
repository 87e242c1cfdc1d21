#include "editor/panels/open77/resources/ScriptOutput.h"

#include "editor/widgets/Theme.h"

#include <QFontDatabase>
#include <QScrollBar>

namespace welkin {
namespace {

constexpr int keptLines = 2000;
constexpr int linesAtOnce = 100;

} // namespace

ScriptOutput::ScriptOutput() {
    setReadOnly(true);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setMaximumBlockCount(keptLines);
    m_flushing.setSingleShot(true);
    m_flushing.setInterval(std::chrono::milliseconds(30));
    connect(&m_flushing, &QTimer::timeout, this, &ScriptOutput::flush);
}

void ScriptOutput::add(const QString& source, const QString& text, QColor colour) {
    m_coming.push_back({source, text, colour});
    if (m_coming.size() > keptLines) m_coming.pop_front();
    if (!m_flushing.isActive()) m_flushing.start();
}

void ScriptOutput::startOver() {
    m_coming.clear();
    clear();
}

void ScriptOutput::flush() {
    const bool wasAtEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QTextCharFormat format;
    format.setFontFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    for (int count = 0; count < linesAtOnce && !m_coming.empty(); ++count, m_coming.pop_front()) {
        const Line& line = m_coming.front();
        if (!cursor.atStart()) cursor.insertBlock();
        format.setForeground(theme::faint);
        if (!line.source.isEmpty()) cursor.insertText(line.source + ' ', format);
        format.setForeground(line.colour);
        cursor.insertText(line.text, format);
    }
    cursor.endEditBlock();
    if (wasAtEnd) verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    if (!m_coming.empty()) m_flushing.start();
}

} // namespace welkin
