#include "editor/widgets/TextField.h"

#include <QKeyEvent>

namespace welkin {

TextField::TextField(const QString& name) {
    setAccessibleName(name);
    connect(this, &QLineEdit::editingFinished, this, [this] {
        const QString typed = text().trimmed();
        // The true value stands again, in case the new one is refused.
        setText(m_displayed);
        if (typed != m_displayed) emit entered(typed);
    });
}

void TextField::display(const QString& text) {
    if (text == m_displayed) return;
    m_displayed = text;
    setText(text);
    setCursorPosition(0);
}

void TextField::startEditing() {
    setFocus();
    selectAll();
}

bool TextField::event(QEvent* event) {
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    // Unless a text is half typed, undo means the document's.
    if (key && !isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
        event->ignore();
        return false;
    }
    return QLineEdit::event(event);
}

} // namespace welkin
