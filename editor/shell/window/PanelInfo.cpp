#include "editor/shell/window/PanelInfo.h"

#include "editor/core/OpenDocument.h"
#include "model/engine1681/objects/AmbientObject.h"
#include "model/ground/GroundSource.h"
#include "model/maszyna/keys/KeyEdit.h"
#include "model/open77/presets/Presets.h"

namespace welkin {

Situation Situation::of(Workspace workspace, const OpenDocument& open) {
    using Type = ambient::Object::Type;
    const Document& document = *open.document;
    const DocumentContents& contents = open.contents();
    return {.design = workspace == Workspace::Design,
            .qa = workspace == Workspace::Qa,
            .live = workspace == Workspace::Live,
            .file = workspace != Workspace::Live || !open.isStandIn(),
            .sky = contents.hasSky,
            .keys = scenery::takesKeys(document),
            .route = ground::sourceOf(contents) != nullptr,
            .presets = presets::isAboutPresets(contents),
            .presetLooks = !presets::looksOf(contents).empty(),
            .presetShown = presets::shownPresetOf(contents).has_value(),
            .clock = pickObject(ambient::objectsOf(contents), Type::DayClock).has_value(),
            .table = pickObject(ambient::objectsOf(contents), Type::WeatherTable).has_value(),
            .ambienceOnly = document.format().topics == std::vector{ContentKind::Ambience},
            .objects = !ambient::objectsOf(contents).empty(),
            .village = document.welkinJson().member("village") != nullptr};
}

} // namespace welkin
