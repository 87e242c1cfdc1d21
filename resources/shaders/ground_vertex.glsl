// The ground's meshes are drawn from the eye, or with CASTER from the light.
#include "ground_shadow.glsl"
#include "view.glsl"

out vec3 vOffset;

void placeVertex(vec3 point) {
    vOffset = offsetFromEye(point);
#ifdef CASTER
    gl_Position = vec4(groundShadowPlace(point), 1);
#else
    gl_Position = clipInTarget(clipPosition(vOffset));
#endif
}
