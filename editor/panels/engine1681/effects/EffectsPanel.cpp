#include "editor/panels/engine1681/effects/EffectsPanel.h"

#include "editor/core/Session.h"
#include "editor/core/VillageSettings.h"
#include "editor/panels/engine1681/effects/DriftGroup.h"
#include "editor/panels/engine1681/effects/EffectBanner.h"
#include "editor/panels/engine1681/effects/EffectGroup.h"
#include "editor/panels/engine1681/effects/LookGroup.h"
#include "editor/panels/engine1681/effects/RigView.h"
#include "editor/panels/engine1681/village/PictureRow.h"
#include "model/engine1681/objects/VillageEdit.h"

namespace welkin {

EffectsPanel::EffectsPanel(Session& session, Playback& playback) : Pages(5) {
    using enum ambient::Object::Type;
    using Groups = std::vector<std::pair<ambient::Object::Type, QString>>;
    const auto plain = [&session, &playback](const Groups& groups) {
        return [&session, &playback, groups](Page& page) {
            for (const auto& [type, title] : groups) page.add(new EffectGroup(session, playback, type, title));
        };
    };
    addPage(tr("Grade"), [=, &session, &playback](Page& page) {
        page.add(new EffectBanner(session, playback, ColorGrade));
        plain({{Grade, tr("Grade")}, {GradeAt, tr("Limit of all grades")}, {ColorGrade, tr("How it is laid on")}})(
            page);
    });
    addPage(tr("Night"), plain({{NightShade, tr("Night")}, {Darkness, tr("Cave")}, {LightLayer, tr("Smooth light")}}));
    addPage(tr("Sway"), [=, &session, &playback](Page& page) {
        page.add(new EffectBanner(session, playback, SwayDef));
        plain({{SwayDef, tr("Prop")}, {SwayAir, tr("Air")}})(page);
        auto* rig = new Group(tr("Rig"), "rig");
        rig->add(new PictureRow(session, tr("Sprite"),
                                tr("Drop a sprite of yours on the window to see how it is cut, and to watch it sway."),
                                ambient::spritePath()));
        rig->add(new RigView(session));
        page.add(rig);
    });
    addPage(tr("Weather"), [=, this, &session, &playback](Page& page) {
        page.add(new EffectBanner(session, playback, WeatherLayer));
        connect(page.add(new LookGroup(session)), &LookGroup::tryOutAsked, this,
                [this, &session](const std::string& kind) {
                    VillageSettings::Controls controls = session.village().controls();
                    if (controls.kind == kind) return;
                    controls.kind = kind;
                    session.village().setControls(controls);
                    if (!kind.empty()) emit villageWanted();
                });
        plain({{WeatherLayer, tr("Layer")}})(page);
    });
    addPage(tr("Colours"), plain({{WeatherArt, tr("Painted weather")}, {LifeArt, tr("Painted life")}}));
    addPage(tr("Drift"), [&session, &playback](Page& page) {
        page.add(new EffectBanner(session, playback, Drift));
        page.add(new DriftGroup(session));
    });
    addPage(tr("Birds"), plain({{Birds, tr("Birds")}}));
    addPage(tr("Insects"), plain({{Butterflies, tr("Butterflies")}, {Fireflies, tr("Fireflies")}}));
    addPage(tr("Smoke"), plain({{ChimneySmoke, tr("Chimney smoke")}}));
    addPage(tr("Vignette"), plain({{DitherVignette, tr("Vignette")}, {Heartbeat, tr("Heartbeat")}}));
}

} // namespace welkin
