#include "common.glsl"

uniform float uNightVision; // 1 where the eye has lost most of its colour

vec3 displayColour(vec3 radiance) {
    float grey = luminance(radiance);
    radiance = mix(radiance, grey * vec3(.72, .95, 1.5), uNightVision * .55 / (1. + 12. * grey));
    // A film's curve: a toe for contrast, and a long shoulder that keeps the shape of sunlit cloud.
    vec3 lifted = radiance * (radiance + .035) / (radiance + .075);
    vec3 linear = lifted * (1. + lifted * .55) / (.82 + lifted * (1. + lifted * .55));
    vec3 root = sqrt(max(linear, 0.));
    return root * (1.14 - .14 * root);
}
