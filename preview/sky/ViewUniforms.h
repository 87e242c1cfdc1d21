#pragma once

#include "model/weather/Camera.h"
#include "preview/gl/Uniforms.h"
#include "preview/sky/FramePlan.h"

namespace welkin {

/// Takes (x, y, 1), with x from -1 at the left to 1 and y from -1 at the top to 1, to a vector along that ray.
glm::mat3 screenToRay(const Camera& camera, QSize size);

/// The inputs of view.glsl for one pass of a plan, or without a pass for what is drawn once over the picture.
/// They name the scene or the picture as the target. A stage that draws into another grid overrides that.
Uniforms viewUniforms(const Camera& camera, const FramePlan& plan, std::optional<int> pass);

} // namespace welkin
