// A piece of a scenery's own ground.
#include "ground_vertex.glsl"

layout(location = 0) in vec4 aPointAndSurface;
layout(location = 1) in vec4 aNormal;
layout(location = 2) in vec4 aAcrossAndAlong;

uniform float uPrecedence; // it wins over whatever is less than this share of its range nearer
uniform float uIsLaid;

out vec3 vNormal;
out vec2 vOnBed;
flat out vec2 vLaidAndSurface;

void main() {
    vNormal = aNormal.xyz;
    vOnBed = aAcrossAndAlong.xy;
    vLaidAndSurface = vec2(uIsLaid, aPointAndSurface.w);
    placeVertex(aPointAndSurface.xyz);
#ifndef CASTER
    gl_Position.z -= 2. * uNearPlane * uPrecedence;
#endif
}
