#include "editor/shell/previewarea/PaneLayout.h"

#include "editor/panels/qa/compare/WipeHandle.h"
#include "editor/shell/previewarea/Pane.h"
#include "editor/shell/previewarea/Pill.h"
#include "editor/widgets/Theme.h"
#include "preview/widgets/SkyView.h"

#include <QPainter>
#include <QPushButton>

namespace welkin {

PaneLayout::PaneLayout(RenderThread& thread)
    : m_thread(thread), m_main(new Pane(thread, this)), m_wipe(new WipeHandle(this)),
      m_mainName(new Pill(tr("Right picture"), this)), m_otherName(new Pill(tr("Left picture"), this)),
      m_source(new Pill(tr("What is shown"), this)), m_leave(new QPushButton(tr("Back to the file"), this)),
      m_useWeather(new QPushButton(tr("Use this weather"), this)) {
    setFocusProxy(m_main);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_leave->setToolTip(tr("Leave this saved Moment, and show the open file again"));
    connect(m_leave, &QPushButton::clicked, this, &PaneLayout::leaveClicked);
    m_useWeather->setToolTip(tr("Replace the weather that you are editing with that of this saved Moment"));
    connect(m_useWeather, &QPushButton::clicked, this, &PaneLayout::useWeatherClicked);
    connect(m_wipe, &WipeHandle::moved, this, &PaneLayout::placeAll);
    placeAll();
}

Pane& PaneLayout::otherPane() {
    if (m_other) return *m_other;
    m_other = new Pane(m_thread, this);
    m_other->lower();
    emit otherPaneMade(*m_other);
    return *m_other;
}

void PaneLayout::arrange(Arrangement arrangement, const QString& otherName, const QString& mainName) {
    if (arrangement == m_arrangement && otherName == m_otherName->text() && mainName == m_mainName->text()) return;
    m_arrangement = arrangement;
    m_otherName->display(otherName);
    m_mainName->display(mainName);
    placeAll();
}

void PaneLayout::setFrame(std::optional<QSize> pixels) {
    if (pixels == m_frame) return;
    m_frame = pixels;
    placeAll();
}

void PaneLayout::setTakesWeather(bool takesWeather) {
    m_useWeather->setEnabled(takesWeather);
}

void PaneLayout::setSource(const QString& text, QColor colour) {
    const bool moves = text != m_source->text();
    m_source->display(text, colour);
    if (moves) placeAll();
}

QSize PaneLayout::pictureSize() const {
    return m_main->sky().size() * devicePixelRatio();
}

void PaneLayout::resizeEvent(QResizeEvent* /*event*/) {
    placeAll();
}

void PaneLayout::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), theme::field);
}

void PaneLayout::placeAll() {
    constexpr int inset = 8;
    const bool compares = m_arrangement != Arrangement::Alone;
    if (m_arrangement == Arrangement::Wipe) {
        const int edge = qRound(width() * m_wipe->share());
        otherPane().place(rect(), {0, 0, edge, height()});
        m_main->place(rect(), {edge, 0, width() - edge, height()});
        m_wipe->setGeometry(edge - WipeHandle::breadth / 2, 0, WipeHandle::breadth, height());
    } else if (compares) {
        const QRect left(0, 0, width() / 2 - 1, height());
        const QRect right = left.translated(width() - left.width(), 0);
        otherPane().place(left, left);
        m_main->place(right, right);
    } else {
        QSize wanted = m_frame ? *m_frame / devicePixelRatio() : size();
        if (wanted.boundedTo(size()) != wanted) wanted.scale(size(), Qt::KeepAspectRatio);
        const QRect picture(QPoint(width() - wanted.width(), height() - wanted.height()) / 2, wanted);
        m_main->place(picture, picture);
    }
    if (m_other) m_other->setVisible(compares);
    m_wipe->setVisible(m_arrangement == Arrangement::Wipe);
    m_leave->setVisible(m_frame.has_value());
    m_useWeather->setVisible(m_frame.has_value());
    for (Pill* name : {m_otherName, m_mainName}) {
        name->setVisible(compares);
        name->resize(name->sizeHint().boundedTo({width() / 2 - 2 * inset, height()}));
    }
    const int seam = m_main->x();
    m_otherName->move(seam - inset - m_otherName->width(), inset);
    m_mainName->move(seam + inset, inset);
    m_source->resize(m_source->sizeHint().boundedTo({width() * 2 / 3, height()}));
    m_source->move(inset, height() - inset - m_source->height());
    m_leave->adjustSize();
    m_leave->move(m_source->geometry().right() + inset, m_source->geometry().center().y() - m_leave->height() / 2 + 1);
    m_useWeather->adjustSize();
    m_useWeather->move(width() - inset - m_useWeather->width(), inset);
}

} // namespace welkin
