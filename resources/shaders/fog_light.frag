// The colour of the ground fog along each ray, with the sun's shafts, and how its patches scale its depth.
#include "air.glsl"
#include "fog.glsl"
#include "ground_buffer.glsl"
#include "ground_shadow.glsl"
#include "light.glsl"

uniform sampler3D uBillows;
uniform mat4 uToFogPatches;
uniform mat4 uToFogSwells;
uniform float uFogNoise;
uniform int uFogSteps;
uniform vec3 uGroundBeam;
uniform vec3 uGroundAmbient;
uniform sampler2D uGroundAirLight;

in vec2 vScreen;
out vec4 oFog;

// How far the fog's top lies under its crests, from 0 to about 1. Swells finer than `blur` metres are left out.
float troughAt(vec3 point, float blur) {
    vec3 place = (uToFogSwells * vec4(point.x, 0, point.z, 1)).xyz;
    vec3 troughs = vec3(textureLod(uBillows, place, 0.).r, textureLod(uBillows, place * 3., 0.).r,
                        textureLod(uBillows, place * 10., 0.).r);
    return dot(troughs - .33, vec3(1, .36, .1) * clamp(1.3 - blur / vec3(600, 200, 60), 0., 1.));
}

// What the swells of its top make of the beam and of the ambient light, for an eye above it.
vec2 reliefAt(vec3 point, vec3 ray, float range) {
    const float stride = 30.;
    float dip = max(-ray.y, .02), blur = 1.5 * uPixelAngle * range / dip, height = min(30. + 1.5 * uFogSoftness, 90.);
    // A ray goes on into a trough until it meets the next swell, so crests hide what is behind them.
    point += ray * troughAt(point, max(blur, 150.)) * min(height / dip, 260.);
    float trough = troughAt(point, blur);
    float slope = (troughAt(point + uKeyDirection * stride, blur) - trough) * height / stride;
    float facing = slope / (max(uKeyDirection.y, 0.) + .12) - 1.3 * trough;
    float strength = min(1.2 * sqrt(uFogNoise), .9) * saturate(.5 - .5 * fogFullness(uEye.y));
    // A trough sees less of the sky, and a slope sees more or less of its bright side.
    vec2 relief = vec2(facing, 1.5 * slope - 1.2 * trough);
    return 1. + strength * relief * inversesqrt(1. + relief * relief * vec2(1, 3));
}

void main() {
    vec3 ray = rayThrough(vScreen);
    float end = min(groundAt(vScreen).w, fogReach), cosine = dot(ray, uKeyDirection);
    vec2 span = spanInFog(ray, end);
    float climb = (pointOn(uEye, ray, end).y - uEye.y) / end;
    float stretch = min(span.y - span.x, 4. / uFogExtinction + uFogSoftness / max(abs(climb), .02));
    float scattering = .06 + .3 * henyeyGreenstein(cosine, .6) + .08 * henyeyGreenstein(cosine, .9);
    float phase = samplePhase(gl_FragCoord.xy).y;

    vec3 middle = pointOn(uEye, ray, span.x + min(.4 * stretch, .7 / uFogExtinction));
    float unclouded = throughLayers(cloudShadowsAt(middle, 0.), underLayers(middle.y));
    vec3 light = vec3(0);
    float clear = 1., even = 1e-3, patchy = 1e-3, weights = 0., near = span.x;
    for (int i = 1; i <= uFogSteps; ++i) {
        float along = float(i) / float(uFogSteps), far = span.x + stretch * along * (.3 + .7 * along);
        float range = mix(near, far, phase);
        vec3 point = uEye + vec3(ray.x, climb, ray.z) * range;
        float gap = textureLod(uBillows, (uToFogPatches * vec4(point, 1)).xyz, 0.).r * 3. - 1.;
        float fullness = fogFullness(point.y);
        float amount =
            saturate(fullness - uFogNoise * max(gap + .6, 0.)) * max(1. - 1.3 * uFogNoise * gap, 0.) * (far - near);
        float hidden = clear * (1. - exp(-uFogExtinction * amount)) + 1e-6;
        vec3 arriving = lightInFog(point.y + uFogNoise * gap * uFogSoftness * -.5, uKeyDirection.y);
        light += hidden * arriving * vec3(groundShadowAt(point, 1.), 1, 1);
        weights += hidden;
        clear -= hidden;
        even += saturate(fullness) * (far - near);
        patchy += amount;
        near = far;
    }
    light /= weights;
    vec2 relief = reliefAt(middle, ray, span.x);
    vec3 radiance = uGroundBeam * unclouded * (light.x * scattering + light.y) * relief.x +
                    uGroundAmbient * light.z * .85 * relief.y;
    oFog = vec4(throughAir(radiance, airLightAt(uGroundAirLight, vScreen), opticalDepthTo(ray, span.x)), patchy / even);
}
