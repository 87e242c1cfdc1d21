#pragma once

#include "model/weather/Moment.h"
#include "preview/gl/Uniforms.h"
#include "preview/sky/GenusStyle.h"

#include <QByteArray>

namespace welkin {

/// One layer as the shaders take it, all but the threshold that sets its cover.
struct CloudShape {
    CloudLayer layer;
    const GenusStyle* look = nullptr;
    Uniforms uniforms;

    CloudShape(const Moment& moment, glm::dvec2 origin, std::size_t index, CloudPatterns& patterns);

    /// The shaders' variant for it.
    QByteArray form() const;
    /// The optical depth, straight up, of a typical cloud of the layer.
    float opticalDepth() const;
    /// The share of that which dims a beam. Light that is only turned aside a little still casts shadows.
    float beamLoss() const { return look->form == CloudForm::Sheet ? 0.3F : 0.7F; }
    Metres middle() const { return (layer.base + layer.top) / 2; }
};

/// The shapes of the layers that hold any cloud, in a space that is counted from `origin`, east and north.
std::vector<CloudShape> cloudShapesOf(const Moment& moment, glm::dvec2 origin, CloudPatterns& patterns);

} // namespace welkin
