#include "model/ground/store/TerrainBuilder.h"

#include <meshoptimizer.h>

#include <numeric>

namespace welkin::ground {
namespace {

constexpr std::size_t mostInADistrict = 65536;
constexpr std::size_t usualInALeaf = 4096;
/// Splitting a tile does not thin out the triangles that are larger than it.
constexpr std::size_t mostLargerThanTile = 8192;
/// Their corners are numbered in 16 bits.
constexpr std::size_t mostInALeaf = 21000;

/// Whether one of its sides has all of the area beyond it, as a long slanting triangle has with most of its footprint.
bool passesBy(const PackedTriangle& triangle, const Area& area) {
    for (std::size_t side = 0; side < 3; ++side) {
        const Place from = placeOf(pointOf(triangle.corners[side]));
        const Place step = placeOf(pointOf(triangle.corners[(side + 1) % 3])) - from;
        const auto leftOf = [&](const Place& place) {
            return step.x * (place.y - from.y) - step.y * (place.x - from.x);
        };
        const double third = leftOf(placeOf(pointOf(triangle.corners[(side + 2) % 3])));
        const auto [least, most] = std::minmax({leftOf(area.low), leftOf(area.high), leftOf({area.low.x, area.high.y}),
                                                leftOf({area.high.x, area.low.y})});
        if (most < std::min(third, 0.) || least > std::max(third, 0.)) return true;
    }
    return false;
}

/// The lowest point in each patch of a leaf that lies next to bare ground.
void addRim(std::vector<Point>& rim, const Leaf& leaf, const HeightGrid& grid) {
    if (std::ranges::none_of(grid.heights, [](Metres height) { return std::isnan(height); })) return;
    std::map<TileKey, Point> lowest;
    const auto consider = [&](const Point& point, const Place& cell) {
        const auto isCovered = [&](int corner) { return grid.isCovered(corner); };
        if (std::ranges::all_of(grid.cornersAround(cell), isCovered)) return;
        Point& known = lowest.try_emplace(TileKey::at(placeOf(point), 0), point).first->second;
        if (point.y < known.y) known = point;
    };
    for (const Point& point : leaf.points)
        if (grid.area.holds(placeOf(point))) consider(point, placeOf(point));
    // A large triangle has no corners along its sides.
    grid.forEachIn(grid.area, [&](int index, const Place& place) {
        if (!grid.isCovered(index)) return;
        for (const double offset : {0., -grid.spacing})
            consider({place.x, grid.heights[index], place.y}, place + offset);
    });
    for (const auto& [patch, point] : lowest) rim.push_back(point);
}

} // namespace

TerrainBuilder::Triangles::Triangles(std::vector<PackedTriangle> triangles)
    : list(std::move(triangles)), footprints(list.begin(), list.end()) {}

TerrainBuilder::Choice TerrainBuilder::Triangles::all() const {
    Choice choice(list.size());
    std::iota(choice.begin(), choice.end(), 0);
    return choice;
}

TerrainBuilder::TerrainBuilder(const TriangleBins& bins, BlockFile& file)
    : m_bins(bins), m_file(file), m_large(bins.large()),
      m_index{.bounds = bins.bounds(), .hasLeftOut = bins.hasLeftOut()} {
    plan({}, bins.bins(), m_large.all());
}

void TerrainBuilder::plan(const TileKey& tile, const std::vector<const TriangleBins::Bin*>& bins, const Choice& large) {
    if (bins.empty() && large.empty()) return;
    std::size_t count = std::ranges::count_if(
        large, [&](std::uint32_t each) { return m_large.footprints[each].extent <= tile.size(); });
    for (const TriangleBins::Bin* bin : bins) count += bin->count;
    if (count <= mostInADistrict || tile.level == TriangleBins::binLevel) {
        m_districts[tile] = {bins, large};
        return;
    }
    m_aboveDistricts.insert(tile);
    for (const TileKey& child : tile.children()) {
        std::vector<const TriangleBins::Bin*> inside;
        std::ranges::copy_if(bins, std::back_inserter(inside), [&](const auto* bin) { return child.holds(bin->tile); });
        plan(child, inside, within(child, m_large, large));
    }
}

TerrainBuilder::Choice TerrainBuilder::within(const TileKey& tile, const Triangles& triangles, const Choice& choice) {
    const Area area = tile.area();
    const double size = tile.size();
    Choice inside;
    std::size_t larger = 0;
    for (const std::uint32_t each : choice) {
        const Footprint& footprint = triangles.footprints[each];
        if (!footprint.reachIn(size).meets(area)) continue;
        if (footprint.extent > size) {
            if (passesBy(triangles.list[each], area.grownBy(size / 4))) continue;
            if (++larger > mostLargerThanTile) continue;
        }
        inside.push_back(each);
    }
    if (larger > mostLargerThanTile) m_index.hasLeftOut = true;
    return inside;
}

void TerrainBuilder::buildNearest(const Place& focus, const std::stop_token& stop) {
    auto& [tile, district] = *std::ranges::min_element(m_districts, {}, [&](const auto& each) {
        const Area area = each.first.area();
        return std::pair(each.second.samples.has_value(), distance(focus, clamp(focus, area.low, area.high)));
    });
    std::vector<PackedTriangle> list = m_bins.gather(tile, district.bins);
    for (const std::uint32_t each : district.large) list.push_back(m_large.list[each]);
    const Triangles triangles(std::move(list));
    district.samples = build(tile, triangles, triangles.all(), stop);
}

HeightGrid TerrainBuilder::build(const TileKey& tile, const Triangles& triangles, Choice choice,
                                 const std::stop_token& stop) {
    if (choice.empty() || stop.stop_requested()) return {tile, TerrainNode::cells / 2};
    const double size = tile.size();
    const std::size_t smaller =
        std::ranges::count_if(choice, [&](std::uint32_t each) { return triangles.footprints[each].extent <= size; });
    if (smaller <= usualInALeaf || tile.level == 0) {
        if (choice.size() > mostInALeaf) {
            const auto extent = [&](std::uint32_t each) { return triangles.footprints[each].extent; };
            std::ranges::stable_sort(choice, std::greater<>(), extent);
            choice.resize(mostInALeaf);
            m_index.hasLeftOut = true;
        }
        return writeLeaf(tile, triangles, choice);
    }
    HeightGrid grid(tile, TerrainNode::cells);
    for (const TileKey& child : tile.children())
        grid.cover(build(child, triangles, within(child, triangles, choice), stop));
    return writeSamples(tile, grid, m_index.nodes);
}

HeightGrid TerrainBuilder::writeLeaf(const TileKey& tile, const Triangles& triangles, const Choice& choice) {
    std::vector<Millimetres> loose;
    loose.reserve(3 * choice.size());
    for (const std::uint32_t each : choice)
        for (const Millimetres& corner : triangles.list[each].corners) loose.push_back(corner);
    const std::size_t count = loose.size();
    std::vector<std::uint32_t> numbers(count);
    std::vector<Millimetres> corners(
        meshopt_generateVertexRemap(numbers.data(), nullptr, count, loose.data(), count, sizeof(Millimetres)));
    meshopt_remapVertexBuffer(corners.data(), loose.data(), count, sizeof(Millimetres), numbers.data());

    Leaf leaf{std::vector<Point>(corners.size()), std::vector<Leaf::Face>(choice.size())};
    std::ranges::transform(corners, leaf.points.begin(), pointOf);
    HeightGrid grid(tile, TerrainNode::cells / 2);
    for (std::size_t index = 0; index < choice.size(); ++index) {
        Leaf::Face& face = leaf.faces[index];
        std::copy_n(&numbers[3 * index], 3, face.corners.begin());
        face.surface = triangles.list[choice[index]].surface;
        grid.cover(leaf.triangleOf(face));
    }
    addRim(m_index.rim, leaf, grid);
    m_index.nodes.push_back({tile, 1, m_file.append(encodeLeaf(corners, leaf.faces))});
    return grid;
}

HeightGrid TerrainBuilder::writeSamples(const TileKey& tile, const HeightGrid& grid, std::vector<TerrainNode>& nodes) {
    nodes.push_back({tile, 0, m_file.append(encodeSamples(grid))});
    HeightGrid coarser(tile, TerrainNode::cells / 2);
    coarser.cover(grid);
    return coarser;
}

std::optional<HeightGrid> TerrainBuilder::joinDistricts(const TileKey& tile, std::vector<TerrainNode>& nodes) {
    if (const auto found = m_districts.find(tile); found != m_districts.end()) return found->second.samples;
    if (!m_aboveDistricts.contains(tile)) return std::nullopt;
    std::optional<HeightGrid> grid;
    for (const TileKey& child : tile.children()) {
        const std::optional<HeightGrid> part = joinDistricts(child, nodes);
        if (!part) continue;
        if (!grid) grid.emplace(tile, TerrainNode::cells);
        grid->cover(*part);
    }
    if (!grid) return std::nullopt;
    return writeSamples(tile, *grid, nodes);
}

TerrainIndex TerrainBuilder::index() {
    TerrainIndex index = m_index;
    joinDistricts({}, index.nodes);
    // The filler must not depend on the order of building.
    std::ranges::sort(index.rim, {}, [](const Point& point) { return std::tuple(point.x, point.z, point.y); });
    return index;
}

} // namespace welkin::ground
