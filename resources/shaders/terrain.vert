#include "ground_vertex.glsl"

layout(location = 0) in vec4 aPointAndForest;
layout(location = 1) in vec4 aNormalAndDryness;

out vec3 vPoint;
out vec3 vNormal;
out vec2 vForestAndDryness;

void main() {
    vPoint = aPointAndForest.xyz;
    vNormal = aNormalAndDryness.xyz;
    vForestAndDryness = vec2(aPointAndForest.w, aNormalAndDryness.w);
    placeVertex(vPoint);
}
