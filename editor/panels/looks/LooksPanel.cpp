#include "editor/panels/looks/LooksPanel.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/panels/looks/LookGallery.h"
#include "editor/panels/looks/OwnLookCommands.h"
#include "editor/panels/looks/WeatherCommands.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/InputGuard.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/open77/presets/Presets.h"

#include <QAction>
#include <QBoxLayout>

namespace welkin {

LooksPanel::LooksPanel(Session& session, Playback& playback, RenderThread& thread)
    : m_session(session), m_playback(playback), m_gallery(new LookGallery(thread)) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addLayout(makeButtons());
    rows->addWidget(m_gallery, 1);
    setFocusProxy(m_gallery);

    connect(m_gallery, &LookGallery::picked, this, &LooksPanel::use);
    connect(m_gallery, &LookGallery::pointedAt, this, &LooksPanel::preview);
    connect(m_gallery, &LookGallery::pointedAway, this, &LooksPanel::endPreview);
    connect(m_gallery, &LookGallery::reloaded, this, &LooksPanel::refresh);
    // A preview would hide what an edit or an undo has done.
    connect(&session, &Session::changed, this, &LooksPanel::endPreview);
    InSight::follow(this, [this](bool inSight) {
        if (inSight)
            m_gallery->reload();
        else
            endPreview();
    });
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    refresh();
}

QLayout* LooksPanel::makeButtons() {
    auto* save = new QPushButton(theme::icon("add"), tr("Save as a look…"));
    save->setToolTip(plainTip(tr("Keep the weather that you are editing among your looks, for any file.")));
    connect(save, &QPushButton::clicked, this, &LooksPanel::saveAsLook);
    QToolButton* add = iconButton("folder", tr("Add a look from a file…"));
    connect(add, &QToolButton::clicked, &m_gallery->ownLooks(), &OwnLookCommands::chooseAndAdd);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(12, 6, 12, 2);
    row->setSpacing(4);
    row->addWidget(save);
    row->addWidget(add);
    row->addStretch();
    const auto addCommand = [&](const char* icon, const QString& name, QKeySequence::StandardKey keys,
                                const QString& tip) {
        QAction* action = addAction(theme::icon(icon), name);
        action->setShortcut(keys);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setIconVisibleInMenu(false);
        action->setToolTip(plainTip(tip));
        connect(&m_session, &Session::changed, action,
                [this, action] { action->setEnabled(m_session.contents().hasSky); });
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        return action;
    };
    const QAction* copy = addCommand("copy", tr("Copy the &Weather"), QKeySequence::Copy,
                                     tr("Copy the whole weather, for another key, preset or file."));
    connect(copy, &QAction::triggered, this, [this] {
        finishTyping();
        WeatherCommands::copy(m_session);
        emit copied();
    });
    const QAction* paste = addCommand("paste", tr("&Paste a Weather"), QKeySequence::Paste,
                                      tr("Replace the whole weather with a copied one, a weather section or a METAR."));
    connect(paste, &QAction::triggered, this, [this] {
        finishTyping();
        WeatherCommands::paste(m_session);
    });
    return row;
}

void LooksPanel::saveAsLook() {
    finishTyping();
    const Moment shown = m_playback.moment();
    m_gallery->ownLooks().save(
        {.time = shown.time, .place = shown.place, .conditions = WeatherCommands::edited(m_session)});
}

void LooksPanel::use(const Look& look) {
    endPreview();
    WeatherCommands::replace(m_session, tr("Look: %1").arg(look.title), look.weather());
}

void LooksPanel::preview(const Look& look) {
    m_isPreviewing = true;
    m_playback.setPreviewed(WeatherCommands::replaced(m_session, look.weather()));
}

void LooksPanel::endPreview() {
    // Another panel may be previewing something of its own.
    if (!m_isPreviewing) return;
    m_isPreviewing = false;
    m_playback.setPreviewed(std::nullopt);
}

void LooksPanel::refresh() {
    m_gallery->offerHazeColours(presets::shownPresetOf(m_session.contents()).has_value());
    m_gallery->markInUse(WeatherCommands::edited(m_session));
}

bool LooksPanel::event(QEvent* event) {
    // The user may have put a look into the folder meanwhile.
    if (event->type() == QEvent::WindowActivate && isShowing(*this)) m_gallery->reload();
    return QWidget::event(event);
}

} // namespace welkin
