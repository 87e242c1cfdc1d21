#include "tests/preview/Radiance.h"

namespace welkin {
namespace {

class Gloom : public RadianceTest {
protected:
    /// Exposed, looking that high.
    float brightnessOf(const Moment& moment, double altitude) { return shoot(moment, {90, altitude}, 30).mean().g; }
};

TEST_F(Gloom, LayersAtOneHeightLookLikeOneLayerOfTheirJointDensity) {
    CloudLayer deck{Genus::Stratus, 1, 500, 900, 1};
    const Moment four = noonWith(std::vector(4, deck));
    deck.density = 4;
    const Moment one = noonWith({deck});
    EXPECT_GT(shoot(four, zenith, 60).mean().a, 0.98F);
    for (const double altitude : {45., -30.}) {
        const float ratio = brightnessOf(four, altitude) / brightnessOf(one, altitude);
        EXPECT_GT(ratio, 0.6F) << altitude;
        EXPECT_LT(ratio, 1.6F) << altitude;
    }
}

TEST_F(Gloom, UnderTheDensestCloudsNoonIsFarBrighterThanMidnightAndTheSkyLightsTheGround) {
    for (const Genus genus : {Genus::Cumulonimbus, Genus::Nimbostratus, Genus::Stratus}) {
        for (const std::size_t layers : {1, 4}) {
            SCOPED_TRACE(testing::Message() << layers << " of genus " << static_cast<int>(genus));
            const Moment noon = noonWith(std::vector(layers, CloudLayer{genus, 1, 400, 15000, 4}));
            Moment midnight = noon;
            midnight.time += std::chrono::hours(12);
            const float sky = brightnessOf(noon, 45);
            EXPECT_GT(sky, 3 * brightnessOf(midnight, 45));
            EXPECT_GT(sky, brightnessOf(noon, -30));
            EXPECT_LT(sky, 25 * brightnessOf(noon, -30));
        }
    }
}

} // namespace
} // namespace welkin
