#include "preview/sky/RenderDevice.h"
#include "tests/preview/PathTracer.h"
#include "tests/preview/Radiance.h"

#include <QTextStream>

#include <span>

namespace welkin {
namespace {

using namespace std::chrono_literals;

/// On the morning of midsummer.
Instant whenTheSunHasRisenTo(double altitude) {
    Instant time = midsummerAt(0h);
    while (ephemerisAt(time, {}).sun.altitude < altitude) time += 1min;
    return time;
}

struct SunInView {
    const char* name;
    double altitude;
    Degrees offAxis;
};

struct CloudSample {
    float sunwardDepth;
    float fast;
    float traced;
};

class TracedLight : public testing::TestWithParam<Genus> {
protected:
    /// The pixels of cloud in several skies, from the most sunlit to the most shaded.
    std::vector<CloudSample> samplesUnder(const SunInView& sun) {
        constexpr QSize size(22, 15);
        constexpr int paths = 7;
        const Uniforms cloudAlone{{"uAirExtinction", glm::vec3(0)},
                                  {"uSunDisc", glm::vec3(0)},
                                  {"uRainExtinction", 0.F},
                                  {"uCloudPixelAngle", glm::radians(50.F) / 540}};
        Moment moment = noonWith({layerOf(GetParam(), 3.5F)});
        moment.time = whenTheSunHasRisenTo(sun.altitude);
        moment.conditions.visibility = 1e7;
        moment.camera = {{0, 400, 0}, Degrees(ephemerisAt(moment.time, {}).sun.azimuth) + sun.offAxis, 25, 42};
        std::vector<CloudSample> samples;
        for (int seed = 0; seed < 32; ++seed) {
            moment.conditions.seed = seed;
            const std::vector<glm::vec4> fast = renderer.radiance(moment, size, cloudAlone).texels;
            const std::vector<glm::vec4> traced = tracer.trace(moment, size, paths, seed);
            for (std::size_t pixel = 0; pixel < fast.size(); ++pixel)
                if (traced[pixel].a >= 0 && fast[pixel].a > 0.3F)
                    samples.push_back(
                        {traced[pixel].a, luminanceOf(fast[pixel]) / fast[pixel].a, luminanceOf(traced[pixel])});
        }
        std::ranges::stable_sort(samples, {}, &CloudSample::sunwardDepth);
        return samples;
    }

    static float luminanceOf(glm::vec3 radiance) { return dot(radiance, luminanceWeights); }

    static double fastOverTraced(std::span<const CloudSample> samples) {
        glm::dvec2 sums(0);
        for (const CloudSample& sample : samples) sums += glm::dvec2(sample.fast, sample.traced);
        return sums.x / sums.y;
    }

    RenderDevice device;
    SkyRenderer renderer{device.skyAssets()};
    PathTracer tracer{device.skyAssets()};
};

// Lit cloud is the third of it that has the least cloud between it and the sun, and shaded cloud that with the most.
TEST_P(TracedLight, LitAndShadedCloudAreWithinAFifthOfThePathTracer) {
    for (const SunInView& sun : {SunInView{"ahead", 30, 0}, {"aside", 40, 90}, {"behind", 30, 180}, {"low", 5, 90}}) {
        const std::vector<CloudSample> samples = samplesUnder(sun);
        const std::size_t third = samples.size() / 3;
        ASSERT_GT(third, 150) << sun.name;
        const double lit = fastOverTraced(std::span(samples).first(third));
        const double shaded = fastOverTraced(std::span(samples).last(third));
        QTextStream(stdout) << QString::asprintf("sun %-6s  lit %.2f  shaded %.2f\n", sun.name, lit, shaded);
        EXPECT_NEAR(lit, 1, 0.2) << sun.name;
        EXPECT_NEAR(shaded, 1, 0.2) << sun.name;
    }
}

INSTANTIATE_TEST_SUITE_P(Light, TracedLight, testing::Values(Genus::Altocumulus, Genus::Cumulus, Genus::Cumulonimbus),
                         [](const auto& info) { return std::string(traits(info.param).name); });

class Light : public RadianceTest {
protected:
    /// The mean colour of some rows, in levels of 255.
    static glm::dvec3 meanOfRows(const QImage& picture, int first, int end) {
        glm::dvec3 sum(0);
        for (int y = first; y < end; ++y)
            for (int x = 0; x < picture.width(); ++x) {
                const QRgb pixel = picture.pixel(x, y);
                sum += glm::dvec3(qRed(pixel), qGreen(pixel), qBlue(pixel));
            }
        return sum / double((end - first) * picture.width());
    }
};

TEST_F(Light, ADawnHasNoStepInTheSkyOrOnTheGround) {
    Moment moment = noonWith({layerOf(Genus::Cumulus, 3)});
    moment.conditions.visibility = 30000;
    moment.conditions.seed = 4;
    const Instant end = whenTheSunHasRisenTo(9);
    std::vector<glm::dvec3> skies;
    std::vector<glm::dvec3> grounds;
    for (moment.time = whenTheSunHasRisenTo(-4); moment.time < end; moment.time += 20s) {
        const QImage picture = sky->render(moment, {64, 36}, SkyQuality::DraftTimeDrag);
        skies.push_back(meanOfRows(picture, 0, 28));
        grounds.push_back(meanOfRows(picture, 31, 36));
    }
    const auto largestStep = [](const std::vector<glm::dvec3>& means) {
        double largest = 0;
        for (std::size_t index = 1; index < means.size(); ++index)
            largest = std::max(largest, distance(means[index], means[index - 1]) / std::sqrt(3));
        return largest;
    };
    EXPECT_LT(largestStep(skies), 2);
    EXPECT_LT(largestStep(grounds), 6);
    EXPECT_GT(grounds.back().g, 1.3 * grounds.front().g);
}

TEST_F(Light, AHeavyStormIsDarkOverheadAndBrighterLowDown) {
    for (const std::uint32_t seed : {1, 2, 3}) {
        Moment moment = noonWith({{Genus::Cumulonimbus, 7.5F / 8, 800, 11000, 1.5F}});
        moment.conditions.precipitation = {PrecipitationKind::Rain, 0.9F};
        moment.conditions.seed = seed;
        moment.camera = {{0, 400, 0}, 90, 23, 50};
        const QImage picture = sky->render(moment, {96, 54}, SkyQuality::DraftTimeDrag);
        const double overhead = meanOfRows(picture, 0, 25).g;
        EXPECT_LT(overhead, 100) << seed;
        EXPECT_GT(meanOfRows(picture, 49, 52).g, 1.15 * overhead) << seed;
    }
}

TEST_F(Light, RainDarkensTheGroundAndMakesPavingMirrorTheSky) {
    const auto changeByRain = [&](glm::dvec3 eye, Bearing look) {
        Moment moment = noonWith({layerOf(Genus::Stratus, 8)});
        moment.camera.position = eye;
        const float dry = shoot(moment, look, 3).mean().g;
        moment.conditions.precipitation = {PrecipitationKind::Rain, 0.7F};
        return shoot(moment, look, 3).mean().g / dry;
    };
    const glm::dvec3 overPlatform(-36, 1.8, 16);
    EXPECT_LT(changeByRain({250, 30, 17}, nadir), 0.75);
    EXPECT_LT(changeByRain(overPlatform, nadir), 0.85);
    EXPECT_GT(changeByRain(overPlatform, {270, -4}), 1.2);
}

TEST_F(Light, PatchyFogHasSwellsWhenSeenFromAbove) {
    const auto unevenness = [&](Fraction noise) {
        Moment moment = noonWith({});
        moment.time = whenTheSunHasRisenTo(12);
        moment.conditions.groundFog = {600, 50};
        moment.conditions.fogNoise = noise;
        moment.camera.position.y = 2500;
        const RadianceShot shot = shoot(moment, nadir, 30, 96);
        const float mean = shot.mean().r;
        float sum = 0;
        for (const glm::vec4& texel : shot.image.texels) sum += std::abs(texel.r / mean - 1);
        return sum / shot.image.texels.size();
    };
    EXPECT_LT(unevenness(0), 0.04);
    EXPECT_GT(unevenness(0.4F), 0.1);
}

} // namespace
} // namespace welkin
