#include "preview/ground/DistanceMarkers.h"
#include "preview/sky/Viewpoints.h"
#include "tests/preview/Radiance.h"

namespace welkin {
namespace {

class Visibility : public RadianceTest {
protected:
    float contrastOf(const DistanceMarker& marker, Moment moment) {
        const float horizon = shoot(moment, {marker.azimuth, 0}, 4).middle().g;
        moment.view.distanceMarkers = true;
        return 1 - shoot(moment, {marker.azimuth, 0}, 4).middle().g / horizon;
    }
};

TEST_F(Visibility, ABlackTargetKeepsFivePercentContrastAtTheStatedDistance) {
    for (const DistanceMarker& marker : distanceMarkers) {
        Moment moment = noonWith({});
        moment.conditions.visibility = marker.distance;
        EXPECT_NEAR(contrastOf(marker, moment), 0.05, 0.005) << marker.distance;
    }
}

TEST_F(Visibility, AtHalfTheDistanceItKeepsTheRootOfThat) {
    for (const DistanceMarker& marker : distanceMarkers) {
        Moment moment = noonWith({});
        moment.conditions.visibility = 2 * marker.distance;
        EXPECT_NEAR(contrastOf(marker, moment), 0.224, 0.01) << marker.distance;
    }
}

TEST_F(Visibility, IncludesThePrecipitation) {
    for (const DistanceMarker& marker : distanceMarkers) {
        Moment moment = noonWith({layerOf(Genus::Nimbostratus, 8)});
        moment.conditions.precipitation = {PrecipitationKind::Rain, 0.8F};
        moment.conditions.visibility = marker.distance;
        EXPECT_NEAR(contrastOf(marker, moment), 0.05, 0.005) << marker.distance;
    }
}

TEST_F(Visibility, GroundFogHasItsOwn) {
    for (const DistanceMarker& marker : std::span(distanceMarkers).first(4)) {
        Moment moment = noonWith({});
        moment.conditions.groundFog = {120, marker.distance};
        moment.conditions.fogNoise = 0;
        EXPECT_NEAR(contrastOf(marker, moment), 0.05, 0.005) << marker.distance;
    }
}

TEST_F(Visibility, ShallowFogFillsTheValleyAndSparesTheHills) {
    Moment clear = noonWith({});
    clear.conditions.fogNoise = 0;
    Moment foggy = clear;
    foggy.conditions.groundFog = {2, 100};
    const auto brightening = [&](glm::vec3 over) {
        clear.camera.position = foggy.camera.position = over;
        return shoot(foggy, nadir, 20).mean().g / shoot(clear, nadir, 20).mean().g;
    };
    EXPECT_GT(brightening(cameraAt(Viewpoint::Valley, {}).position + glm::dvec3(0, 100, 0)), 2);
    EXPECT_FLOAT_EQ(brightening(cameraAt(Viewpoint::Hilltop, {}).position), 1);
}

TEST_F(Visibility, PatchyFogVariesAsItDrifts) {
    const auto spreadOfContrast = [&](Fraction noise) {
        Moment moment = noonWith({});
        moment.conditions.groundFog = {120, 200};
        moment.conditions.fogNoise = noise;
        std::vector<float> contrasts;
        for (; contrasts.size() < 5; moment.cloudDrift.y += 1500)
            contrasts.push_back(contrastOf(distanceMarkers[0], moment));
        return std::ranges::max(contrasts) - std::ranges::min(contrasts);
    };
    EXPECT_LT(spreadOfContrast(0), 0.001);
    EXPECT_GT(spreadOfContrast(0.8F), 0.1);
}

} // namespace
} // namespace welkin
