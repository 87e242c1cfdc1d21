#include "editor/live/ConsoleLine.h"

#include "editor/live/LiveSession.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>

namespace welkin {

ConsoleLine::ConsoleLine(LiveSession& live) : m_live(live), m_completions(new QStringListModel(this)) {
    setAccessibleName(tr("Console"));
    setPlaceholderText(QStringLiteral("weather.set fog 25"));
    setToolTip(tr("A console command, sent at once. Weather commands act on the chosen scope."));
    setMaxLength(2000);
    setCompleter(new QCompleter(m_completions, this));
    connect(&live, &LiveSession::changed, this, &ConsoleLine::offerCompletions);
}

void ConsoleLine::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QAbstractItemView* popup = completer()->popup();
    // Enter on a highlighted completion takes it, and only the next Enter sends it.
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (isEnter && !(popup->isVisible() && popup->currentIndex().isValid())) return run();
    if ((key != Qt::Key_Up && key != Qt::Key_Down) || popup->isVisible()) return QLineEdit::keyPressEvent(event);
    m_recalled = std::clamp<qsizetype>(m_recalled + (key == Qt::Key_Up ? -1 : 1), 0, m_history.size());
    setText(m_history.value(m_recalled));
}

void ConsoleLine::offerCompletions() {
    QStringList lines{"weather.random on", "weather.random off"};
    for (const authority::CommandInfo& command : m_live.catalogue().commands)
        lines << QString::fromStdString(command.name + (command.usage.empty() ? "" : " "));
    for (const authority::Preset& preset : m_live.catalogue().presets)
        lines << QString::fromStdString("weather.set " + preset.name);
    lines.sort();
    if (lines != m_completions->stringList()) m_completions->setStringList(lines);
}

void ConsoleLine::run() {
    const QString line = text().simplified();
    completer()->popup()->hide();
    clear();
    if (line.isEmpty()) return;
    m_history.removeAll(line);
    m_history << line;
    m_recalled = m_history.size();
    m_live.runCommand(line);
}

} // namespace welkin
