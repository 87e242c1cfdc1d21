// From exposed radiance to a colour on the screen. Every figure is chosen by eye.
#include "common.glsl"

uniform float uNightVision; // 1 where the eye has lost most of its colour

vec3 displayColour(vec3 radiance) {
    radiance *= vec3(.98, 1, 1.08); // makes the noon sun white
    float grey = luminance(radiance);
    radiance = mix(radiance, grey * vec3(.72, .95, 1.5), uNightVision * .55 / (1. + 12. * grey));
    // A film's curve: a toe for contrast, and a long shoulder that keeps the shape of sunlit cloud.
    radiance = max(mix(vec3(luminance(radiance)), radiance, 1.1), 0.);
    vec3 lifted = radiance * (radiance + .03) / (radiance + .075);
    vec3 steep = lifted * (.96 + lifted * (1.5 + lifted * 1.1));
    vec3 linear = steep / (steep + .8);
    vec3 root = sqrt(max(linear, 0.));
    return root * (1.14 - .14 * root);
}
