#include "model/ground/shapes/TrackShapes.h"

#include <glm/geometric.hpp>

#include <map>
#include <set>

namespace welkin::ground {
namespace {

// A tile is seen from at least as far as it is wide.
constexpr double largestWithDroppers = 64;
constexpr double largestWithWire = 256;
constexpr double largestWithBeds = 256;
constexpr double largestWithRails = 512;

constexpr double railHeight = 0.18;
constexpr double railWidth = 0.07;
/// Keeps what overlaps from lying in one plane.
constexpr double hair = 0.015;

/// Metres to the right of a path's middle, and above it.
using Offset = glm::dvec2;

Point offsetPoint(const CrossSection& section, const Offset& offset) {
    return section.middle + section.right * offset.x + glm::dvec3(0, offset.y, 0);
}

void addStrip(PieceBuilder& piece, const Stretch& stretch, const Offset& left, const Offset& right, Surface surface) {
    if (left == right) return;
    const Offset facing = normalize(Offset(left.y - right.y, right.x - left.x));
    const auto vertex = [&](const CrossSection& section, const Offset& offset) {
        const glm::dvec3 normal = section.right * facing.x + glm::dvec3(0, facing.y, 0);
        return Piece::Vertex{piece.positionOf(offsetPoint(section, offset)), normal, Metres(offset.x),
                             Metres(section.along), surface};
    };
    piece.addQuad(vertex(stretch.from, left), vertex(stretch.from, right), vertex(stretch.to, right),
                  vertex(stretch.to, left));
}

/// On the right, and mirrored on the left.
void addSides(PieceBuilder& piece, const Stretch& stretch, const Offset& inner, const Offset& outer, Surface surface) {
    addStrip(piece, stretch, inner, outer, surface);
    addStrip(piece, stretch, {-outer.x, outer.y}, {-inner.x, inner.y}, surface);
}

void addMiddle(PieceBuilder& piece, const Stretch& stretch, const Offset& edge, Surface surface) {
    addStrip(piece, stretch, {-edge.x, edge.y}, edge, surface);
}

/// It goes on a little below the foot of the bed, so that it meets a ground that lies lower.
Offset footOf(const Track& track) {
    return {halfWidthOf(track) + 0.3, -bedOf(track).height - 0.3};
}

void addRailBed(PieceBuilder& piece, const Stretch& stretch) {
    const Track& track = *stretch.track;
    const double halfGauge = std::abs(track.width) / 2;
    // The sleepers' strip is raised, so that the bed of a track beside it does not hide it.
    const Offset sleepers(halfGauge + 0.55, stretch.isBranch ? 2 * hair : 3 * hair);
    addMiddle(piece, stretch, sleepers, Surface::Ballast);
    if (!track.bed) return;
    const Offset shoulder(std::max(halfGauge + bedOf(track).side, sleepers.x + 0.05), 0);
    addSides(piece, stretch, sleepers, shoulder, Surface::Ballast);
    addSides(piece, stretch, shoulder, {std::max(footOf(track).x, shoulder.x), footOf(track).y}, Surface::Ballast);
}

void addRoad(PieceBuilder& piece, const Stretch& stretch) {
    const Track& track = *stretch.track;
    const Offset edge(std::abs(track.width) / 2, stretch.isBranch ? hair : 2 * hair);
    addMiddle(piece, stretch, edge, Surface::Asphalt);
    if (!track.bed) return;
    const Offset shoulder(edge.x + bedOf(track).side, 0);
    addSides(piece, stretch, {edge.x, 0}, shoulder, Surface::Soil);
    addSides(piece, stretch, shoulder, footOf(track), Surface::Grass);
}

void addRiver(PieceBuilder& piece, const Stretch& stretch) {
    const Track& track = *stretch.track;
    const Offset edge(std::abs(track.width) / 2, stretch.isBranch ? 0 : hair);
    addMiddle(piece, stretch, edge, Surface::Water);
    // The banks of a junction would dam it.
    if (!track.bed || track.paths.size() > 1) return;
    const Offset top(halfWidthOf(track), bedOf(track).height);
    addSides(piece, stretch, edge, top, Surface::Grass);
    addSides(piece, stretch, top, {top.x + 4 * top.y, footOf(track).y}, Surface::Grass);
}

void addRails(PieceBuilder& piece, const Stretch& stretch) {
    const double fromMiddle = (std::abs(stretch.track->width) + railWidth) / 2;
    for (const Offset head : {Offset(-fromMiddle, railHeight), Offset(fromMiddle, railHeight)})
        piece.addLine(offsetPoint(stretch.from, head), offsetPoint(stretch.to, head), Piece::Line::Kind::Rail);
}

/// Ends that lie closer together than can be seen are joined, so that a station costs no more than a line.
class Ribbons {
public:
    Ribbons(PieceBuilder& piece, double tileSize) : m_piece(piece), m_leastWidth(tileSize / 140) {}

    void add(const Stretch& stretch) {
        const Track& track = *stretch.track;
        const Point* from = joined(stretch.from.middle, track.kind);
        const Point* to = joined(stretch.to.middle, track.kind);
        if (placeOf(*from) == placeOf(*to) || !m_drawn.insert(std::minmax(from, to, std::less<>())).second) return;

        const Style style = styleOf(track);
        const double halfWidth = std::max(style.width, m_leastWidth * style.boldness) / 2;
        const glm::dvec3 ahead = normalize(glm::dvec3(to->x - from->x, 0, to->z - from->z));
        const glm::dvec3 right = glm::dvec3(ahead.z, 0, -ahead.x) * halfWidth;
        // The overlap closes the gap on the outside of a bend.
        const glm::dvec3 overlap = ahead * std::max(m_leastWidth, halfWidth / 2) / 2.;
        const glm::dvec3 lift(0, m_leastWidth * style.boldness / 14, 0);
        const auto vertex = [&](const Point& point) {
            constexpr Metres beyondSleepers = 10;
            return Piece::Vertex{m_piece.positionOf(point + lift), {0, 1, 0}, beyondSleepers, 0, style.surface};
        };
        m_piece.addQuad(vertex(*from - overlap - right), vertex(*from - overlap + right), vertex(*to + overlap + right),
                        vertex(*to + overlap - right));
    }

private:
    struct Style {
        Surface surface;
        double width;
        double boldness;
    };

    static Style styleOf(const Track& track) {
        if (track.kind == TrackKind::Road) return {Surface::Asphalt, std::abs(track.width), 0.45};
        if (track.kind == TrackKind::River) return {Surface::Water, std::abs(track.width), 0.3};
        return {Surface::Ballast, std::max(2 * halfWidthOf(track), 2.5), 1};
    }

    const Point* joined(const Point& point, TrackKind kind) {
        const auto cell = [&](double metres) { return std::llround(metres / m_leastWidth * 1.5); };
        return &m_ends.try_emplace({kind, cell(point.x), cell(point.y), cell(point.z)}, point).first->second;
    }

    PieceBuilder& m_piece;
    double m_leastWidth;
    std::map<std::tuple<TrackKind, long long, long long, long long>, Point> m_ends;
    std::set<std::pair<const Point*, const Point*>> m_drawn;
};

} // namespace

void addTracks(PieceBuilder& piece, const TileKey& tile, std::span<const Stretch> stretches) {
    const Area area = tile.area();
    Ribbons ribbons(piece, tile.size());
    for (const Stretch& whole : stretches) {
        const std::optional<Stretch> stretch = partWithin(whole, area);
        if (!stretch) continue;
        const TrackKind kind = stretch->track->kind;
        if (kind == TrackKind::Rail && tile.size() <= largestWithRails) addRails(piece, *stretch);
        if (tile.size() > largestWithBeds)
            ribbons.add(*stretch);
        else if (kind == TrackKind::Rail)
            addRailBed(piece, *stretch);
        else if (kind == TrackKind::Road)
            addRoad(piece, *stretch);
        else
            addRiver(piece, *stretch);
    }
}

void addWire(PieceBuilder& piece, const TileKey& tile, const Wire& wire) {
    if (tile.size() > largestWithWire) return;
    const auto addPart = [&, area = tile.area()](const Point& from, const Point& to) {
        if (const auto part = partWithin(from, to, area))
            piece.addLine(mix(from, to, part->first), mix(from, to, part->second), Piece::Line::Kind::Wire);
    };
    addPart(wire.contactStart, wire.contactEnd);
    if (!wire.hasMessenger) return;

    const int sections = std::clamp(wire.sections, 1, 64);
    Point last = wire.messengerStart;
    for (int section = 1; section <= sections; ++section) {
        const double share = double(section) / sections;
        Point next = mix(wire.messengerStart, wire.messengerEnd, share);
        next.y -= wire.sag * std::sqrt(1 - std::abs(2 * share - 1));
        addPart(last, next);
        if (section < sections && tile.size() <= largestWithDroppers)
            addPart(next, mix(wire.contactStart, wire.contactEnd, share));
        last = next;
    }
}

} // namespace welkin::ground
