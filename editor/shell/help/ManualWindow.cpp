#include "editor/shell/help/ManualWindow.h"

#include "editor/shell/help/Manual.h"
#include "editor/shell/help/ManualPage.h"
#include "editor/widgets/StockWidgets.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScreen>
#include <QShortcut>

namespace welkin {

void ManualWindow::open(QWidget& window, const QString& link) {
    auto* shown = window.findChild<ManualWindow*>();
    if (!shown) shown = new ManualWindow(window);
    shown->show();
    shown->raise();
    shown->activateWindow();
    shown->m_page->setSource(manual::urlOf(link));
    shown->m_page->setFocus();
}

ManualWindow::ManualWindow(QWidget& window)
    : QWidget(&window, Qt::Window), m_page(new ManualPage), m_words(new QLineEdit) {
    setWindowTitle(tr("Manual"));
    resize(QSize(880, 820).boundedTo(screen()->availableSize() * .9));
    QToolButton* back = iconButton("previous", tr("Back"));
    QToolButton* forward = iconButton("next", tr("Forward"));
    QToolButton* contents = iconButton("manual", tr("Contents"));
    contents->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    back->setEnabled(false);
    forward->setEnabled(false);
    m_words->setAccessibleName(tr("Find on this page"));
    m_words->setPlaceholderText(m_words->accessibleName());
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 5, 8, 5);
    row->setSpacing(2);
    for (QToolButton* button : {back, forward, contents}) row->addWidget(button);
    row->addStretch(2);
    row->addWidget(m_words, 1);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addLayout(row);
    rows->addWidget(m_page);

    connect(back, &QToolButton::clicked, m_page, &ManualPage::backward);
    connect(forward, &QToolButton::clicked, m_page, &ManualPage::forward);
    connect(contents, &QToolButton::clicked, m_page, [this] { m_page->setSource(manual::urlOf(manual::contents)); });
    connect(m_page, &ManualPage::backwardAvailable, back, &QWidget::setEnabled);
    connect(m_page, &ManualPage::forwardAvailable, forward, &QWidget::setEnabled);
    connect(m_words, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    connect(m_words, &QLineEdit::textEdited, this, [this] {
        // From the start of the last match, which a further letter may still fit.
        QTextCursor caret = m_page->textCursor();
        caret.setPosition(caret.selectionStart());
        m_page->setTextCursor(caret);
        findNext();
    });
    new QShortcut(QKeySequence::Find, this, [this] { m_words->setFocus(Qt::ShortcutFocusReason); });
    new QShortcut(QKeySequence::FindNext, this, [this] { findNext(); });
    new QShortcut(QKeySequence::Cancel, this, [this] { close(); });
}

void ManualWindow::findNext() {
    if (m_page->find(m_words->text())) return;
    const QTextCursor first = m_page->document()->find(m_words->text());
    if (!first.isNull()) m_page->setTextCursor(first);
}

} // namespace welkin
