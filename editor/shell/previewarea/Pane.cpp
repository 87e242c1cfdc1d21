#include "editor/shell/previewarea/Pane.h"

#include "editor/shell/previewarea/Pill.h"
#include "editor/widgets/Accessible.h"
#include "editor/widgets/Theme.h"
#include "preview/widgets/PixelView.h"
#include "preview/widgets/SkyView.h"

#include <QCoreApplication>

namespace welkin {

Pane::Pane(RenderThread& thread, QWidget* parent)
    : QWidget(parent), m_sky(new SkyView(thread, this)), m_village(new PixelView(thread)),
      m_caveat(new Pill(QCoreApplication::translate("Pane", "About this picture"), this)) {
    setAccessibleRole(*m_sky, QAccessible::Canvas);
    setAccessibleRole(*m_village, QAccessible::Canvas);
    m_village->setParent(this);
    m_village->hide();
    m_caveat->raise();
    m_caveat->hide();
    setFocusProxy(m_sky);
}

void Pane::setShowsVillage(bool village) {
    if (village != m_village->isHidden()) return;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    m_sky->setVisible(!village);
    m_village->setVisible(village);
    setFocusProxy(village ? static_cast<QWidget*>(m_village) : m_sky);
    if (hadFocus) setFocus();
}

void Pane::place(QRect picture, QRect visible) {
    setGeometry(visible);
    m_sky->setGeometry(picture.translated(-visible.topLeft()));
    m_village->setGeometry(picture.translated(-visible.topLeft()));
    placeCaveat();
}

void Pane::setCaveat(const QString& text) {
    if (text == m_caveat->text()) return;
    m_caveat->display(text, theme::amber);
    m_caveat->setHidden(text.isEmpty());
    placeCaveat();
}

void Pane::placeCaveat() {
    // Above the line that says whose world is shown.
    constexpr int inset = 8;
    m_caveat->resize(m_caveat->sizeHint().boundedTo({width() - 2 * inset, height()}));
    m_caveat->move(inset, height() - 2 * (m_caveat->height() + inset));
}

} // namespace welkin
