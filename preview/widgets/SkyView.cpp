#include "preview/widgets/SkyView.h"

#include "model/ground/Ground.h"
#include "preview/view/CameraControls.h"
#include "preview/view/SkyWarmUp.h"
#include "preview/widgets/DrawingNote.h"
#include "preview/widgets/PictureSurface.h"
#include "preview/widgets/RepaintPacer.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>

namespace welkin {
namespace {

bool isSmallStep(const Moment& from, const Moment& to) {
    const Conditions& before = from.conditions;
    const Conditions& after = to.conditions;
    return from.camera == to.camera && from.view == to.view && from.ground == to.ground &&
           std::chrono::abs(to.time - from.time) < Seconds(50) &&
           std::abs(after.visibility - before.visibility) < 0.2F * before.visibility &&
           std::abs(after.precipitation.intensity - before.precipitation.intensity) < 0.1F;
}

} // namespace

SkyView::SkyView(RenderThread& thread, QWidget* parent)
    : QWidget(parent), m_thread(thread), m_client(std::make_shared<SkyViewClient>([this](const auto& result) {
          QMetaObject::invokeMethod(
              this, [this, result] { receive(result); }, Qt::QueuedConnection);
      })),
      m_notice(new QLabel(this)), m_note(new DrawingNote(this)) {
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
    setAccessibleName(tr("Sky preview"));
    setAccessibleDescription(tr("Drag or use the arrow keys to look around. W, A, S and D move, Page Up and Page Down "
                                "rise and sink, and the wheel zooms."));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_notice, 0, 0);
    m_notice->setAlignment(Qt::AlignCenter);
    m_notice->setTextFormat(Qt::PlainText);
    m_notice->setWordWrap(true);
    m_notice->hide();
    m_resting.setSingleShot(true);
    connect(&m_resting, &QTimer::timeout, this, &SkyView::requestFrame);
    if (PictureSurface::isUsable()) {
        m_surface = new PictureSurface(this);
        m_repaints = new RepaintPacer(*m_surface);
        layout->addWidget(m_surface, 0, 0);
        m_note->raise();
    } else {
        showFailure(tr("This display offers no OpenGL."));
    }
}

SkyView::~SkyView() {
    m_client->disconnect();
    m_thread.retire(std::move(m_client));
}

void SkyView::setMoment(const Moment& moment, Pace pace, std::shared_ptr<const ground::Ground> ground) {
    if (pace == Pace::Gradual && moment == m_moment && !ground) return;
    m_ground = std::move(ground);
    m_isGradual = pace == Pace::Gradual && m_moment && isSmallStep(*m_moment, moment);
    m_moment = moment;
    if (!m_isGradual || (isSharp() && !m_resting.isActive())) requestFrame();
}

QString SkyView::failure() const {
    return m_notice->text();
}

bool SkyView::event(QEvent* event) {
    const bool handled = QWidget::event(event);
    switch (event->type()) {
    case QEvent::Show:
    case QEvent::Hide:
    case QEvent::Resize:
    case QEvent::ScreenChangeInternal: requestFrame(); break;
    default: break;
    }
    return handled;
}

void SkyView::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
}

void SkyView::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) return;
    emit cameraChanged(dragged(camera(), (event->position() - m_pointer) / std::max(height(), 1)));
    m_pointer = event->position();
}

void SkyView::wheelEvent(QWheelEvent* event) {
    const float notches = float(event->angleDelta().y()) / float(QWheelEvent::DefaultDeltasPerStep);
    emit cameraChanged(
        zoomed(camera(), notches, (event->position() - QRectF(rect()).center()) / std::max(height(), 1)));
}

void SkyView::keyPressEvent(QKeyEvent* event) {
    const auto next = steered(camera(), event->key(), event->modifiers().testFlag(Qt::ShiftModifier), m_ground.get());
    if (next && !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        emit cameraChanged(*next);
    else
        QWidget::keyPressEvent(event);
}

void SkyView::requestFrame() {
    std::optional<SkyViewClient::Request> request;
    if (m_moment && m_surface && isVisible() && !size().isEmpty())
        request = {*m_moment, size() * devicePixelRatio(), false, m_ground, m_ground ? m_ground->revision() : 0};
    if (request && m_request && m_isGradual && request->size == m_request->size) {
        if (request->moment == m_request->moment && request->groundRevision == m_request->groundRevision) return;
        request->isGradual = true;
    }
    if (request == m_request) return;
    m_resting.stop();
    m_sinceRequest.start();
    m_request = request;
    m_finish = Finish::Draft;
    // A gradual step is too small to see.
    if (!request || !request->isGradual)
        m_note->setState(request ? DrawingNote::State::OutOfDate : DrawingNote::State::Finished);
    m_repaints->expectPicture(request && !request->isGradual);
    m_client->request(request);
    m_thread.wake(m_client);
}

void SkyView::receive(const SkyViewClient::Delivery& result) {
    if (!result.failure.isEmpty()) {
        showFailure(result.failure);
        return;
    }
    m_notice->clear();
    m_notice->hide();
    m_surface->show();
    m_picture = result.picture;
    m_surface->setPicture(m_picture, sharpPartOf(result));
    m_repaints->pictureArrived();
    if (result.request == m_request) m_repaints->expectPicture(false);
    m_finish = result.request == m_request ? result.finish : Finish::Draft;
    if (m_isGradual && isSharp() && !m_resting.isActive())
        m_resting.start(std::min<int>(2 * m_sinceRequest.elapsed(), 2000));
    const bool isFinished = !m_request || isSettled() || (isSharp() && m_request->isGradual);
    m_note->setState(isFinished ? DrawingNote::State::Finished : DrawingNote::State::Rough);
    if (!isFinished && result.request != m_request) m_note->setState(DrawingNote::State::OutOfDate);
    emit frameShown();
    if (!isSettled()) return;
    if (!m_warmedUp) m_thread.wake(std::make_shared<SkyWarmUp>());
    m_warmedUp = true;
    emit settled();
}

std::optional<SharpPart> SkyView::sharpPartOf(const SkyViewClient::Delivery& result) {
    if (result.finish != Finish::Draft) {
        m_lastSharp = result;
        return std::nullopt;
    }
    std::optional<SharpPart> part = m_lastSharp ? SharpPart::of(*m_lastSharp, result.request) : std::nullopt;
    if (!part) m_lastSharp.reset();
    return part;
}

void SkyView::showFailure(const QString& reason) {
    m_notice->setText(tr("The sky cannot be drawn, but editing works as usual.\n%1").arg(reason));
    m_notice->show();
    m_note->setState(DrawingNote::State::Finished);
    if (m_surface) m_surface->hide();
}

} // namespace welkin
