// Ground fog: everything below an altitude, with a soft top. How much it hides is physics, and its light is by eye.
#include "view.glsl"

uniform float uFogTop;
uniform float uFogSoftness;
uniform float uFogExtinction;

const float fogReach = 60000.;

float fogFullness(float altitude) { return (uFogTop - altitude) / uFogSoftness; }

// Metres of full fog up to a range, were it not patchy.
float evenFogTo(vec3 ray, float range) {
    return range * meanOfRamp(fogFullness(uEye.y), fogFullness(pointOn(uEye, ray, range).y));
}

vec2 spanInFog(vec3 ray, float range) {
    float from = uFogTop - uEye.y, to = uFogTop - pointOn(uEye, ray, range).y;
    float crossing = range * saturate(from / (from - to));
    return vec2(from > 0. ? 0. : crossing, to > 0. ? range : crossing);
}

// The shares of a beam that arrive straight and scattered, and the share of ambient light that arrives.
vec3 lightInFog(float altitude, float sine) {
    float depth = uFogExtinction * max(uFogTop - .5 * uFogSoftness - altitude, 0.);
    float straight = exp(-.6 * depth / max(sine, .06)), diffuse = mix(1. / (1. + .11 * depth), 1., .25);
    return vec3(straight, (1. - straight) * diffuse * (.62 * max(sine, 0.) + .04) / pi, diffuse);
}
