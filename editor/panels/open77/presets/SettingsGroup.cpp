#include "editor/panels/open77/presets/SettingsGroup.h"

#include "editor/core/Session.h"
#include "editor/panels/open77/presets/ProtocolGroup.h"
#include "editor/panels/options/OptionForm.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "model/open77/presets/AuthorityOptions.h"
#include "model/open77/presets/Costs.h"
#include "model/open77/presets/PresetEdit.h"

namespace welkin {

SettingsGroup::SettingsGroup(Session& session)
    : Group(tr("World")), m_session(session), m_world(add(new OptionForm(session))), m_cost(add(hintLabel())),
      m_timing(new OptionForm(session)) {
    m_cost->setAccessibleName(tr("Cost of the rate"));
    m_cost->setContentsMargins(0, 4, 0, 10);
    add(new Group(tr("Keeping in step")))->add(m_timing);
    add(new ProtocolGroup(session));
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    refresh();
}

void SettingsGroup::refresh() {
    authority::Config config = presets::configOf(m_session.contents());
    const TreePath path = presets::settingsPath(m_session.document());
    Options world = presets::worldOptionsOf(config);
    Options timing = presets::timingOptionsOf(config);
    // The real resource has no defaults to fall back on.
    for (Options* options : {&world, &timing})
        for (Option& each : *options) each.isRequired = presets::isGameConfig(m_session.contents());
    m_world->display(world, path);
    m_timing->display(timing, path);
    const auto jumps = authority::jumpInterval(config);
    m_cost->setText(
        jumps ? tr("The game's own clock runs at rate 8, so this makes every player's world jump in time every %1 s.")
                    .arg(locale().toString(jumps->count()))
              : tr("At rate 8 the server keeps pace with the game's own clock, and no player's world has to jump."));
    setRole(*m_cost, jumps ? "warning" : "hint");
}

} // namespace welkin
