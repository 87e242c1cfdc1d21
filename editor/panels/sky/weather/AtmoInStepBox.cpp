#include "editor/panels/sky/weather/AtmoInStepBox.h"

#include "editor/core/Session.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "model/maszyna/AtmoInStep.h"

namespace welkin {

AtmoInStepBox::AtmoInStepBox(Session& session, QWidget* parent)
    : QCheckBox(tr("Keep atmo in step"), parent), m_session(session) {
    setAccessibleName(text());
    setToolTip(plainTip(
        tr("Builds of the game without weather sections go by 'atmo' alone. While this is ticked, each "
           "edit also writes the nearest overcast and fog range there. A comment in the file keeps the choice.")));
    connect(this, &QCheckBox::clicked, this, [this](bool keep) {
        m_session.editSky(text(), [=](scenery::Scenery& scenery) { return scenery::keepAtmoInStep(scenery, keep); });
    });
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    refresh();
}

void AtmoInStepBox::refresh() {
    const auto* scenery = dynamic_cast<const scenery::Scenery*>(&m_session.document());
    const bool applies = scenery && scenery->contents().sectionCount > 0;
    // Showing it would shift the panel under the hand whose drag has just added a section.
    if (!m_session.isDragging()) setHidden(!applies);
    setChecked(applies && scenery::keepsAtmoInStep(*scenery));
}

} // namespace welkin
