#include "model/maszyna/route/FogChecks.h"

#include "model/base/diagnostics/codes/RouteCodes.h"
#include "model/base/text/Numbers.h"
#include "model/maszyna/Scenery.h"
#include "model/maszyna/keys/WeatherKey.h"
#include "model/section/Placement.h"

namespace welkin::scenery {
namespace {

/// A part of the contents.
struct RouteNeed {
    bool isOpen = false;
};

struct WrittenFog {
    Metres thickness;
    Span span;
};

/// That of the start, and those that keys bring.
std::vector<WrittenFog> fogsOf(const DocumentContents& contents) {
    std::vector<WrittenFog> fogs{
        {contents.meant.conditions.groundFog.thickness, contents.meant.originOf(Field::FogThickness).span}};
    for (const WeatherKey& key : keysOf(contents))
        if (key.timing != KeyTiming::Never && key.states(Field::FogThickness))
            fogs.push_back({key.weather.groundFog.thickness, key.span});
    std::erase_if(fogs, [](const WrittenFog& fog) { return fog.thickness <= 0; });
    return fogs;
}

std::string heightText(double metres) {
    return numberText(static_cast<float>(std::round(metres * 10) / 10));
}

Edit withElevation(const Scenery& scenery, double metres) {
    const std::vector<std::string> entries{"elevation " + heightText(metres)};
    const WordBlock* section = scenery.lastSection();
    // A first section would change the weather that `atmo` gives.
    if (!section) return {};
    return {scenery.canAppendTo(*section) ? insertionAtEnd(scenery.sources(), *section, entries)
                                          : scenery.newSection(entries)};
}

} // namespace

bool lacksRoute(const Document& document) {
    return document.contents().part<RouteNeed>().isOpen;
}

void offerRoute(Document& document, std::uint64_t fingerprint, const ground::Route& route) {
    if (Scenery* scenery = sceneryOf(document))
        scenery->setRouteHeights({fingerprint, ground::referenceHeight({}, route), ground::railRangeOf(route)});
}

void checkAgainstRoute(Document& document) {
    if (!lacksRoute(document) || fogsOf(document.contents()).empty()) return;
    const std::shared_ptr<const ground::GroundSource> source = ground::sourceOf(document.contents());
    offerRoute(document, source->fingerprint(), source->readRoute());
}

void checkFogs(const Scenery& scenery, DocumentContents& contents) {
    if (!scenery.routeHeights()) {
        if (ground::sourceOf(contents)) contents.setPart(RouteNeed{true});
        return;
    }
    const RouteHeights& heights = *scenery.routeHeights();
    // More than a flyover rises.
    constexpr double hilly = 10;
    const std::vector<WrittenFog> fogs = fogsOf(contents);
    // A part of a scenery knows neither all tracks nor the start.
    if (fogs.empty() || !heights.rail || scenery.isPartOfScenery()) return;
    const auto text = [](double metres) { return fromUtf8(heightText(metres)); };
    const auto [lowest, highest] = *heights.rail;
    const std::optional<Metres> elevation = contents.meant.conditions.elevation;
    const double reference = elevation ? *elevation : heights.startReference;
    if (!elevation && highest - lowest > hilly)
        contents.diagnostics.push_back({RouteCode::FogWithoutElevation,
                                        fogs.front().span,
                                        {text(lowest), text(highest), text(reference)},
                                        withElevation(scenery, reference)});
    for (const WrittenFog& fog : fogs)
        if (const double top = reference + fog.thickness; top <= lowest)
            contents.diagnostics.push_back({RouteCode::FogTouchesNoTrack, fog.span, {text(top), text(lowest)}});
}

} // namespace welkin::scenery
