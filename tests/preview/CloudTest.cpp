
#include "tests/preview/CloudOutlines.h"
#include "tests/preview/Radiance.h"

#include <ranges>

namespace welkin {
namespace {

class Clouds : public RadianceTest {};

class EachGenus : public Clouds, public testing::WithParamInterface<std::size_t> {};

TEST_P(EachGenus, CoversTheStatedOktasWhateverTheSeedAndDrift) {
    const Genus genus = genera[GetParam()].genus;
    const float hidingOpacity = lookOf(genus).form == CloudForm::Sheet ? 0.05F : 0.5F; // ice is a veil
    for (const float oktas : {1.F, 3.F, 6.F}) {
        Moment moment = noonWith({layerOf(genus, oktas)});
        moment.conditions.seed = std::uint32_t(oktas);
        moment.cloudDrift = glm::dvec2(1.3e9, -4e8) * double(oktas);
        EXPECT_NEAR(oktasSeen(moment, hidingOpacity), oktas, 0.5) << oktas;
    }
    constexpr float overTheHills = 0.25F; // which poke into low cloud
    EXPECT_EQ(oktasSeen(noonWith({layerOf(genus, 8)}), hidingOpacity, overTheHills), 8);
    EXPECT_EQ(shoot(noonWith({layerOf(genus, 0)}), zenith, 120).mean().a, 0);
}

TEST_P(EachGenus, GrowsSteadilyWithItsCover) {
    float before = 0;
    for (int halves = 1; halves <= 16; ++halves) {
        const float opacity = shoot(noonWith({layerOf(genera[GetParam()].genus, halves / 2.F)}), {0, 35}, 120).mean().a;
        EXPECT_GE(opacity, before - 0.002F) << halves;
        before = opacity;
    }
    EXPECT_GT(before, 0.1);
}

INSTANTIATE_TEST_SUITE_P(Clouds, EachGenus, testing::Range(std::size_t(0), genera.size()),
                         [](const auto& info) { return std::string(genera[info.param].name); });

TEST_F(Clouds, NoneLiesBelowItsBaseOrAboveItsTop) {
    for (const GenusTraits& each : genera) {
        Moment moment = noonWith({layerOf(each.genus, 8)});
        const auto opacityFrom = [&](Metres altitude, Bearing look) {
            moment.camera.position.y = altitude;
            return shoot(moment, look, 100).mean().a;
        };
        // What hangs under a storm is rain.
        if (each.genus != Genus::Cumulonimbus) {
            EXPECT_EQ(opacityFrom(each.base - 1, nadir), 0) << each.name;
        }
        EXPECT_EQ(opacityFrom(each.base + each.depth + 1, zenith), 0) << each.name;
        EXPECT_GT(opacityFrom(each.base + each.depth + 1, nadir), 0.05) << each.name;
    }
}

TEST_F(Clouds, CumulusHasTheOutlinesAndSizesOfRealCumulus) {
    Moment moment = noonWith({layerOf(Genus::Cumulus, 3)});
    moment.camera.position.y = 21000;
    std::vector<CloudOutline> outlines;
    for (moment.conditions.seed = 0; moment.conditions.seed < 3; ++moment.conditions.seed)
        std::ranges::copy(outlinesIn(shoot(moment, nadir, 70, 640).image), std::back_inserter(outlines));
    EXPECT_NEAR(fractalDimensionOf(outlines), 1.35, 0.13); // Lovejoy, 1982
    EXPECT_NEAR(sizeExponentOf(outlines), -1.7, 0.25);     // Neggers and others, 2003
}

TEST_F(Clouds, ShadowsLieWhereTheSunProjectsThem) {
    constexpr Metres height = 1000;
    Moment moment = noonWith({});
    moment.conditions.visibility = 200000;
    moment.time += std::chrono::hours(2);
    moment.camera.position.y = 700;
    const RadianceShot sunlit = shoot(moment, nadir, 80, 48);
    moment.conditions.clouds = {{Genus::Stratocumulus, 0.5F, height - 80, height + 80, 4}};
    const RadianceShot shaded = shoot(moment, nadir, 80, 48);
    moment.camera.position.y = 2;
    const RadianceShot overhead = shoot(moment, zenith, 120, 96);

    const Bearing sun = ephemerisAt(moment.time, moment.place).sun;
    const auto mismatchAt = [&](Metres offset) {
        double sum = 0;
        shaded.forEach([&](glm::vec3 ray, glm::vec4 texel) {
            glm::vec3 cloud = ray * (700 / -ray.y) + glm::vec3(Bearing{sun.azimuth, 0}.direction()) * offset;
            cloud.y = height;
            sum += std::pow(texel.r / sunlit.towards(ray).r - (1 - 0.7 * overhead.towards(cloud).a), 2);
        });
        return sum;
    };
    const auto offsets = std::views::iota(0, 60) | std::views::transform([](int step) { return 20.F * step; });
    EXPECT_NEAR(std::ranges::min(offsets, {}, mismatchAt), height / std::tan(glm::radians(sun.altitude)), 50);
}

TEST_F(Clouds, RainHangsInCurtainsUnderStormsOnly) {
    // A ray that dips from the base meets no cloud, so whatever hides it is rain.
    const auto rainAround = [&](Genus genus, Fraction intensity) {
        Moment moment = noonWith({layerOf(genus, 5)});
        moment.conditions.visibility = 200000;
        moment.conditions.precipitation = {PrecipitationKind::Rain, intensity};
        moment.camera.position.y = traits(genus).base + 1;
        std::vector<float> opacities;
        for (int azimuth = 0; azimuth < 360; azimuth += 20)
            opacities.push_back(shoot(moment, {double(azimuth), -1}, 2, 9).middle().a);
        std::ranges::sort(opacities);
        return opacities;
    };
    const std::vector heavy = rainAround(Genus::Cumulonimbus, 1);
    EXPECT_GT(heavy.back(), 0.5);
    EXPECT_LT(heavy.front(), heavy.back() / 2);
    EXPECT_GT(heavy[heavy.size() / 2], rainAround(Genus::Cumulonimbus, 0)[heavy.size() / 2] + 0.1);
    EXPECT_EQ(rainAround(Genus::ToweringCumulus, 1).back(), 0);
}

TEST_F(Clouds, AHigherLayerShadesALowerOneWhichHidesIt) {
    const CloudLayer low = layerOf(Genus::Stratocumulus, 8);
    const float alone = shoot(noonWith({low}), {0, 45}, 60).mean().g;
    const glm::vec4 both = shoot(noonWith({low, layerOf(Genus::Altostratus, 8)}), {0, 45}, 60).mean();
    // Light bounces between the decks and the exposure opens, so the picture darkens far less than the sun does.
    EXPECT_LT(both.g, 0.85 * alone);
    EXPECT_NEAR(both.a, 1, 0.001);
}

TEST_F(Clouds, TheArrangementStaysPutWhileLayersAreEdited) {
    Moment moment = noonWith({layerOf(Genus::Altocumulus, 4)});
    moment.cloudDrift = {1.4e10, 3e9};
    Moment reseeded = moment;
    reseeded.conditions.seed = 1;
    const float rearranged = changeOverhead(moment, reseeded);
    EXPECT_GT(rearranged, 0.2);

    Moment raised = moment;
    raised.conditions.clouds[0].base += 5;
    raised.conditions.clouds[0].top += 5;
    EXPECT_LT(changeOverhead(moment, raised), rearranged / 10);

    Moment joined = moment;
    joined.conditions.clouds.insert(joined.conditions.clouds.begin(), {Genus::Cirrus, 0.01F, 1000, 1100, 0.01F});
    EXPECT_LT(changeOverhead(moment, joined), rearranged / 100);
}

TEST_F(Clouds, ADriftOfAnySizeMovesThemSmoothly) {
    for (const Genus genus : {Genus::Cumulus, Genus::Cumulonimbus, Genus::Altocumulus, Genus::Cirrus}) {
        Moment moment = noonWith({layerOf(genus, 4)});
        moment.cloudDrift = {-1.8e11, 7e10};
        const auto changeAfter = [&](double metres) {
            Moment later = moment;
            later.cloudDrift.x += metres;
            return changeOverhead(moment, later);
        };
        EXPECT_NEAR(changeAfter(4) / changeAfter(2), 2, 0.5) << traits(genus).name;
        EXPECT_LT(changeAfter(2), changeAfter(3000) / 15) << traits(genus).name;
    }
}

TEST_F(Clouds, HigherGeneraDriftFaster) {
    // The camera that keeps up with a layer sees it stand still.
    const auto speedOf = [&](Genus genus) {
        const Moment start = noonWith({layerOf(genus, 4)});
        const auto speeds = std::views::iota(2, 11) | std::views::transform([](int step) { return step / 4.F; });
        return std::ranges::min(speeds, {}, [&](float speed) {
            Moment later = start;
            later.cloudDrift.x = 150;
            later.camera.position.x = 150 * speed;
            return changeOverhead(start, later);
        });
    };
    EXPECT_EQ(speedOf(Genus::Stratocumulus), 1);
    EXPECT_GT(speedOf(Genus::Cirrocumulus), 1.5);
}

} // namespace
} // namespace welkin
