#include "editor/panels/open77/live/ConsoleLine.h"

#include "editor/widgets/Toast.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QStringListModel>

namespace welkin {

ConsoleLine::ConsoleLine(const QString& name) : m_completions(new QStringListModel(this)) {
    setAccessibleName(name);
    setMaxLength(2000);
    connect(this, &QLineEdit::inputRejected, this, [this] {
        Toast::of(*this).say(
            QCoreApplication::translate("ConsoleLine", "A command has at most %L1 characters. The rest is cut off.")
                .arg(maxLength()),
            Severity::Warning);
    });
    setCompleter(new QCompleter(m_completions, this));
}

void ConsoleLine::setCompletions(const QStringList& lines) {
    if (lines != m_completions->stringList()) m_completions->setStringList(lines);
}

void ConsoleLine::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QAbstractItemView* popup = completer()->popup();
    // Enter on a highlighted completion takes it, and only the next Enter sends it.
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (isEnter && !(popup->isVisible() && popup->currentIndex().isValid())) {
        enter();
        return;
    }
    if ((key != Qt::Key_Up && key != Qt::Key_Down) || popup->isVisible()) {
        QLineEdit::keyPressEvent(event);
        return;
    }
    m_recalled = std::clamp<qsizetype>(m_recalled + (key == Qt::Key_Up ? -1 : 1), 0, m_history.size());
    setText(m_history.value(m_recalled));
}

void ConsoleLine::enter() {
    const QString line = text().simplified();
    completer()->popup()->hide();
    clear();
    if (line.isEmpty()) return;
    m_history.removeAll(line);
    m_history << line;
    m_recalled = m_history.size();
    emit entered(line);
}

} // namespace welkin
