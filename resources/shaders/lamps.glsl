// The platform's lamps and the train's headlights. They fall off as 1/r², and the rest is chosen by eye.
#include "view.glsl"

const int lampCount = 6;
uniform vec4 uLamps[lampCount];
uniform vec3 uLampLight; // intensity, zero while they are off
uniform vec3 uHeadlight;
uniform vec3 uHeadlightAim;
uniform vec3 uHeadlightLight;
uniform float uHeadlightGlow; // how much of its beam shows in the air
uniform float uDropScattering; // per metre: what falling drops add to the glow

const float beamNarrowness = 170.;

float headlightCone(vec3 outwards) {
    float cosine = dot(outwards, uHeadlightAim);
    return exp(beamNarrowness * (cosine - 1.)) + .02 * smoothstep(.5, 1., cosine);
}

// The irradiance on a surface, or with a zero normal on a drop.
vec3 headlightOn(vec3 point, vec3 normal) {
    vec3 towards = uHeadlight - point;
    float nearness = inversesqrt(dot(towards, towards) + 4.), loose = 1. - dot(normal, normal);
    float headlight = (saturate(dot(towards, normal) * nearness + .1) + loose) * headlightCone(-normalize(towards));
    return uHeadlightLight * headlight * square(nearness);
}

// Likewise from one lamp, of unit intensity.
float lampOn(int lamp, vec3 point, vec3 normal) {
    vec3 towards = uLamps[lamp].xyz - point;
    float nearness = inversesqrt(dot(towards, towards) + 1.), loose = 1. - dot(normal, normal);
    return (max(dot(towards, normal) * nearness, 0.) + loose) * saturate(towards.y * nearness * 2. + .5) *
           square(nearness);
}

// Likewise from all of them and the headlights.
vec3 lamplightOn(vec3 point, vec3 normal) {
    float lamps = 0.;
    for (int i = 0; i < lampCount; ++i) lamps += lampOn(i, point, normal);
    return uLampLight * lamps + headlightOn(point, normal);
}

// Seen from the headlight, the points of a ray lie on an arc. The beam is a bell curve along it.
float beamGlow(vec3 ray, float range, float extinction) {
    vec3 towards = uHeadlight - uEye;
    float along = dot(towards, ray);
    vec3 across = ray * along - towards;
    float miss = sqrt(dot(across, across) + .2);
    vec2 aim = vec2(dot(uHeadlightAim, ray), dot(uHeadlightAim, across) * inversesqrt(dot(across, across) + 1e-6));
    vec2 ends = atan(vec2(-along, range - along) / miss);
    float peak = atan(aim.x, aim.y), width = inversesqrt(beamNarrowness);
    vec2 passed = smoothstep(-2.4 * width, 2.4 * width, ends - peak);
    float nearest = clamp(peak, ends.x, ends.y), path = along + miss * (1. + sin(nearest)) / max(cos(nearest), 1e-4);
    float beam =
        exp(beamNarrowness * (length(aim) - 1.) - .4 * extinction * path) * 2.5 * width * (passed.y - passed.x);
    float glare = headlightCone(-normalize(towards)) * saturate(along) * step(along - 4., range) / miss *
                  exp(-.5 * extinction * length(towards));
    return (beam * (.4 + square(min(aim.x, 0.))) + glare * .5) / miss;
}

// The lamplight that a medium of unit scattering sends along a ray. For a lamp, 1/r² has a closed form.
vec3 lampGlow(vec3 ray, float range, float extinction) {
    float lamps = 0.;
    for (int i = 0; i < lampCount; ++i) {
        vec3 towards = uLamps[i].xyz - uEye;
        float along = dot(towards, ray), miss = sqrt(max(dot(towards, towards) - along * along, 0.) + .03);
        vec2 ends = vec2(-along, range - along);
        vec2 sines = ends * inversesqrt(ends * ends + miss * miss);
        // With a phase that leans forwards, the integral needs only the sines and cosines of its ends.
        float swept = (sines.y - sines.x) * (1. - .45 * (sines.y + sines.x));
        lamps += swept / miss * exp(-extinction * (.5 * length(towards) + miss) - miss * .06);
    }

    vec3 glow = uLampLight * lamps + uHeadlightLight * uHeadlightGlow * beamGlow(ray, range, extinction);
    return glow / (2. * pi) * (1. + uDropScattering / (extinction + 4e-4));
}
