// A tree is a card that faces whoever looks at it.
#include "ground_vertex.glsl"

layout(location = 0) in vec4 aFootAndHeight;
layout(location = 1) in vec4 aColourAndSpecies;

uniform vec3 uKeyDirection;
uniform float uSpeciesCount;

out vec2 vAtlas;
flat out vec3 vColour;
flat out vec3 vFacing;

void main() {
    float radius = aFootAndHeight.w * .5;
    vec3 middle = aFootAndHeight.xyz + vec3(0, radius, 0);
#ifdef CASTER
    vFacing = uKeyDirection;
    middle -= vFacing * radius * .6; // so that the crown does not shade itself
#else
    vFacing = normalize(uEye - uShift - middle);
#endif
    vec3 across = normalize(vec3(-vFacing.z, 0, vFacing.x + 1e-5));
    vec2 corner = quadCorner(gl_VertexID);
    vAtlas = (corner * .498 + .5 + vec2(aColourAndSpecies.w, 0)) / vec2(uSpeciesCount, 1);
    vColour = aColourAndSpecies.rgb;
    placeVertex(middle + (across * corner.x + cross(across, vFacing) * corner.y) * radius);
}
