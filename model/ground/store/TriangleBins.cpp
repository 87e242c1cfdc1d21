#include "model/ground/store/TriangleBins.h"

#include <QDir>

#include <cstring>

namespace welkin::ground {
namespace {

/// Several times what would pave the whole world.
constexpr std::size_t mostLargeTriangles = 1 << 20;

Millimetres millimetresOf(const Point& point) {
    const auto rounded = [](double metres) { return int(metres * 1000 + std::copysign(0.5, metres)); };
    return {rounded(point.x), rounded(point.y), rounded(point.z)};
}

/// False for a NaN.
bool isInWorld(const Point& point) {
    constexpr double reach = TileKey::worldReach;
    return std::abs(point.x) < reach && std::abs(point.y) < reach && std::abs(point.z) < reach;
}

/// The first and the last, from the south-west.
std::pair<TileKey, TileKey> binsOf(const Footprint& footprint) {
    constexpr int level = TriangleBins::binLevel;
    const Area reach = footprint.reachIn(TileKey{level}.size());
    return {TileKey::at(reach.low, level), TileKey::at(reach.high, level)};
}

} // namespace

Footprint::Footprint(const PackedTriangle& triangle)
    : area(areaOf(triangle.corners[0], triangle.corners[1], triangle.corners[2])) {
    area = {{area.low.x / 1000, area.low.y / 1000}, {area.high.x / 1000, area.high.y / 1000}};
    extent = std::max(area.high.x - area.low.x, area.high.y - area.low.y);
}

TriangleBins::TriangleBins(QString spillFolder, std::size_t mostHeld)
    : m_spillFolder(std::move(spillFolder)), m_mostHeld(mostHeld) {}

void TriangleBins::add(std::span<const Triangle> triangles) {
    for (const Triangle& triangle : triangles) {
        const auto& [a, b, c] = triangle.corners;
        if (!isInWorld(a) || !isInWorld(b) || !isInWorld(c)) continue;
        for (const Point& corner : triangle.corners) m_bounds.include(corner);
        add({{millimetresOf(a), millimetresOf(b), millimetresOf(c)}, int(triangle.surface)});
    }
    if (m_held > m_mostHeld && !m_spillFolder.isEmpty()) spill();
}

void TriangleBins::add(const PackedTriangle& triangle) {
    const Footprint footprint(triangle);
    if (footprint.extent > TileKey{binLevel}.size()) {
        if (m_large.size() < mostLargeTriangles)
            m_large.push_back(triangle);
        else
            m_hasLeftOut = true;
        return;
    }
    const auto [first, last] = binsOf(footprint);
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            const TileKey tile{binLevel, column, row};
            Bin& bin = m_bins[tile.number()];
            bin.tile = tile;
            bin.held.push_back(triangle);
            ++bin.count;
            ++m_held;
        }
    }
}

void TriangleBins::spill() {
    if (!m_spill) m_spill = BlockFile::temporary(QDir(m_spillFolder).filePath("sorting-XXXXXX.ground"));
    for (auto& [number, bin] : m_bins) {
        if (bin.held.empty()) continue;
        const std::vector<PackedTriangle> held = std::exchange(bin.held, {});
        const std::span bytes = std::as_bytes(std::span(held));
        bin.spilled.push_back(m_spill->append(QByteArrayView(bytes.data(), bytes.size())));
    }
    m_held = 0;
}

std::vector<const TriangleBins::Bin*> TriangleBins::bins() const {
    std::vector<const Bin*> bins;
    bins.reserve(m_bins.size());
    for (const auto& [number, bin] : m_bins) bins.push_back(&bin);
    std::ranges::sort(bins, {}, &Bin::tile);
    return bins;
}

std::vector<PackedTriangle> TriangleBins::gather(const TileKey& tile, std::span<const Bin* const> bins) const {
    const TileKey corner = TileKey::at(tile.area().low, binLevel);
    std::vector<PackedTriangle> all;
    for (const Bin* bin : bins) {
        const std::size_t before = all.size();
        for (const Block& block : bin->spilled) {
            const QByteArray bytes = m_spill->read(block);
            const std::size_t end = all.size();
            all.resize(end + bytes.size() / sizeof(PackedTriangle));
            std::memcpy(static_cast<void*>(&all[end]), bytes.constData(), bytes.size());
        }
        all.insert(all.end(), bin->held.begin(), bin->held.end());
        if (bins.size() == 1) break;
        // A triangle may be in several bins. It is taken from the first of them in the tile.
        const auto isInEarlierBin = [&](const PackedTriangle& triangle) {
            const TileKey first = binsOf(Footprint(triangle)).first;
            return std::max(first.column, corner.column) != bin->tile.column ||
                   std::max(first.row, corner.row) != bin->tile.row;
        };
        all.erase(std::remove_if(all.begin() + before, all.end(), isInEarlierBin), all.end());
    }
    return all;
}

} // namespace welkin::ground
