// The search of cloud_find.frag for a volume.
uniform float uCloudPixelAngle;
uniform float uLeastBillow; // in pixels: about where the fine billows have faded
uniform float uShortestStep;
uniform int uMostSteps;
uniform float uParts;
uniform float uMarkGrain; // 1 to vary the marks by pixel: under a grey deck their contours would show, and grain does not
uniform float uDither; // 1 to light neighbouring texels at different depths

const float opaque = .015;

float clear = 1.;
vec2 marks;  // the values of `clear` at which a range is kept
vec2 ranges = vec2(0);

void absorb(float from, float to, float depth) {
    float left = clear * exp(-depth);
    vec2 share = clamp((clear - marks) / max(clear - left, 1e-6), 0., 1.);
    // Until a mark is passed, its range follows the latest cloud met.
    vec2 range = mix(vec2(from), vec2(to), mix(share, share * share, saturate(depth / 3.)) * .9);
    ranges = mix(ranges, range, step(marks, vec2(clear)) * step(.002 * (1. - clear) + 1e-5, clear - left));
    clear = left;
}

#ifdef STORM
#include "cloud_rain.glsl"
#endif

struct Probe {
    float range;
    float fullness; // from 0 at the cloud's surface to 1 at full density, and on beyond both
    float extinction;
    float stride; // to the next probe
};

// `haste` lengthens the shortest steps.
Probe probeAt(vec3 ray, float range, float haste) {
    vec3 point = pointOn(uEye, ray, range);
    Body body = bodyAt(point);
    float pixel = range * uCloudPixelAngle, blur = min(pixel, .15 * (uTop - uBase));
    vec2 billows = billowsAt(point, 2);
    // Billows that are smaller than a pixel would only sparkle.
    billows.y = mix(billows.y, .27, saturate(uLeastBillow * pixel / uBillowDepths.y - .2));
    float inside = insideCloud(point, body, billows);
    // Edges are at least a pixel wide, or distant clouds would be blocks.
    float ownSoftness = softnessAt(point, body), softness = max(ownSoftness, blur * 1.2);
    float extinction = min(extinctionOf(body), 1.4 * softness / square(blur));
    float shortest = (max(uShortestStep, .08 * ownSoftness) + max(blur * 1.1, pixel * .3)) * haste;
    // The fine billows have no say in the stride, or the least drift would move every later probe and sparkle.
    vec2 calm = vec2(billows.x, .15);
    float erosion = erosionBy(point, body, calm);
    float gap = max(erosion - insideSides(point, body), -.6 * insideBase(point, calm) / uBaseSharpness);
    float clearance = max(body.clearance, 0.) * 1.1 + max(min(gap + .08 * ownSoftness, erosion), 0.) * .75;
#ifdef FINE
    // Near a base the outline is steep, and a full stride would pass over shreds, which shows as speckle.
    clearance *= 1. - .58 * max(body.ragged - uFraying.z, 0.) * saturate(1.2 - range / 12000.);
#ifdef STORM
    // Likewise a steep ray would jump the thin rim of an anvil.
    clearance = min(clearance, max(.6 - shareOfDepth(point), .07) * (uTop - uBase) / max(abs(ray.y), .01));
#endif
#endif
    float stride = max(max(clearance, shortest), min(inside * .8, .7 / extinction));
    return Probe(range, (inside + (softness - ownSoftness) * .15) / softness, extinction, stride);
}

vec4 find(vec3 ray, float limit) {
    vec4 phase = samplePhase(gl_FragCoord.xy);
    float markPhase = fract(mix(uPassPhase.z, phase.z, uMarkGrain) + uDither * ditherPhase(gl_FragCoord.xy));
    marks = 1. - (vec2(0, 1) + mix(.1, .9, markPhase)) / uParts;
    vec2 span = spanInLayer(ray);
#ifdef STORM
    ranges = vec2(min(span.x, 15000.));
#endif
    float end = min(span.y, limit);
    span.x = min(span.x, max(end, 0.));
    // What the haze hides anyway needs no fine steps.
    float haste = 1. + .5 * min(opticalDepthTo(ray, span.x).g, 8.);

    // Probing once before the loop also has software GL load the uniforms once, not at each step.
    Probe last = probeAt(ray, span.x, haste);
    last.stride *= mix(1., phase.x, uGrain);
    for (int i = 0; i < uMostSteps && clear > opaque && last.range < end; ++i) {
        // Steps lengthen as they run out, and behind cloud that hides what they find.
        float weariness = (1. + square(float(i) * 2. / float(uMostSteps))) * (2.5 - 1.5 * clear);
        Probe next = probeAt(ray, min(last.range + last.stride, end), haste * weariness);
        float outside = last.fullness < 0. ? saturate(last.fullness / (last.fullness - next.fullness)) : 0.;
        absorb(mix(last.range, next.range, outside), next.range,
               next.extinction * (next.range - last.range) * meanOfRamp(last.fullness, next.fullness));
        last = next;
    }
    float rain = 0.;
#ifdef STORM
    // After the probes, whose uniforms it then shares.
    rain = rainAlong(ray, limit);
#endif
    return vec4(1. - (1. - rain) * saturate((clear - opaque) / (1. - opaque)), ranges, rain);
}
