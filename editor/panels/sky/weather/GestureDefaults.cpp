#include "editor/panels/sky/weather/GestureDefaults.h"

namespace welkin::gesture_defaults {
namespace {

/// Chosen by eye: sheets cover the sky, fields of cloudlets most of it, and heaps and wisps are scattered.
Fraction usualCover(Genus genus) {
    switch (genus) {
    case Genus::Stratus:
    case Genus::Nimbostratus:
    case Genus::Altostratus:
    case Genus::Cirrostratus: return 1;
    case Genus::Stratocumulus: return 6.F / 8;
    case Genus::Altocumulus:
    case Genus::Cumulonimbus: return 5.F / 8;
    case Genus::Cirrocumulus: return 4.F / 8;
    case Genus::Cumulus:
    case Genus::ToweringCumulus:
    case Genus::Cirrus: break;
    }
    return 3.F / 8;
}

} // namespace

CloudLayer newLayer(Genus genus) {
    return typicalLayer(genus, usualCover(genus));
}

CloudLayer turnedInto(const CloudLayer& layer, Genus genus) {
    CloudLayer turned = withGenus(layer, genus);
    if (genus != layer.genus) turned.coverage = usualCover(genus);
    return turned;
}

CloudLayer newLayerAt(Metres base) {
    const Genus genus = base < 500    ? Genus::Stratus
                        : base < 2500 ? Genus::Cumulus
                        : base < 6000 ? Genus::Altocumulus
                                      : Genus::Cirrus;
    return withBase(newLayer(genus), base);
}

void set(Conditions& conditions, Field field, float value) {
    setValue(conditions, field, value);
    Precipitation& falling = conditions.precipitation;
    if (field == Field::PrecipitationKind && falling.kind != PrecipitationKind::None && falling.intensity == 0)
        falling.intensity = 0.5F;
    if (field == Field::PrecipitationIntensity && falling.kind == PrecipitationKind::None && value > 0)
        falling.kind = PrecipitationKind::Auto;
}

} // namespace welkin::gesture_defaults
