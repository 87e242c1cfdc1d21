#include "model/engine1681/pixel/SwayRig.h"

#include "model/base/Arithmetic.h"

#include <set>

namespace welkin::ambient {
namespace {

int nearestRow(double row) {
    return static_cast<int>(jsRound(row));
}

SwayRig pivotRig(int width, int height, double wantedPivot) {
    const int pivot = nearestRow(std::max(1., std::min(height - 1., wantedPivot)));
    const Rect still{0, pivot, width, height - pivot};
    if (pivot < 20) return {{still}, {{{0, 0, width, pivot}}}};
    const int cut = nearestRow(pivot / 2.);
    return {{still}, {{{0, 0, width, cut}}, {{0, cut, width, pivot - cut}, 0.55, 0.04}}};
}

SwayRig hangRig(int width, int height, const SwayArea& cloth) {
    const int right = std::min(width, cloth.x1);
    const int bottom = std::min(height, cloth.y1);
    const int start = cloth.y0 + nearestRow(0.3 * (bottom - cloth.y0));
    SwayRig rig{{{0, 0, width, start},
                 {0, bottom, width, height - bottom},
                 {0, start, cloth.x0, bottom - start},
                 {right, start, width - right, bottom - start}}};
    std::erase_if(rig.pieces, [](const Rect& piece) { return piece.w <= 0 || piece.h <= 0; });
    for (int y = start; y < bottom; y += 2) {
        const int rows = std::min(2, bottom - y);
        rig.strips.push_back({{cloth.x0, y, right - cloth.x0, rows},
                              static_cast<double>(y + rows - start) / (bottom - start),
                              0.03 * (y - start)});
    }
    return rig;
}

/// The frame is cut into bands at the top and the bottom of each strip. What the strips leave of a band is still.
std::vector<Rect> piecesAround(std::vector<SwayStrip> strips, int width, int height) {
    std::set<int> cuts{0, height};
    for (const SwayStrip& strip : strips) cuts.insert({strip.rect.y, strip.rect.y + strip.rect.h});
    std::ranges::sort(strips, {}, [](const SwayStrip& strip) { return strip.rect.x; });
    std::vector<Rect> pieces;
    int top = *cuts.begin();
    for (const int bottom : cuts) {
        if (bottom == top) continue;
        int x = 0;
        for (const SwayStrip& strip : strips) {
            const Rect& rect = strip.rect;
            if (rect.y >= bottom || rect.y + rect.h <= top) continue;
            if (rect.x > x) pieces.push_back({x, top, rect.x - x, bottom - top});
            x = std::max(x, rect.x + rect.w);
        }
        if (x < width) pieces.push_back({x, top, width - x, bottom - top});
        top = bottom;
    }
    std::ranges::stable_sort(pieces, std::greater{}, [](const Rect& piece) { return piece.w * piece.h; });
    return pieces;
}

SwayRig tuftsRig(int width, int height, const SwayDef& def, int variant) {
    auto tufts = def.tufts.find(variant);
    if (tufts == def.tufts.end()) tufts = def.tufts.find(std::nullopt);
    if (tufts == def.tufts.end()) return {};
    SwayRig rig;
    for (const SwayArea& tuft : tufts->second) {
        const Rect rect{tuft.x0, tuft.y0, std::min(width, tuft.x1) - tuft.x0, std::min(height, tuft.y1) - tuft.y0};
        if (rect.w > 0 && rect.h > 0) rig.strips.push_back({rect, tuft.weight, 0.08 * (1 - tuft.weight)});
    }
    if (!rig.strips.empty()) rig.pieces = piecesAround(rig.strips, width, height);
    return rig;
}

} // namespace

// A trunk is the longest run of rows, below the top 30%, that are hardly wider than the narrowest row of the lower
// part. It counts only under a crown half as wide again. The figures are the engine's.
std::optional<int> trunkPivot(std::span<const int> rowWidths) {
    const int height = static_cast<int>(rowWidths.size());
    int narrowest = 0;
    for (const int width : rowWidths.subspan(static_cast<std::size_t>(0.4 * height)))
        if (width > 0 && (narrowest == 0 || width < narrowest)) narrowest = width;
    if (narrowest == 0) return std::nullopt;
    const int trunkWidth = narrowest + 2;
    int first = 0;
    int longest = 0;
    for (int run = 0, row = static_cast<int>(0.3 * height); row < height; ++row) {
        run = rowWidths[row] > 0 && rowWidths[row] <= trunkWidth ? run + 1 : 0;
        if (run <= longest) continue;
        longest = run;
        first = row + 1 - run;
    }
    const bool crowned =
        std::ranges::any_of(rowWidths.first(first), [=](int width) { return width >= 1.5 * trunkWidth; });
    return longest >= 3 && crowned ? std::optional(first) : std::nullopt;
}

SwayRig buildRig(const SwayDef& def, int width, int height, std::span<const int> rowWidths, int variant) {
    if (def.mode == SwayMode::Tufts) return tuftsRig(width, height, def, variant);
    if (def.mode == SwayMode::Top) return pivotRig(width, height, height * std::min(0.9, def.top));
    if (def.mode == SwayMode::Hang && def.cloth) return hangRig(width, height, *def.cloth);
    const std::optional<int> trunk = def.mode == SwayMode::Crown ? trunkPivot(rowWidths) : std::nullopt;
    return pivotRig(width, height, trunk ? *trunk : 0.6 * height);
}

} // namespace welkin::ambient
