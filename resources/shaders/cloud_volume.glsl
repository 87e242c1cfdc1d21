// A layer of water cloud, as an approximate distance to its surface: positive inside.
// A 2D pattern gives the outline, which draws in with height; billows then eat into it.
// None of this is physics: the shapes and their figures are chosen by eye.
#include "cloud_layer.glsl"

uniform sampler3D uBillows;
uniform vec4 uToBillows[12]; // the columns of a transform for each scale, coarsest first
uniform vec3 uBillowDepths;
uniform float uWaist;       // the altitude at which the outline is widest
uniform vec3 uTaper;        // the outline draws in by x h² + z h at h above the waist, and by y h² below it
uniform vec3 uBaseRoughness;
uniform float uBaseSharpness;
uniform vec3 uFraying;       // 1 / the height of the ragged part, how ragged that is, and how ragged all of it is
uniform float uSoftness;    // metres from the surface to full density
uniform float uExtinction;
uniform vec2 uSecondChannel; // how much the pattern's second channel adds to the first, and takes from its slope
uniform float uEdgeSpread;
uniform vec3 uAnvilShift;
uniform float uAnvilSpread;
uniform vec2 uClearing; // how much lower the pattern is over the origin, and 1 / radius² of that

#ifdef FINE
const int billowScales = 3;
#else
const int billowScales = 2;
#endif

// A smooth parent shape: its surface is where `level` equals the threshold.
struct Body {
    float level;
    float slope;     // of the level, for each metre away from the surface
    float clearance; // how far one can surely go without meeting it
    float summit;    // about where the cloud ends above the point
    float ice;       // 1 in an anvil, which is smooth
};

float clearingAt(vec3 point) { return uClearing.x * square(saturate(1. - dot(point.xz, point.xz) * uClearing.y)); }

float outlineAt(vec3 point, vec2 channels) {
#ifdef STORM
    // Lesser clouds, and storms in the clearing, stay low and wide.
    float rise = max(point.y - uWaist, 0.), clearing = clearingAt(point);
    return max(channels.r - .45 * clearing - .4 * rise, channels.g - clearing * (.8 + rise / 7000.));
#else
    return channels.r + uSecondChannel.x * channels.g - clearingAt(point);
#endif
}

Body heapAt(vec3 point) {
    vec2 channels = patternAt(point);
    float outline = outlineAt(point, channels);
    float rise = point.y - uWaist, taper = rise > 0. ? uTaper.x : uTaper.y, lean = rise > 0. ? uTaper.z : 0.;
    float summit =
        (sqrt(square(uTaper.z) + 4. * uTaper.x * max(outline - uThreshold, 0.)) - uTaper.z) / (2. * uTaper.x);
    float sideways = uEdgeSpread - uSecondChannel.y * channels.g, upwards = uTaper.z + 2. * taper * abs(rise);
    float level = outline - (lean + taper * rise) * rise;
    return Body(level, length(vec2(sideways, upwards)), (uThreshold - level) / length(vec2(1, upwards)),
                min(uWaist + summit, uTop), 0.);
}

// It flares out from the tower ever faster with height, and is nearly flat on top.
Body anvilAt(vec3 point) {
    float depth = uTop - uBase, height = (point.y - uBase) / depth;
    float under = max(.93 - height, 0.), over = max(height - .93, 0.);
    float widening = 1.7 * uAnvilSpread + 3000.;
    float flare = widening * under / (under + .23) + 2000. * under + 2.5e6 * over * over;
    float slope = length(vec2(1, max(.23 * widening / square(under + .23) + 2000., 5e6 * over) / depth));
    float outline =
        patternAt(point - uAnvilShift * (1. - smoothstep(.05, .42, under))).g - 2.6 * clearingAt(point) + uAnvilSpread;
    float clearance = max((uThreshold - outline) * .33,
                          (under + over) * depth * .7 * saturate(1. - (outline - uThreshold) / (flare + 1.)));
#ifdef FINE
    // A full stride can pass over the thin rim, which jittered passes would show as stipple.
    clearance *= .45;
#endif
    return Body(outline - flare, slope, clearance, uTop, 1.);
}

Body bodyAt(vec3 point) {
    Body body = heapAt(point);
#ifdef STORM
    Body anvil = anvilAt(point);
    float lead = (anvil.level - uThreshold) / anvil.slope - (body.level - uThreshold) / body.slope;
    float clearance = min(body.clearance, anvil.clearance);
    if (lead > 0.) body = anvil;
    body.clearance = clearance;
    body.ice = saturate(lead / 900. + .8) * saturate((point.y - uBase) / (uTop - uBase) * 6. - 3.6);
#endif
    return body;
}

float billowAt(vec3 point, int scale) {
    int i = 4 * scale;
    vec4 place =
        uToBillows[i] * point.x + uToBillows[i + 1] * point.y + uToBillows[i + 2] * point.z + uToBillows[i + 3];
    return textureLod(uBillows, place.xyz, 0.).r;
}

// 1 near the base, where a cloud frays instead of bulging.
float raggednessAt(vec3 point) { return saturate(1. - (point.y - uBase) * uFraying.x) * uFraying.y + uFraying.z; }

// Each scale of billows, about 0 on a crown and .33 on average. Only the first few are looked up.
vec3 billowsAt(vec3 point, int scales) {
    const float mean = .33;
    float ragged = raggednessAt(point);
#ifdef STORM
    // Pressed flat, billows become the anvil's fibres.
    point.y += 5. * max(point.y - mix(uBase, uTop, .72), 0.);
#endif
    float coarse = scales > 0 ? billowAt(point, 0) : mean;
    float middling = scales > 1 ? billowAt(point, 1) : mean;
    // Swirled by the larger billows and turned inside out, the finest become wisps.
    float fine = scales > 2 ? billowAt(point + (middling * ragged * uBillowDepths.y) * vec3(.9, -.5, .7), 2) : mean;
    // They turn quickly, or the band where they are neither would be smooth as wax.
    float turn = 1. - 3.6 * ragged;
    turn += clamp(6. * turn, -1., 1.) * saturate(1. - abs(turn));
    // Blunting the crowns keeps them from floating off as crumbs.
    return vec3(sqrt(coarse * coarse + .035) - .187, (sqrt(middling * middling + .03) - .043) * (1. + .7 * ragged), mean + (fine - mean) * turn);
}

float erosionBy(vec3 point, Body body, vec3 billows) {
#ifdef STORM
    // The small clouds between the storms cannot take the towers' billows.
    billows.x *= saturate(.4 + (point.y - uBase) / 7000.);
#endif
    return dot(billows, uBillowDepths) * (1. - .7 * body.ice);
}

float insideBase(vec3 point, vec3 billows) {
    return (point.y - uBase - dot(billows, uBillowDepths * uBaseRoughness)) * uBaseSharpness;
}

float insideSides(vec3 point, Body body) { return min((body.level - uThreshold) / body.slope, uTop - point.y); }

float insideCloud(vec3 point, Body body, vec3 billows) {
    return min(insideSides(point, body) - erosionBy(point, body, billows), insideBase(point, billows));
}

float softnessAt(vec3 point, Body body) { return uSoftness * (1. + 9. * body.ice + 3. * raggednessAt(point)); }
float densityOf(Body body) { return 1. - .82 * body.ice; }
float extinctionOf(Body body) { return uExtinction * densityOf(body); }

// The ranges between which a ray from the eye is in the layer.
vec2 spanInLayer(vec3 ray) {
    vec2 belowTop = spanBelow(ray, uTop), belowBase = spanBelow(ray, uBase);
    if (uEye.y < uBase) return vec2(belowBase.y, belowTop.y);
    return vec2(max(belowTop.x, 0.), belowBase.x > 0. ? belowBase.x : belowTop.y);
}
