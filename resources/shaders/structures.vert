#include "ground_vertex.glsl"

layout(location = 0) in vec4 aPoint;
layout(location = 1) in vec4 aNormal;
layout(location = 2) in vec4 aColourAndSurface;

out vec3 vPoint;
flat out vec3 vNormal;
flat out vec4 vColourAndSurface;

void main() {
    vPoint = aPoint.xyz;
    vNormal = aNormal.xyz;
    vColourAndSurface = aColourAndSurface;
    placeVertex(aPoint.xyz);
}
