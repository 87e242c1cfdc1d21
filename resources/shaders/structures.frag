#include "ground_fragment.glsl"

flat in vec3 vNormal;
flat in vec4 vColourAndSurface;

void main() {
    writeSurface(vColourAndSurface.rgb, dot(vNormal, vOffset) > 0. ? -vNormal : vNormal, vColourAndSurface.a);
}
