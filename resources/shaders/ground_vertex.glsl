// The ground's meshes are drawn from the eye, or with CASTER from the light.
#include "ground_shadow.glsl"
#include "view.glsl"

uniform vec3 uShift; // from a mesh's own coordinates to those of the frame

out vec3 vOffset;

void placeVertex(vec3 own) {
    vec3 point = own + uShift;
    vOffset = offsetFromEye(point);
#ifdef CASTER
    gl_Position = vec4(groundShadowPlace(point), 1);
#else
    gl_Position = clipInTarget(clipPosition(vOffset));
#endif
}
