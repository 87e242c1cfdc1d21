#include "editor/shell/previewarea/GroundProgress.h"

#include "editor/core/GroundLoading.h"
#include "editor/widgets/Theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>

namespace welkin {

GroundProgress::GroundProgress(GroundLoading& loading, QWidget* picture)
    : QWidget(picture), m_loading(loading), m_label(new QLabel), m_bar(new QProgressBar), m_button(new QPushButton) {
    setAccessibleName(tr("Loading the ground"));
    m_bar->setAccessibleName(accessibleName());
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(120, 6);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 5, 6, 5);
    row->setSpacing(10);
    row->setSizeConstraint(QLayout::SetFixedSize);
    row->addWidget(m_label);
    row->addWidget(m_bar);
    row->addWidget(m_button);
    hide();

    // A small ground is there before anyone could read this.
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(400));
    connect(&m_delay, &QTimer::timeout, this, &QWidget::show);
    connect(m_button, &QPushButton::clicked, this, [this] {
        if (m_loading.status() == GroundLoading::Status::Loading)
            m_loading.cancel();
        else
            m_loading.resume();
    });
    connect(&loading, &GroundLoading::changed, this, &GroundProgress::refresh);
    connect(&loading, &GroundLoading::progressed, this, &GroundProgress::refresh);
    picture->installEventFilter(this);
    refresh();
}

void GroundProgress::refresh() {
    const GroundLoading::Status status = m_loading.status();
    const bool isLoading = status == GroundLoading::Status::Loading;
    m_label->setText(isLoading ? tr("Loading the ground") : tr("Loading has stopped"));
    m_button->setText(isLoading ? tr("Cancel") : tr("Load the ground"));
    m_bar->setVisible(isLoading);
    m_bar->setValue(qRound(100 * m_loading.progress()));
    if (!isLoading) {
        m_delay.stop();
        setVisible(status == GroundLoading::Status::Stopped);
    } else if (isHidden() && !m_delay.isActive()) {
        m_delay.start();
    }
    place();
}

void GroundProgress::place() {
    // Messages come at the top, and what is said about the picture on the left.
    constexpr int inset = 8;
    adjustSize();
    move(parentWidget()->width() - width() - inset, parentWidget()->height() - height() - inset);
}

bool GroundProgress::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) place();
    return false;
}

void GroundProgress::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::field);
    painter.drawRoundedRect(rect(), 8, 8);
}

} // namespace welkin
