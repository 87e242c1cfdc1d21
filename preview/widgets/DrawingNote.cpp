#include "preview/widgets/DrawingNote.h"

#include <QEvent>

namespace welkin {

DrawingNote::DrawingNote(QWidget* parent) : QLabel(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setStyleSheet(QStringLiteral(
        "color: white; background: rgba(0, 0, 0, 140); border-radius: 4px; padding: 2px 8px; margin: 8px;"));
    hide();
    // Not in a layout, which would give the picture a least size.
    parent->installEventFilter(this);
    for (QTimer* timer : {&m_unfinished, &m_outOfDate}) {
        timer->setSingleShot(true);
        timer->setInterval(std::chrono::milliseconds(400));
    }
    connect(&m_unfinished, &QTimer::timeout, this, &QWidget::show);
    connect(&m_outOfDate, &QTimer::timeout, this, [this] { say(tr("Out of date, drawing…")); });
}

void DrawingNote::setState(State state) {
    const State before = std::exchange(m_state, state);
    if (state == before) return;
    say(tr("Drawing…"));
    if (state == State::OutOfDate)
        m_outOfDate.start();
    else
        m_outOfDate.stop();
    if (before == State::Finished) m_unfinished.start();
    if (state != State::Finished) return;
    m_unfinished.stop();
    hide();
}

bool DrawingNote::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) say(text());
    return false;
}

void DrawingNote::say(const QString& text) {
    setText(text);
    adjustSize();
    move(parentWidget()->width() - width(), parentWidget()->height() - height());
}

} // namespace welkin
