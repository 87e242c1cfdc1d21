// One triangle around the moon and the ten radii of its glare.
#include "view.glsl"

uniform float uMoonRadius;
uniform mat3 uMoonFrame;

out vec2 vPlace;

void main() {
    float angle = float(gl_VertexID) * 2. * pi / 3.;
    vPlace = 20. * vec2(sin(angle), cos(angle));
    gl_Position = clipInTarget((uRayToScreen * uMoonFrame * vec3(vPlace * uMoonRadius, 1)).xyzz);
}
