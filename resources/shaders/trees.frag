#include "ground_fragment.glsl"

uniform sampler2D uTreeAtlas; // the normal across and up, the brightness and the opacity

in vec2 vAtlas;
flat in vec3 vColour;
flat in vec3 vFacing;

void main() {
    vec4 leaf = textureLod(uTreeAtlas, vAtlas, 0.);
    if (leaf.a < .5) discard;
    vec2 tilt = leaf.xy * 2. - 1.;
    vec3 across = normalize(vec3(-vFacing.z, 0, vFacing.x + 1e-5));
    vec3 normal = across * tilt.x + cross(across, vFacing) * tilt.y + vFacing * sqrt(max(1. - dot(tilt, tilt), .05));
    writeSurface(vColour * leaf.z * 1.5, normal, foliage);
}
