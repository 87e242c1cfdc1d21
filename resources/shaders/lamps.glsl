// The platform's lamps and the train's headlights.
#include "view.glsl"

const int lampCount = 6;
uniform vec4 uLamps[lampCount];
uniform vec3 uLampLight; // intensity, zero while they are off
uniform vec3 uHeadlight;
uniform vec3 uHeadlightAim;
uniform vec3 uHeadlightLight;

float headlightCone(vec3 outwards) {
    float cosine = dot(outwards, uHeadlightAim);
    return exp(170. * (cosine - 1.)) + .02 * smoothstep(.5, 1., cosine);
}

// The irradiance on a surface, or with a zero normal on a drop.
vec3 lamplightOn(vec3 point, vec3 normal) {
    float loose = 1. - dot(normal, normal), lamps = 0.;
    for (int i = 0; i < lampCount; ++i) {
        vec3 towards = uLamps[i].xyz - point;
        float nearness = inversesqrt(dot(towards, towards) + 1.);
        lamps += (max(dot(towards, normal) * nearness, 0.) + loose) * saturate(towards.y * nearness * 2. + .5) * square(nearness);
    }
    vec3 towards = uHeadlight - point;
    float nearness = inversesqrt(dot(towards, towards) + 4.);
    float headlight = (saturate(dot(towards, normal) * nearness + .1) + loose) * headlightCone(-normalize(towards));
    return uLampLight * lamps + uHeadlightLight * headlight * square(nearness);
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

    vec3 towards = uHeadlight - uEye;
    float along = dot(towards, ray), miss = sqrt(max(dot(towards, towards) - along * along, 0.) + .3);
    // The beam is sampled where the ray passes its axis, and at the lamp itself for the glare.
    float skew = dot(ray, uHeadlightAim), sine = sqrt(1.001 - skew * skew);
    float crossing = clamp((along - skew * dot(towards, uHeadlightAim)) / (sine * sine), 0., range);
    vec3 fromLamp = ray * crossing - towards;
    float reach = length(fromLamp) + 2.;
    float beam = headlightCone(fromLamp / (reach - 1.99)) * .3 / (reach * (sine + .1)) * (1. + 2. * square(min(skew, 0.))) *
                 exp(-extinction * .5 * (crossing + reach));
    float glare = headlightCone(-normalize(towards)) * step(0., along) * step(along - 4., range) / (miss * miss) *
                  exp(-extinction * .5 * length(towards));
    return (uLampLight * lamps + uHeadlightLight * (beam + glare)) / (4. * pi) * 2.;
}
