// The lighting of cloud_light.frag for a volume. Single scattering is physics. The terms that stand for further
// scattering are fitted to a path tracer, and the relief that is laid over them is chosen by eye.
#include "cloud_light_fit.glsl"

uniform vec3 uKind;      // how far the layer is heaps, a broken deck or closed; together 1
uniform vec2 uMottling;  // how much the billows and the thickness show in light that comes through
uniform float uCover;
uniform float uCrowding; // how many clouds lie over a place, on average
uniform vec3 uDeepTint;
uniform float uDeckDepth;
uniform float uFirstLightStep;

const float leastPassing = .03; // a little under that of LightBudget.cpp, so that a storm's base is darker than its air

// Where a point lies in its cloud. All but the last two are optical depths.
struct Surroundings {
    float sunward;       // for a thin beam
    float widelySunward; // for one that scattering has widened
    float overhead;
    float inward; // from the nearest side
    float bulk;   // of all that is near, without which no light comes back
    float ice;
    float relief; // about 1: less in a crease, and for what hangs under a deck
};

// The two optical depths of a stretch of the way to the light.
vec2 depthsOfStretch(vec3 point, float from, float to, int scales, inout float before) {
    vec3 end = pointOn(point, uKeyDirection, to);
    Body body = bodyAt(end);
    float inside = insideCloud(end, body, billowsAt(end, scales));
    vec2 sharpness = 1. / (softnessAt(end, body) + beamSpread * to);
    vec2 first = before * sharpness + beamHalo, last = inside * sharpness + beamHalo;
    before = inside;
    return extinctionOf(body) * (to - from) * vec2(meanOfRamp(first.x, last.x), meanOfRamp(first.y, last.y));
}

// The last stretch ends high in the layer, where what casts shadows from afar is widest.
vec2 depthsTowardsLight(vec3 point, float inside) {
    float reach = uFirstLightStep, rise = mix(uBase, uTop, farHeight) - point.y;
    float far = clamp(rise / max(uKeyDirection.y, .02), leastFar * reach, mostFar * reach);
    vec2 between = 9. * reach * pow(vec2(far / (9. * reach)), vec2(.4, .73));
    vec2 depths = depthsOfStretch(point, 0., reach * 2., 2, inside);
    depths += depthsOfStretch(point, reach * 2., reach * 9., 1, inside);
    depths += depthsOfStretch(point, reach * 9., between.x, 1, inside);
    depths += depthsOfStretch(point, between.x, between.y, 1, inside);
    return depths + depthsOfStretch(point, between.y, far, 0, inside);
}

// It leaves out the billows, or a wisp would be a stain on the cloud behind it.
float depthBehind(vec3 point, vec3 ray, Body here) {
    float stride = behindReach * uFirstLightStep;
    vec3 end = point + ray * stride;
    Body body = bodyAt(end);
    vec2 insides = vec2(insideCloud(point, here, billowsAt(point, 0)), insideCloud(end, body, billowsAt(end, 0)));
    vec2 fullness = insides / (softnessAt(end, body) + .5 * stride) + behindHalo;
    return extinctionOf(body) * stride * meanOfRamp(fullness.x, fullness.y);
}

Surroundings surroundingsOf(vec3 point, vec3 ray, float opacity) {
    Body body = bodyAt(point);
    vec2 billows = billowsAt(point, 2);
    float inside = insideCloud(point, body, billows), erosion = erosionBy(point, body, billows);
    float extinction = extinctionOf(body), softness = softnessAt(point, body);
    vec2 sunward = depthsTowardsLight(point, inside);
    // Straight towards the light, an opaque pixel is deep cloud, whatever those few samples have missed.
    sunward.x += opaqueDepth * smoothstep(.93, 1., opacity) * exp((dot(ray, uKeyDirection) - 1.) / opaqueWithin);
    float overhead = extinction * max(body.summit - point.y - erosion - overheadVeil * softness, 0.);
    float inward = extinction * max(insideSides(point, body) - erosion - inwardVeil * softness, 0.);
    float bulk = depthBehind(point, ray, body) + bulkSunward * sunward.y + bulkOverhead * overhead +
                 bulkOpaque * square(opacity);

    float lumps = dot(billows - vec2(.22, .33), vec2(2, .35));
    float thinness = .8 - (body.summit - point.y) / (uTop - uBase);
    float underside = saturate(.3 * inward) * (1. - body.ice);
    float relief = max(1. + mix(-.45 * lumps, dot(uMottling, vec2(lumps, .6 * thinness)), underside), .4);
    return Surroundings(sunward.x, sunward.y, overhead, inward, bulk, body.ice, relief);
}

// The light at a point, as multiples of the key light and of the light from above and from below. Last comes how far
// it has the tint of a long way through water.
vec4 lightAt(vec3 point, vec3 ray, float opacity) {
    Surroundings around = surroundingsOf(point, ray, opacity);
    vec4 kind = vec4(uKind * (1. - around.ice), around.ice);
    float cosine = dot(ray, uKeyDirection), facing = cosine * .5 + .5;
    float sunHeight = saturate(localSine(point, uKeyDirection)), height = (point.y - uBase) / (uTop - uBase);

    // A low sun has the rest of the layer to pass as well.
    float rest = saturate(crowdingHeight - height - crowdingReach * uFirstLightStep * sunHeight / (uTop - uBase));
    float slant = rest / max(sunHeight, .03), crowding = dot(kind, crowdingWeight) * uCrowding * rest * slant;
    float unshaded = 1. / (1. + crowding + uDeckDepth * slant);

    float once = dropPhase(cosine) * exp(-around.sunward);
    float fewLobe = dropLobes.x / (1. + dot(kind, fewWidth) + fewWidening * around.sunward);
    float few = dot(kind, fewWeight) * henyeyGreenstein(cosine, fewLobe) * exp(-dot(kind, fewFading) * around.sunward);
    float many = dot(kind, manyWeight) * around.bulk / (around.bulk + dot(kind, manyThinness)) /
                 square(1. + dot(kind, manyFading) * around.widelySunward) * mix(1., dot(kind, manyAhead), facing) *
                 mix(dot(kind, manyLowSun), 1., sunHeight);
    float passing = 1. / (1. + dot(kind, seepOverhead) * around.overhead + dot(kind, seepInward) * around.inward +
                          dot(kind, seepSunward) * around.widelySunward);
    float seeping = dot(kind, seepWeight) * (sunHeight + seepLowSun) *
                    max(passing, leastPassing * kind.z) * around.bulk / (around.bulk + dot(kind, seepThinness)) *
                    mix(seepCover, 1., uCover) * mix(dot(kind, seepSideways), 1., abs(ray.y));
    float groundGlass = .04 * henyeyGreenstein(cosine, .975) * exp(-.25 * around.widelySunward) * kind.z;
    // Silver linings are held to some ten times what a screen can show, so that thin edges stay thin.
    float key = (once + few + many * sqrt(around.relief)) * unshaded + seeping * around.relief;
    key = key * inversesqrt(1. + square(key / 2.2)) + groundGlass * unshaded;

    float open = 1. / (1. + dot(kind, skyOverhead) * around.overhead + dot(kind, skyInward) * around.inward);
    open = max(open, leastPassing);
    float below = dot(kind, groundWeight) * (1. - .8 * open) / (1. + groundShading * around.inward);
    // Physics: an overcast is three times as bright at the zenith as at the horizon.
    float above = dot(kind, skyWeight) * open * mix(1., .5 + abs(ray.y), kind.z);
    return vec4(key, vec2(above, below) * around.relief, square(1. - open) * saturate(1. - 8. * key));
}

vec3 radianceOf(vec3 found, vec3 ray) {
    vec3 point = pointOn(uEye, ray, found.y);
    vec4 light = lightAt(point, ray, found.x);
#ifdef FINE
    // What lies beyond the first half of full opacity is lit at a point of its own.
    light = mix(light, lightAt(pointOn(uEye, ray, found.z), ray, found.x), saturate(1. - .5 / found.x));
#endif
    return (light.x * keyLightAt(point) + light.y * uLightFromAbove + light.z * uLightFromBelow) *
           mix(vec3(1), uDeepTint, light.w);
}
