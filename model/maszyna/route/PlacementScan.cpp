#include "model/base/diagnostics/codes/RouteCodes.h"
#include "model/maszyna/route/GeometryListener.h"
#include "model/maszyna/route/GeometryScan.h"

namespace welkin::scenery {
namespace {

/// The game takes three words, whatever they are. Many an include is given fewer parameters than it could use.
glm::dvec3 takeThree(WordStream& stream, GeometryScan& scan) {
    NodeWords words(stream, scan, {});
    glm::dvec3 figures(0);
    for (int axis = 0; axis < 3; ++axis) {
        if (stream.takePlainNumber(figures[axis])) continue;
        if (!stream.next()) break;
        figures[axis] = looseNumber(stream.word());
        if (exactNumber(stream.word()) != figures[axis] && !stream.wordIs("none"))
            words.reportWord(RouteCode::BadCoordinate);
    }
    return figures;
}

/// X Y Z [PITCH YAW ROLL [SLOT]]
void scanCamera(WordStream& stream, GeometryScan& scan) {
    NodeWords words(stream, scan, {"camera", "endcamera"});
    GeometryListener::WrittenCamera camera;
    int count = 0;
    for (; words.next(); ++count) {
        const double figure = looseNumber(stream.word());
        if (count < 6) (count < 3 ? camera.position : camera.angles)[count % 3] = figure;
        if (count == 6 && figure >= 0) camera.slot = static_cast<int>(figure);
    }
    camera.isSlotImplied = count == 6;
    if (words.isClosed()) scan.listener.addCamera(camera);
}

/// TIMETABLE TRACK OFFSET SPEED
void scanTrainset(WordStream& stream, GeometryListener& listener) {
    const FileId file = stream.span().file;
    GeometryListener::Stand stand;
    for (int index = 0; index < 4 && stream.next(); ++index) {
        if (index == 1) stand.track = stream.word();
        if (index == 2) stand.offset = looseNumber(stream.word());
    }
    listener.setTrainset(std::move(stand), file);
}

} // namespace

/// FOLDER SKIN TYPE, and outside a trainset TRACK OFFSET, and then among others the driver.
void scanVehicle(WordStream& stream, GeometryScan& scan, std::string name) {
    const FileId file = stream.span().file;
    NodeWords words(stream, scan, {"dynamic", "enddynamic"});
    GeometryListener::Vehicle vehicle{.name = std::move(name)};
    for (int index = 0; words.next(); ++index) {
        if (index == 3) vehicle.stand.track = stream.word();
        if (index == 4) vehicle.stand.offset = looseNumber(stream.word());
        vehicle.isDriven |= stream.wordIs("headdriver");
    }
    if (words.isClosed()) scan.listener.addVehicle(std::move(vehicle), file);
}

bool scanPlacement(WordStream& stream, GeometryScan& scan) {
    if (stream.wordIs("origin"))
        scan.listener.pushOrigin(takeThree(stream, scan));
    else if (stream.wordIs("endorigin"))
        scan.listener.popOrigin();
    else if (stream.wordIs("rotate"))
        scan.listener.rotate(takeThree(stream, scan));
    else if (stream.wordIs("camera"))
        scanCamera(stream, scan);
    else if (stream.wordIs("trainset"))
        scanTrainset(stream, scan.listener);
    else if (stream.wordIs("endtrainset"))
        scan.listener.setTrainset(std::nullopt, stream.span().file);
    else
        return false;
    return true;
}

} // namespace welkin::scenery
