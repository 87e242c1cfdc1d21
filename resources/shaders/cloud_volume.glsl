// A layer of water cloud, as an approximate distance to its surface: positive inside.
// A 2D pattern gives the outline, which draws in with height; billows then eat into it.
#include "cloud_layer.glsl"

uniform sampler3D uBillows;
uniform vec4 uToBillows[12]; // the columns of a transform for each scale, coarsest first
uniform vec3 uBillowDepths;
uniform float uWaist;       // the altitude at which the outline is widest
uniform vec2 uTaper;        // the outline draws in by this times the square of the height above or below the waist
uniform float uBaseRoughness;
uniform float uBaseSharpness;
uniform float uSoftness;    // metres from the surface to full density
uniform float uExtinction;
uniform vec3 uAnvilShift;
uniform vec2 uClearing; // how much lower the pattern is over the origin, and 1 / radius² of that

// A smooth parent shape: its surface is where `level` equals the threshold.
struct Body {
    float level;
    float slope;  // of the level, for each metre away from the surface
    float summit; // about where the cloud ends above the point
    float ice;    // 1 in an anvil, which is smooth
};

float clearingAt(vec3 point) { return uClearing.x * square(saturate(1. - dot(point.xz, point.xz) * uClearing.y)); }

Body heapAt(vec3 point) {
    float pattern = patternAt(point).r - clearingAt(point);
    float rise = point.y - uWaist, taper = rise > 0. ? uTaper.x : uTaper.y;
    return Body(pattern - taper * rise * rise, sqrt(1. + square(2. * taper * rise)),
                min(uWaist + sqrt(max(pattern - uThreshold, 0.) / uTaper.x), uTop), 0.);
}

Body anvilAt(vec3 point) {
    float depth = uTop - uBase, height = (point.y - uBase) / depth;
    float flare = height < .9 ? (.9 - height) * 9000. : (height - .9) * 16000.;
    float pattern = patternAt(point - uAnvilShift * saturate(height * 3. - 1.8)).g - clearingAt(point);
    return Body(pattern - flare, 12000. / depth, uTop, 1.);
}

Body bodyAt(vec3 point) {
    Body body = heapAt(point);
#ifdef STORM
    Body anvil = anvilAt(point);
    float lead = (anvil.level - uThreshold) / anvil.slope - (body.level - uThreshold) / body.slope;
    if (lead > 0.) body = anvil;
    body.ice = saturate(lead / 1200. + .6);
#endif
    return body;
}

float billowAt(vec3 point, int scale) {
    int i = 4 * scale;
    vec4 place = uToBillows[i] * point.x + uToBillows[i + 1] * point.y + uToBillows[i + 2] * point.z + uToBillows[i + 3];
    return textureLod(uBillows, place.xyz, 0.).r;
}

// How far the billows eat in, from the first few scales. The others count at their mean.
float erosionAt(vec3 point, Body body, int scales) {
    const float meanBillow = .33;
    vec3 billows = vec3(scales > 0 ? billowAt(point, 0) : meanBillow, scales > 1 ? billowAt(point, 1) : meanBillow,
                        scales > 2 ? billowAt(point, 2) : meanBillow);
    return dot(billows, uBillowDepths) * (1. - .75 * body.ice);
}

float insideBase(vec3 point, float erosion) { return (point.y - uBase - erosion * uBaseRoughness) * uBaseSharpness; }

float insideSides(vec3 point, Body body) { return min((body.level - uThreshold) / body.slope, uTop - point.y); }

float insideCloud(vec3 point, Body body, int scales) {
    float erosion = erosionAt(point, body, scales);
    return min(insideSides(point, body) - erosion, insideBase(point, erosion));
}

float softnessOf(Body body) { return uSoftness * (1. + 7. * body.ice); }
float extinctionOf(Body body) { return uExtinction * (1. - .93 * body.ice); }

// The ranges between which a ray from the eye is in the layer.
vec2 spanInLayer(vec3 ray) {
    vec2 belowTop = spanBelow(ray, uTop), belowBase = spanBelow(ray, uBase);
    if (uEye.y < uBase) return vec2(belowBase.y, belowTop.y);
    return vec2(max(belowTop.x, 0.), belowBase.x > 0. ? belowBase.x : belowTop.y);
}
