#include "editor/preview/Pane.h"

#include "editor/widgets/Accessible.h"
#include "preview/PixelView.h"
#include "preview/SkyView.h"

namespace welkin {

Pane::Pane(RenderThread& thread, QWidget* parent)
    : QWidget(parent), m_sky(new SkyView(thread, this)), m_village(new PixelView(thread)) {
    setAccessibleRole(*m_sky, QAccessible::Canvas);
    setAccessibleRole(*m_village, QAccessible::Canvas);
    m_village->setParent(this);
    m_village->hide();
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
}

} // namespace welkin
