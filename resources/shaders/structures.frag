#include "ground_fragment.glsl"
#include "noise.glsl"

in vec3 vPoint;
flat in vec3 vNormal;
flat in vec4 vColourAndSurface;

void main() {
    // Weather leaves streaks down walls and patches on roofs.
    float level = abs(vNormal.y);
    float stain = valueNoise(vec2(vPoint.x + vPoint.z, mix(vPoint.y * .25, vPoint.z + vPoint.y * 2., level)) * 1.3);
    float courses = step(.3, level) * step(level, .9) * sin(vPoint.y * 20.) * saturate(2. - length(vOffset) / 60.);
    vec3 albedo = vColourAndSurface.rgb * (1. - (.14 + .2 * level) * stain + .1 * courses);
    float surface = vColourAndSurface.a;
    if (surface == matt && level > .3) surface = pavedWith(step(.99, level) * stain * .85);
    writeSurface(albedo, dot(vNormal, vOffset) > 0. ? -vNormal : vNormal, surface);
}
