#include "editor/widgets/TextField.h"

#include "editor/widgets/UndoKey.h"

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
    // Unless a text is half typed, undo means the document's.
    if (!isModified() && offersUndoKey(*event)) {
        event->ignore();
        return false;
    }
    return QLineEdit::event(event);
}

} // namespace welkin
