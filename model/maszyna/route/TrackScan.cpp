#include "model/base/diagnostics/codes/RouteCodes.h"
#include "model/ground/Curve.h"
#include "model/maszyna/events/EventScan.h"
#include "model/maszyna/route/GeometryListener.h"
#include "model/maszyna/route/GeometryScan.h"

namespace welkin::scenery {
namespace {

using ground::TrackKind;

struct TrackType {
    std::string_view name;
    TrackKind kind;
    std::size_t paths;
};

constexpr std::array<TrackType, 8> trackTypes{{{"normal", TrackKind::Rail, 1},
                                               {"switch", TrackKind::Rail, 2},
                                               {"turn", TrackKind::Rail, 1},
                                               {"table", TrackKind::Rail, 1},
                                               {"road", TrackKind::Road, 1},
                                               {"cross", TrackKind::Road, 2},
                                               {"river", TrackKind::River, 1},
                                               {"tributary", TrackKind::River, 2}}};

/// A switch has other things in the place of its bed's figures. The game gives it that of its neighbours.
constexpr ground::Bed usualBed{.height = 0.2F, .side = 0.5F, .slope = 1.1F};

Metres sizeWithinReason(double metres) {
    constexpr double largest = 2000;
    return static_cast<Metres>(std::clamp(metres, -largest, largest));
}

template <std::size_t Count>
bool takeFigures(NodeWords& words, std::array<double, Count>& figures) {
    return std::ranges::all_of(figures, [&](double& each) { return words.takeLoosely(each); });
}

/// TEXTURE1 TEXTURE_LENGTH TEXTURE2 HEIGHT SIDE SLOPE
bool takeBed(const WordStream& stream, NodeWords& words, ground::Track& track) {
    double textureLength = 0;
    if (!words.takeWord() || !words.takeLoosely(textureLength) || !words.takeWord()) return false;
    const bool hasBed = !stream.wordIs("none");
    std::array<double, 3> figures{};
    if (!takeFigures(words, figures)) return false;
    const double height = track.kind == TrackKind::River ? -figures[0] : figures[0];
    if (hasBed) track.bed = {sizeWithinReason(height), sizeWithinReason(figures[1]), sizeWithinReason(figures[2])};
    return true;
}

/// P1 ROLL1 C1 C2 P2 ROLL2 RADIUS
bool takePath(NodeWords& words, ground::Path& path) {
    glm::dvec3 start(0);
    glm::dvec3 end(0);
    glm::dvec3 startControl(0);
    glm::dvec3 endControl(0);
    double startRoll = 0;
    double endRoll = 0;
    double radius = 0;
    if (!words.takePoint(start) || !words.takeLoosely(startRoll) || !words.takePoint(startControl) ||
        !words.takePoint(endControl) || !words.takePoint(end) || !words.takeLoosely(endRoll) ||
        !words.takeLoosely(radius))
        return false;
    const bool isStraight = startControl == glm::dvec3(0) && endControl == glm::dvec3(0);
    path = isStraight ? ground::straightPath(start, end)
                      : ground::Path{start, start + startControl, end + endControl, end};
    path.startRoll = static_cast<Degrees>(startRoll);
    path.endRoll = static_cast<Degrees>(endRoll);
    return true;
}

/// KIND LENGTH WIDTH FRICTION JOINT_SPACING QUALITY DAMAGE SURROUNDINGS vis [BED] PATH [PATH]
bool takeTrack(const WordStream& stream, NodeWords& words, ground::Track& track) {
    if (!words.takeWord()) return false;
    const auto type = std::ranges::find_if(trackTypes, [&](const TrackType& row) { return stream.wordIs(row.name); });
    std::array<double, 6> figures{};
    if (type == trackTypes.end() || !takeFigures(words, figures) || !words.takeWord()) return false;
    track.kind = type->kind;
    track.width = std::abs(sizeWithinReason(figures[1]));
    if (stream.wordIs("bridge")) track.surroundings = ground::Surroundings::Bridge;
    if (stream.wordIs("tunnel")) track.surroundings = ground::Surroundings::Tunnel;
    if (!words.takeWord()) return false;
    track.isVisible = stream.wordIs("vis");
    if (track.isVisible && !takeBed(stream, words, track)) return false;
    if (track.isVisible && type->name == "switch") track.bed = usualBed;
    track.paths.resize(type->paths);
    return std::ranges::all_of(track.paths, [&](ground::Path& path) { return takePath(words, path); });
}

} // namespace

void scanTrack(WordStream& stream, GeometryScan& scan, std::string name, Links& links) {
    const FileId file = stream.span().file;
    NodeWords words(stream, scan, {"track", "endtrack"});
    ground::Track track{.name = std::move(name)};
    if (takeTrack(stream, words, track)) {
        scan.listener.addTrack(std::move(track), file);
        words.next();
    }
    for (; !words.isOver(); words.next()) {
        if (stream.wordIs("node")) words.report(RouteCode::MissingNodeEnd, stream.span(), {"endtrack"});
        if (namesTrackEvent(stream.word()) && words.next()) linkTrackEvent(stream.word(), links);
    }
}

/// SUPPLY VOLTS AMPS RESISTIVITY MATERIAL THICKNESS DAMAGE P1 P2 P3 P4 MIN_HEIGHT SEGMENT_LENGTH WIRES OFFSET vis
void scanWire(WordStream& stream, GeometryScan& scan) {
    constexpr int wordsBeforePoints = 7;
    constexpr double mostSections = 100;
    NodeWords words(stream, scan, {"traction", "endtraction"});
    bool isSound = true;
    for (int word = 0; word < wordsBeforePoints && isSound; ++word) isSound = words.takeWord();
    ground::Wire wire;
    std::array<double, 4> figures{};
    isSound = isSound && words.takePoint(wire.contactStart) && words.takePoint(wire.contactEnd) &&
              words.takePoint(wire.messengerStart) && words.takePoint(wire.messengerEnd) &&
              takeFigures(words, figures) && words.takeWord();
    const auto [leastHeight, sectionLength, wires, offset] = figures;
    if (isSound && stream.wordIs("vis") && wires >= 1) {
        const double apart =
            (wire.messengerStart.y - wire.contactStart.y + wire.messengerEnd.y - wire.contactEnd.y) / 2;
        const double span = glm::distance(wire.contactStart, wire.contactEnd);
        wire.sag = sizeWithinReason(apart - leastHeight);
        wire.sections = sectionLength > 0 ? static_cast<int>(std::min(span / sectionLength, mostSections)) : 0;
        wire.hasMessenger = wires >= 2;
        scan.listener.addWire(wire);
    }
    while (words.next())
        if (stream.wordIs("node")) words.report(RouteCode::MissingNodeEnd, stream.span(), {"endtraction"});
}

} // namespace welkin::scenery
