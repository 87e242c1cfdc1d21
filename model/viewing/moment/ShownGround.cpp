#include "model/viewing/moment/ShownGround.h"

#include "model/ground/Ground.h"
#include "model/weather/Names.h"

#include <QCoreApplication>

namespace welkin {

bool isDrawable(const ground::Ground& ground) {
    return ground.route() != nullptr;
}

bool isAwaited(const ground::Ground& ground) {
    return ground.state() == ground::Ground::State::Loading && !isDrawable(ground);
}

bool isGroundOf(const Moment& moment, const ground::Ground* ground) {
    return moment.ground && ground && isDrawable(*ground) && ground->fingerprint() == moment.ground;
}

Camera startingCamera(const ground::Ground& ground) {
    const auto route = ground.route();
    return route && !route->viewpoints.empty() ? route->viewpoints.front().camera : Camera();
}

QString pictureCaveat(const Shot& shot) {
    if (!shot.sky()) return {};
    QStringList sentences{pictureCaveat(shot.sky()->conditions)};
    if (const auto route = shot.ground ? shot.ground->route() : nullptr) {
        if (shot.ground->state() != ground::Ground::State::Ready)
            sentences << QCoreApplication::translate("Sky", "Not all of the ground has been loaded.");
        if (const glm::dvec3& eye = shot.sky()->camera.position; eye.y < shot.ground->heightAt(eye.x, eye.z))
            sentences << QCoreApplication::translate("Sky",
                                                     "The camera is underground or indoors, which is not drawn.");
        if (route->modelsLeftOut + route->billboardsLeftOut > 0)
            sentences << QCoreApplication::translate("Sky", "Models, textures and billboards are not shown.");
    }
    return sentences.join(u' ').trimmed();
}

} // namespace welkin
