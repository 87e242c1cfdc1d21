// Space is metres east, up and north. `y` is always the altitude: rays bend up, instead of the Earth down.
#include "common.glsl"
#include "target.glsl"

uniform vec3 uEye;
uniform mat3 uScreenToRay;
uniform mat3 uRayToScreen;
uniform float uNearPlane;
uniform float uPixelAngle;
uniform vec4 uPassPhase; // where this pass samples within a step, 0..1
uniform float uGrain;    // 1 to vary that by pixel, 0 for a frame that stands alone
uniform vec4 uScenePart;
uniform vec4 uCloudPart;

vec3 rayThrough(vec2 screen) { return normalize(uScreenToRay * vec3(screen * 2. - 1., 1)); }

vec4 samplePhase(vec2 pixel) { return fract(uPassPhase + uGrain * random4(ivec2(pixel + uFirstTexel))); }

// 0 and a half in turn, like a chequerboard.
float ditherPhase(vec2 pixel) { return fract(.5 * dot(floor(pixel + uFirstTexel), vec2(1))); }

float bendOf(vec3 ray) { return max(1. - ray.y * ray.y, 1e-4) / (2. * earthRadius); }

vec3 pointOn(vec3 origin, vec3 ray, float range) {
    return origin + ray * range + vec3(0, bendOf(ray) * range * range, 0);
}

// The ranges between which a ray from the eye is below an altitude. Both are negative if it never is.
vec2 spanBelow(vec3 ray, float altitude) {
    float bend = bendOf(ray), above = uEye.y - altitude;
    float discriminant = ray.y * ray.y - 4. * bend * above;
    float q = -.5 * (ray.y + (ray.y < 0. ? -1. : 1.) * sqrt(max(discriminant, 1e-12)));
    return discriminant < 0. ? vec2(-1) : vec2(min(q / bend, above / q), max(q / bend, above / q));
}

vec3 offsetFromEye(vec3 point) {
    vec3 offset = point - uEye;
    return offset - vec3(0, dot(offset.xz, offset.xz) / (2. * earthRadius), 0);
}

vec4 clipPosition(vec3 offset) {
    vec3 screen = uRayToScreen * offset;
    return vec4(screen.xy, screen.z - 2. * uNearPlane, screen.z);
}
