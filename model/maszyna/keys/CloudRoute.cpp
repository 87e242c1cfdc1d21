#include "model/maszyna/keys/CloudRoute.h"

#include "model/weather/Blend.h"
#include "model/weather/Legacy.h"
#include "model/weather/Summary.h"

#include <cmath>

// The layers of two skies are paired by genus, in their order of height, as the lines of two texts are in a diff. One
// without a partner gets a trace for it. Two things can then call for a sky in between:
// - Two layers that are each half faded hide less than either did whole. The arriving one then grows first.
// - The pairs are more than the game has layers. The faintest then go first or come last, and the others stand in.

namespace welkin::scenery {
namespace {

/// A third of an okta, which nobody sees.
constexpr Fraction unseenDip = 0.04F;

/// Places in the two lists. At most one is absent.
struct LayerPair {
    std::optional<std::size_t> from;
    std::optional<std::size_t> to;
};

/// As few pairs as can be, and among those the ones whose layers move least.
std::vector<LayerPair> pairLayers(const Layers& from, const Layers& to) {
    constexpr int worthOfMatch = 1'000'000;
    std::array<std::array<int, maxCloudLayers + 1>, maxCloudLayers + 1> best{};
    const auto worthIfMatched = [&](std::size_t one, std::size_t other) {
        if (from[one].genus != to[other].genus) return -1;
        return best[one + 1][other + 1] + worthOfMatch - static_cast<int>(std::abs(from[one].base - to[other].base));
    };
    for (std::size_t one = from.size(); one-- > 0;)
        for (std::size_t other = to.size(); other-- > 0;)
            best[one][other] = std::max({worthIfMatched(one, other), best[one + 1][other], best[one][other + 1]});

    std::vector<LayerPair> pairs;
    std::size_t one = 0;
    std::size_t other = 0;
    while (one < from.size() && other < to.size()) {
        const bool mayLeave = best[one + 1][other] == best[one][other];
        const bool mayArrive = best[one][other + 1] == best[one][other];
        if (worthIfMatched(one, other) == best[one][other])
            pairs.push_back({one++, other++});
        else if (mayLeave && (!mayArrive || from[one].base <= to[other].base))
            pairs.push_back({.from = one++});
        else
            pairs.push_back({.to = other++});
    }
    while (one < from.size()) pairs.push_back({.from = one++});
    while (other < to.size()) pairs.push_back({.to = other++});
    return pairs;
}

/// The game sorts layers by their bases, so each trace has to lie between its neighbours. Only where there is no room
/// does it share a base, and then the written order decides.
void keepTracesInOrder(Layers& layers) {
    for (auto trace = layers.begin(); trace != layers.end(); ++trace) {
        if (!isTrace(*trace)) continue;
        const auto next = std::find_if_not(trace, layers.end(), isTrace);
        const Metres below = trace == layers.begin() ? baseRange.low - 1 : trace[-1].base;
        const Metres above = next == layers.end() ? baseRange.high + 1 : next->base;
        if (trace->base > below && trace->base < above) continue;
        const Range room{std::floor(below) + 1, std::ceil(above) - 1};
        trace->base = room.low <= room.high ? room.clamp(trace->base) : baseRange.clamp(below);
        trace->top = topRange(trace->base).clamp(trace->top);
    }
}

CloudLeg legBetween(const Layers& from, const Layers& to) {
    const auto traceOf = [](CloudLayer layer) {
        layer.coverage = traceCover;
        return layer;
    };
    CloudLeg leg;
    for (const LayerPair& pair : pairLayers(from, to)) {
        leg.from.push_back(pair.from ? from[*pair.from] : traceOf(to[*pair.to]));
        leg.to.push_back(pair.to ? to[*pair.to] : traceOf(from[*pair.from]));
    }
    keepTracesInOrder(leg.from);
    keepTracesInOrder(leg.to);
    return leg;
}

/// How full a sky is: to the eye, and by the overcast that the game lights the world with.
struct Fullness {
    Fraction cover;
    Fraction overcast;

    static Fullness of(const Layers& layers) {
        const Conditions sky{.clouds = layers};
        return {totalCoverOf(sky), overcastOf(sky)};
    }
    static Fullness ofEmptier(const Layers& one, const Layers& other) {
        const Fullness first = of(one);
        const Fullness second = of(other);
        return {std::min(first.cover, second.cover), std::min(first.overcast, second.overcast)};
    }
    bool isBelow(Fullness other, Fraction margin) const {
        return cover < other.cover - margin || overcast < other.overcast - margin;
    }
};

bool dipsBelow(Fullness least, const CloudLeg& leg) {
    constexpr int parts = 8;
    const Conditions from{.clouds = leg.from};
    const Conditions to{.clouds = leg.to};
    for (int part = 1; part < parts; ++part) {
        const Conditions between = blend(from, to, static_cast<Fraction>(part) / parts, ReadingMode::AsGame);
        if (Fullness::of(between.clouds).isBelow(least, unseenDip)) return true;
    }
    return false;
}

/// To the next tenth of an okta, which reads well.
Fraction roundedUp(Fraction coverage) {
    constexpr float tenths = 80;
    return std::min(std::ceil(coverage * tenths - 0.001F) / tenths, 1.F);
}

/// The sky halfway, with each layer's cover brought `share` of the way to that of its fuller end.
Layers fullerMiddleOf(const CloudLeg& leg, Fraction share) {
    Layers middle;
    for (std::size_t index = 0; index < leg.from.size(); ++index) {
        const CloudLayer& from = leg.from[index];
        const CloudLayer& to = leg.to[index];
        const Fraction halfway = (from.coverage + to.coverage) / 2;
        const Metres base = std::round((from.base + to.base) / 2);
        middle.push_back({from.genus, roundedUp(std::lerp(halfway, std::max(from.coverage, to.coverage), share)), base,
                          topRange(base).clamp(std::round((from.top + to.top) / 2)),
                          std::max(from.density, to.density)});
    }
    return middle;
}

void addLegs(std::vector<CloudLeg>& route, const Layers& from, const Layers& to) {
    const CloudLeg direct = legBetween(from, to);
    const Fullness least = Fullness::ofEmptier(from, to);
    if (!dipsBelow(least, direct)) {
        route.push_back(direct);
        return;
    }
    Layers middle = fullerMiddleOf(direct, 0.5F);
    // With all of it, every layer only grows in the first leg and only shrinks in the second.
    if (dipsBelow(least, {direct.from, middle}) || dipsBelow(least, {middle, direct.to}))
        middle = fullerMiddleOf(direct, 1);
    route.push_back({direct.from, middle});
    route.push_back({middle, direct.to});
}

/// Takes out the faintest layer that has no partner. Two and two always fit, so no list gets shorter than that.
void dropFaintest(Layers& from, Layers& to) {
    const auto weightOf = [](const CloudLayer& layer) { return layer.coverage * traits(layer.genus).opacity; };
    Layers* list = nullptr;
    std::size_t place = 0;
    for (const LayerPair& pair : pairLayers(from, to)) {
        Layers& own = pair.from ? from : to;
        if ((pair.from && pair.to) || own.size() <= maxCloudLayers / 2) continue;
        const std::size_t index = pair.from ? *pair.from : *pair.to;
        if (list && weightOf(own[index]) >= weightOf((*list)[place])) continue;
        list = &own;
        place = index;
    }
    if (list) list->erase(list->begin() + static_cast<std::ptrdiff_t>(place));
}

Layers thickenedTo(Fullness least, const Layers& layers) {
    constexpr int parts = 16;
    Layers thickened = layers;
    for (int part = 1; part <= parts && Fullness::of(thickened).isBelow(least, 0); ++part)
        for (std::size_t index = 0; index < layers.size(); ++index)
            thickened[index].coverage =
                roundedUp(std::lerp(layers[index].coverage, 1.F, static_cast<Fraction>(part) / parts));
    return thickened;
}

} // namespace

std::vector<CloudLeg> cloudRoute(const Layers& from, const Layers& to) {
    Layers first = from;
    Layers last = to;
    while (pairLayers(first, last).size() > maxCloudLayers) dropFaintest(first, last);
    const Fullness least = Fullness::ofEmptier(from, to);
    first = thickenedTo(least, first);
    last = thickenedTo(least, last);

    std::vector<CloudLeg> route;
    if (first != from) addLegs(route, from, first);
    addLegs(route, first, last);
    if (last != to) addLegs(route, last, to);
    return route;
}

} // namespace welkin::scenery
