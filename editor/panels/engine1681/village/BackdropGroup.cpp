#include "editor/panels/engine1681/village/BackdropGroup.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/core/VillageSettings.h"
#include "editor/panels/engine1681/village/PictureRow.h"
#include "editor/panels/options/OptionForm.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "model/engine1681/objects/EffectOptions.h"
#include "model/engine1681/objects/VillageEdit.h"

#include <QCheckBox>

namespace welkin {
namespace {

/// The file's, or else what the picture has.
ambient::ViewSize viewSizeOf(const Session& session, const Playback& playback) {
    ambient::ViewSize view = session.village().art().at(playback.shownPlace()).view.value_or(ambient::ViewSize());
    Diagnostics unheard;
    if (const Literal* written = session.document().valueAt(ambient::viewSizePath()))
        readOptions(*written, optionsOf(view), Strictness::Warnings, unheard);
    return view;
}

} // namespace

BackdropGroup::BackdropGroup(Session& session, const Playback& playback)
    : Group(tr("Your own backdrop"), "backdrop"), m_session(session), m_playback(playback),
      m_own(new PictureRow(session, tr("Backdrop"),
                           tr("A picture of this place, or its whole map, to take the village's place. It can be "
                              "dropped on the window too."),
                           ambient::backdropPath())),
      m_shared(new PictureRow(session, tr("Other places"), tr("The backdrop of each place that has none of its own."),
                              ambient::backdropPath())),
      m_smooth(new QCheckBox(tr("Smooth art"))),
      m_view(
          new OptionForm(session,
                         [this](Document& document, const TreePath& view, std::string_view key, const Literal& value) {
                             if (value.kind == Literal::Kind::Null)
                                 return resetOption(document, view.parent(), view.lastStep().key);
                             return ambient::setViewSide(document, viewSizeOf(m_session, m_playback), key, value);
                         })),
      m_mapHint(hintLabel(tr("The camera follows the hero. Drag the picture to pan, turn the wheel to zoom, and "
                             "double-click to put the hero there."))) {
    for (QWidget* each : std::initializer_list<QWidget*>{m_own, m_shared, m_smooth, m_view, m_mapHint}) add(each);
    m_smooth->setToolTip(plainTip(tr("Smooth art is scaled freely, to fill the view. Pixel art gets a whole zoom.")));
    connect(m_smooth, &QCheckBox::clicked, this, [this](bool smooth) {
        m_session.edit(tr("Smooth art"),
                       [&](Document& document) { return ambient::setSmoothArt(document, shownBackdrop(), smooth); });
    });
    InSight::refresh(this, [this] { refresh(); })
        .after(&session, &Session::changed)
        .after(&session.village(), &VillageSettings::changed)
        .after(&playback, &Playback::placeChanged);
    refresh();
}

TreePath BackdropGroup::shownBackdrop() const {
    const TreePath own = ambient::backdropPath(m_playback.shownPlace());
    return m_session.document().valueAt(own) ? own : ambient::backdropPath();
}

void BackdropGroup::refresh() {
    const std::string place = m_playback.shownPlace();
    const ambient::UserArt& art = m_session.village().art().at(place);
    m_own->setPicturePath(ambient::backdropPath(place));
    m_shared->setHidden(place.empty());
    m_smooth->setChecked(art.smooth);
    m_smooth->setEnabled(art.backdrop.pixels != nullptr);
    m_mapHint->setVisible(art.view.has_value());
    ambient::ViewSize view = viewSizeOf(m_session, m_playback);
    m_view->display(art.backdrop.pixels ? optionsOf(view) : Options(), ambient::viewSizePath());
}

} // namespace welkin
