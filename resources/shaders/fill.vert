// One triangle over the whole target, at the far plane.
#include "target.glsl"

out vec2 vScreen;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.;
    vScreen = (corner - uTargetPart.zw) / uTargetPart.xy;
    gl_Position = vec4(corner * 2. - 1., 1, 1);
}
