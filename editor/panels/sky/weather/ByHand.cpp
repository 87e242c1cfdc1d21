#include "editor/panels/sky/weather/ByHand.h"

namespace welkin::by_hand {

CloudLayer newLayer(Genus genus) {
    const bool isSheet = genus == Genus::Stratus || genus == Genus::Nimbostratus || genus == Genus::Altostratus ||
                         genus == Genus::Cirrostratus;
    return typicalLayer(genus, isSheet ? 1 : 0.375F);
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

} // namespace welkin::by_hand
