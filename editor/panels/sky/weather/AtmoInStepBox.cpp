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
        m_session.edit(text(), [=](Document& document) { return scenery::keepAtmoInStep(document, keep); });
    });
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    refresh();
}

void AtmoInStepBox::refresh() {
    const scenery::AtmoInStep& step = scenery::atmoInStepOf(m_session.contents());
    setHidden(!step.isPossible);
    setChecked(step.isKept);
}

} // namespace welkin
