// A layer of water cloud, as an approximate distance to its surface: positive inside.
// A 2D pattern gives the outline, which draws in with height; billows then eat into it.
// None of this is physics: the shapes and their figures are chosen by eye.
#include "cloud_layer.glsl"

uniform sampler3D uBillows;
uniform vec4 uToBillows[12]; // the columns of a transform for each scale, coarsest first
uniform vec2 uBillowDepths;
uniform float uWaist;       // the altitude at which the outline is widest
uniform vec3 uTaper;        // the outline draws in by x h² + z h at h above the waist, and by y h² below it
uniform vec2 uBaseRoughness;
uniform float uBaseSharpness;
uniform vec2 uScud; // the height of its band, and how full that is
uniform vec3 uFraying;       // 1 / the height of the ragged part, how ragged that is, and how ragged all of it is
uniform float uSoftness;    // metres from the surface to full density
uniform float uRaggedSoftness; // what that gains where the cloud is ragged
uniform float uExtinction;
uniform vec2 uSecondChannel; // how much the pattern's second channel adds to the first, and more for each metre up
uniform float uEdgeSpread;
uniform vec4 uClearing; // how much lower the pattern is near the origin, 1 / radius² of that, and its middle

// A smooth parent shape: its surface is where `level` equals the threshold.
struct Body {
    float level;
    float slope;     // of the level, for each metre away from the surface
    float clearance; // how far one can surely go without meeting it
    float summit;    // about where the cloud ends above the point
    float ice;       // 1 in an anvil or a storm's frozen top, which are smooth and soft
    float ragged;    // 0 where it grows and is crisp, 1 where it evaporates
};

float clearingAt(vec3 point) {
    vec2 offset = point.xz - uClearing.zw;
    return uClearing.x * square(saturate(1. - dot(offset, offset) * uClearing.y));
}

// 1 near the base, where a cloud frays instead of bulging.
float raggednessAt(vec3 point) { return saturate(1. - (point.y - uBase) * uFraying.x) * uFraying.y + uFraying.z; }

#ifdef STORM
#include "cloud_storm.glsl"
#else
Body heapAt(vec3 point) {
    vec2 channels = patternAt(point);
    float rise = point.y - uWaist, taper = rise > 0. ? uTaper.x : uTaper.y, lean = rise > 0. ? uTaper.z : 0.;
    float rounding = saturate(uSecondChannel.y * rise);
    float outline = channels.r + (uSecondChannel.x + rounding) * channels.g - clearingAt(point);
    float summit =
        (sqrt(square(uTaper.z) + 4. * uTaper.x * max(outline - uThreshold, 0.)) - uTaper.z) / (2. * uTaper.x);
    float upwards = uTaper.z + 2. * taper * abs(rise), slope = length(vec2(uEdgeSpread - .55 * rounding, upwards));
    // What is ragged is thin, so it reaches further, or a cloud would seem round below.
    float ragged = raggednessAt(point);
    float level = outline - (lean + taper * rise) * rise + .22 * uRaggedSoftness * ragged * (ragged - uFraying.z);
    return Body(level, slope, (uThreshold - level) / length(vec2(1, upwards)),
                min(uWaist + summit, uTop), 0., ragged);
}

Body bodyAt(vec3 point) { return heapAt(point); }
#endif

// A billow and a wisp.
vec2 billowAt(vec3 point, int scale) {
    int i = 4 * scale;
    vec4 place =
        uToBillows[i] * point.x + uToBillows[i + 1] * point.y + uToBillows[i + 2] * point.z + uToBillows[i + 3];
    return textureLod(uBillows, place.xyz, 0.).rg;
}

// Each scale of billows, about 0 on a crown and .3 on average. Only the first few are looked up.
vec2 billowsAt(vec3 point, int scales) {
    const float mean = .33;
    float ragged = raggednessAt(point);
    vec2 coarse = scales > 0 ? billowAt(point, 0) : vec2(mean), fine = scales > 1 ? billowAt(point, 1) : vec2(mean);
#if defined STORM && !defined DRAFT
    // A storm's billows are huge, and its base is near, so that needs a third scale. A draft is too coarse for it.
    float near = saturate(1.3 - length(point.xz) / 9000.);
    if (scales > 1) fine += near * (vec2(.3, .42) * (billowAt(point, 2) - mean) - vec2(0, .35) * (fine - mean));
#endif
    // The crowns of the largest billows still grow, and the hollows between them tear into wisps.
    float torn = saturate(ragged * 1.5 + (coarse.x - .5) * 1.2);
    return vec2(mix(1.1 * coarse.x - .17, coarse.y - .1, .2 + .22 * torn), mix(1.3 * fine.x - .2, 2.7 * fine.y - .56, torn));
}

float erosionBy(vec3 point, Body body, vec2 billows) {
    float erosion = dot(mix(billows, vec2(.24, .33), .7 * body.ice), uBillowDepths);
    // Blunting the highest crowns keeps them from floating off as crumbs.
    return max(erosion, .4 * erosion + .045 * uBillowDepths.x);
}

// Scud hangs in a band under the main base, where the billows are fullest.
float insideBase(vec3 point, vec2 billows) {
    float height = point.y - uBase, rough = dot(billows, uBillowDepths * uBaseRoughness);
    float scud = uScud.y - abs(height - .4 * uScud.x) - rough;
    return max(height - uScud.x - rough, scud) * uBaseSharpness;
}

float insideSides(vec3 point, Body body) { return min((body.level - uThreshold) / body.slope, uTop - point.y); }

float softnessAt(vec3 point, Body body) { return uSoftness + .36 * (uTop - uBase) * square(body.ice) + uRaggedSoftness * square(body.ragged); }

// The density rises slowly at first, which leaves a thin veil around a ragged cloud.
float veiling(float fullness) { return fullness > 0. ? min(.08 + 2. * fullness, 1.) : 1.; }

// The density is this over the softness, up to 1.
float insideCloud(vec3 point, Body body, vec2 billows) {
    float sides = insideSides(point, body) - erosionBy(point, body, billows);
    return min(sides * veiling(sides / softnessAt(point, body)), insideBase(point, billows));
}

float densityOf(Body body) { return 1. - .5 * body.ice; }
float extinctionOf(Body body) { return uExtinction * densityOf(body); }

// The ranges between which a ray from the eye is in the layer.
vec2 spanInLayer(vec3 ray) {
    vec2 belowTop = spanBelow(ray, uTop), belowBase = spanBelow(ray, uBase);
    if (uEye.y < uBase) return vec2(belowBase.y, belowTop.y);
    return vec2(max(belowTop.x, 0.), belowBase.x > 0. ? belowBase.x : belowTop.y);
}
