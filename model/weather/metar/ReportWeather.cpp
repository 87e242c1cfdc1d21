#include "model/weather/metar/ReportWeather.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Numbers.h"
#include "model/weather/Air.h"

#include <cmath>

namespace welkin::metar {
namespace {

bool isFoggy(const Report& report) {
    return report.weather.fog || report.verticalVisibility;
}

Genus guessedGenus(const ReportedLayer& layer, const PresentWeather& weather, bool isFirst) {
    const bool sheet = layer.amount >= Amount::Broken;
    if (layer.base >= 6000) return sheet ? Genus::Cirrostratus : Genus::Cirrus;
    if (layer.base >= 2000) return sheet ? Genus::Altostratus : Genus::Altocumulus;
    if (layer.amount == Amount::Overcast) {
        if (isFirst && (weather.rain || weather.snow)) return Genus::Nimbostratus;
        return layer.base < 600 ? Genus::Stratus : Genus::Stratocumulus;
    }
    if (!sheet || weather.showers) return Genus::Cumulus;
    return layer.base < 400 ? Genus::Stratus : Genus::Stratocumulus;
}

void applyAir(const Report& report, Conditions& conditions) {
    const PresentWeather& weather = report.weather;
    conditions.visibility = report.visibility.value_or(conditions.visibility);
    conditions.groundFog.thickness = 0;
    if (isFoggy(report)) {
        const Metres inside = report.visibility.value_or(500);
        const Metres thickness = weather.shallow ? 8 : 120;
        conditions.visibility = std::max(6 * inside, 4000.F);
        conditions.groundFog = {report.verticalVisibility ? std::max(*report.verticalVisibility, 30.F) : thickness,
                                inside};
        conditions.fogNoise = weather.patchy ? 0.8F : weather.shallow ? 0.5F : 0.3F;
    } else if (weather.mist || weather.haze) {
        conditions.haze = weather.mist ? 300 : 1200;
        conditions.fogNoise = weather.mist ? 0.4F : 0.2F;
    } else {
        conditions.haze = 800;
    }
}

std::string windGroup(Wind wind) {
    const long tens = (std::lround(wind.direction / 10) % 36 + 36) % 36;
    const long knots = std::lround(wind.speed / cloudWindPerSurfaceWind / metresPerSecondPerKnot);
    return padded(tens * 10, 3) + padded(std::min(knots, 99L), 2) + "KT";
}

std::string_view obscurationGroup(const Conditions& conditions) {
    const GroundFog& fog = conditions.groundFog;
    if (fog.thickness <= 0) return conditions.visibility < 5000 ? "BR" : "";
    return fog.thickness < 30 ? "MIFG" : fog.visibility < 1000 ? "FG" : "BR";
}

std::string cloudGroup(const CloudLayer& layer) {
    const std::size_t amount = layer.coverage <= 0.25F  ? 0
                               : layer.coverage <= 0.5F ? 1
                               : layer.coverage < 0.95F ? 2
                                                        : 3;
    const char* type = layer.genus == Genus::Cumulonimbus ? "CB" : layer.genus == Genus::ToweringCumulus ? "TCU" : "";
    return std::string(amountCodes.at(amount)) + padded(std::lround(layer.base / metresPerHundredFeet), 3) + type;
}

} // namespace

std::vector<CloudLayer> layersOf(const Report& report) {
    std::vector<CloudLayer> layers;
    layers.reserve(report.layers.size() + 1);
    for (std::size_t index = 0; index < report.layers.size(); ++index) {
        const ReportedLayer& layer = report.layers[index];
        const Genus genus = layer.convective.value_or(guessedGenus(layer, report.weather, index == 0));
        Metres top = layer.base + traits(genus).depth;
        if (!layer.convective && index + 1 < report.layers.size())
            top = std::max(std::min(top, report.layers[index + 1].base - 100), layer.base + 100);
        layers.push_back({genus, amountCoverages.at(static_cast<std::size_t>(layer.amount)), layer.base, top});
    }
    if (report.weather.thunder && std::ranges::count(layers, Genus::Cumulonimbus, &CloudLayer::genus) == 0)
        layers.push_back({Genus::Cumulonimbus, 0.3F, 900, 9900});
    return layers;
}

std::vector<std::size_t> applyReport(const Report& report, Conditions& conditions) {
    conditions.cloudWind.direction = report.windDirection.value_or(conditions.cloudWind.direction);
    if (report.windSpeed) conditions.cloudWind.speed = cloudWindSpeed(*report.windSpeed);
    if (report.temperature) setValue(conditions, Field::Temperature, report.temperature);
    if (report.dewPoint) conditions.dewPoint = report.dewPoint;
    const PresentWeather& weather = report.weather;
    conditions.precipitation = {weather.snow   ? PrecipitationKind::Snow
                                : weather.rain ? PrecipitationKind::Rain
                                               : PrecipitationKind::None,
                                weather.intensity};
    applyAir(report, conditions);
    if (report.statesSky) conditions.clouds = layersOf(report);
    return tidy(conditions);
}

MetresPerSecond cloudWindSpeed(MetresPerSecond atGround) {
    return std::max(cloudWindPerSurfaceWind * atGround, 2.F);
}

bool sets(const Report& report, Field field) {
    switch (field) {
    case Field::Visibility: return report.visibility || isFoggy(report);
    case Field::Haze: return !isFoggy(report);
    case Field::FogVisibility: return isFoggy(report);
    case Field::FogNoise: return isFoggy(report) || report.weather.mist || report.weather.haze;
    case Field::WindDirection: return report.windDirection.has_value();
    case Field::WindSpeed: return report.windSpeed.has_value();
    case Field::Temperature: return report.temperature.has_value();
    case Field::Elevation:
    case Field::Seed: return false;
    default: return true;
    }
}

std::string writeReport(const Conditions& conditions, Celsius air) {
    std::vector<std::string> groups{windGroup(conditions.cloudWind)};
    const Metres visibility =
        conditions.groundFog.thickness > 0 ? conditions.groundFog.visibility : conditions.visibility;
    groups.push_back(padded(std::min(std::lround(visibility / 50) * 50, 9999L), 4));
    if (const Precipitation& falling = conditions.precipitation; falling.falls()) {
        const std::string strength = falling.intensity < 0.4F ? "-" : falling.intensity > 0.8F ? "+" : "";
        groups.push_back(strength + (fallsAsSnow(conditions, air) ? "SN" : "RA"));
    }
    if (const std::string_view obscuration = obscurationGroup(conditions); !obscuration.empty())
        groups.emplace_back(obscuration);
    const std::size_t beforeClouds = groups.size();
    for (const CloudLayer& layer : conditions.clouds)
        if (layer.coverage >= 0.03F) groups.push_back(cloudGroup(layer));
    if (groups.size() == beforeClouds) groups.emplace_back("NSC");
    if (conditions.temperature) {
        const long degrees = std::lround(std::clamp(*conditions.temperature, -99.F, 99.F));
        groups.push_back((degrees < 0 ? "M" : "") + padded(std::abs(degrees), 2) + '/');
    }
    return ascii::join(groups, " ");
}

} // namespace welkin::metar
