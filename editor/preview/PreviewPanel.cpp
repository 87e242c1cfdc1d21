#include "editor/preview/PreviewPanel.h"

#include "editor/preview/TimeBar.h"
#include "editor/session/Session.h"
#include "editor/session/Timeline.h"
#include "editor/widgets/Plain.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Toast.h"
#include "model/checks/Messages.h"
#include "preview/CameraBookmarks.h"
#include "preview/PixelView.h"
#include "preview/SkyView.h"

#include <QBoxLayout>

namespace welkin {

PreviewPanel::PreviewPanel(Session& session, Timeline& timeline, RenderThread& renderThread)
    : m_timeline(timeline), m_view(new SkyView(renderThread)), m_village(new PixelView(renderThread)),
      m_timeBar(new TimeBar(session, timeline)) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(makeViewBar());
    rows->addWidget(m_view, 1);
    rows->addWidget(m_village, 1);
    rows->addWidget(m_timeBar);
    m_village->hide();
    m_toast = new Toast(this);
    setFocusProxy(m_view);

    auto* play = new QAction(tr("&Play or Pause"), this);
    play->setShortcut(Qt::Key_F5);
    m_viewActions << play;
    connect(play, &QAction::triggered, m_timeBar, &TimeBar::togglePlay);
    connect(m_view, &SkyView::cameraChanged, &timeline, &Timeline::setCamera);
    connect(&timeline, &Timeline::changed, this, &PreviewPanel::feedView);
    connect(&session, &Session::replaced, this,
            [this, &session] { m_showVillage->setChecked(!session.document().hasSky()); });
    connect(&session, &Session::remarked, this, [this, &session](const Diagnostic& remark) {
        say(messageOf(remark), severityOf(remark.code));
        if (remark.code == Code::TextIsBroken || remark.code == Code::ClockIsCurrent)
            emit session.pointedAt(remark.span);
    });
    feedView();
}

void PreviewPanel::feedView() {
    if (m_showVillage->isChecked())
        m_village->setMoment(m_timeline.pixelMoment());
    else
        m_view->setMoment(m_timeline.moment());
}

void PreviewPanel::say(const QString& message, Severity severity) {
    m_toast->say(message, severity);
}

QWidget* PreviewPanel::makeViewBar() {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 3, 8, 3);
    row->setSpacing(2);
    const auto addButton = [&](const QString& name, const QString& tip, const QString& icon = {}) {
        auto* action = new QAction(name, this);
        action->setToolTip(plainTip(tip));
        action->setCheckable(!icon.isEmpty());
        if (action->isCheckable()) action->setIcon(theme::icon(icon, theme::dim));
        action->setIconVisibleInMenu(false);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(icon.isEmpty() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
        button->setProperty("role", QStringLiteral("choice"));
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        m_viewActions << action;
        return action;
    };

    const QString moving =
        tr("Drag the picture to look around. The wheel zooms, W A S D move, and Page Up and Page Down rise and sink.");
    const std::array viewpoints{
        std::pair(Viewpoint::Trackside, tr("Trackside")), std::pair(Viewpoint::Hilltop, tr("Hilltop")),
        std::pair(Viewpoint::Valley, tr("Valley")), std::pair(Viewpoint::AboveClouds, tr("Above the clouds"))};
    for (const auto& [viewpoint, name] : viewpoints) {
        QAction* action = addButton(name, moving);
        action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(viewpoint)));
        connect(action, &QAction::triggered, this, [this, from = viewpoint] {
            m_showVillage->setChecked(false);
            m_timeline.setCamera(cameraAt(from, m_timeline.moment().conditions));
        });
    }
    row->addStretch();
    m_showVillage = addButton(
        tr("Village"), tr("Show this weather in a pixel-art village, where the arrow keys walk the hero."), "village");
    connect(m_showVillage, &QAction::toggled, this, [this](bool village) {
        feedView();
        m_view->setVisible(!village);
        m_village->setVisible(village);
    });
    connect(addButton(tr("Distance markers"), tr("Dark boards at known distances show what a visibility means."),
                      "markers"),
            &QAction::toggled, this, [this](bool shown) { m_timeline.setViewOptions({.distanceMarkers = shown}); });
    connect(addButton(tr("As the game reads it"),
                      tr("Show the weather that the game makes of this text, where that is not what was meant."),
                      "game"),
            &QAction::toggled, this,
            [this](bool asGame) { m_timeline.setReading(asGame ? Reading::AsGame : Reading::Meant); });
    return bar;
}

} // namespace welkin
