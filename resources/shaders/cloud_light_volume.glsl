// The lighting of cloud_light.frag for a volume. The fading of the beam, by the Beer-Lambert law, and the light that
// passes a deck are physics. The weights of the terms that stand for further scattering are chosen by eye.
uniform float uFlatness; // 0 for heaps, which are lit from the side; 1 for a deck, which is lit through its top
uniform vec2 uMottling; // how much the billows and the thickness show in light that comes through
uniform float uDeckDepth;
uniform float uFirstLightStep;

const float leastPassing = .04; // as in LightBudget.cpp
const int parts = billowScales - 1; // of a pixel's opacity, each lit at a point of its own

float depthOfStretch(vec3 point, float from, float to, int scales, inout float before) {
    vec3 end = pointOn(point, uKeyDirection, to);
    Body body = bodyAt(end);
    float inside = insideCloud(end, body, billowsAt(end, scales)), softness = softnessAt(end, body) + .22 * to;
    float depth = extinctionOf(body) * (to - from) * meanOfRamp(before / softness, inside / softness);
    before = inside;
    return depth;
}

float depthTowardsLight(vec3 point, float inside, float reach) {
#ifdef FINE
    float depth = depthOfStretch(point, 0., reach, 3, inside);
    depth += depthOfStretch(point, reach, reach * 3., 2, inside);
    depth += depthOfStretch(point, reach * 3., reach * 8., 1, inside);
    depth += depthOfStretch(point, reach * 8., reach * 20., 1, inside);
#else
    float depth = depthOfStretch(point, 0., reach * 2., 2, inside);
    depth += depthOfStretch(point, reach * 2., reach * 7., 1, inside);
    depth += depthOfStretch(point, reach * 7., reach * 20., 1, inside);
#endif
    depth += depthOfStretch(point, reach * 20., reach * 55., 0, inside);
    // A low sun has the rest of an unbroken deck to pass as well.
    float sine = max(uKeyDirection.y, .02);
    return depth + uDeckDepth * saturate((mix(uBase, uTop, .7) - point.y - reach * 55. * sine) / (uTop - uBase)) / sine;
}

// The light at a point, as multiples of the key light and of the light from above and from below.
vec3 lightAt(vec3 point, float cosine) {
    Body body = bodyAt(point);
    vec3 billows = billowsAt(point, billowScales);
    float inside = insideCloud(point, body, billows), erosion = erosionBy(point, body, billows);
    float depth = depthTowardsLight(point, inside, uFirstLightStep * (.75 + .5 * uPassPhase.w));

    // -1 where the surface faces up, 1 under an overhang.
    vec3 higher = point + vec3(0, 1.5 * uFirstLightStep, 0);
    float overhang = clamp((insideCloud(higher, body, billowsAt(higher, 2)) - inside) / uFirstLightStep, -1., 1.);
    float crease = dot(billows - vec3(.19, .33, .33), vec3(1.3, 1, .6)) * (1. - .4 * body.ice);
    float underside =
        saturate(.2 + (insideSides(point, body) - erosion - insideBase(point, billows)) / uBillowDepths.y * .5);
    float overhead = extinctionOf(body) * max(body.summit - point.y - erosion, 0.);
    vec2 mottle =
        vec2(dot(billows - vec3(.19, .5, .33), vec3(2, .5, .1)), .8 - (body.summit - point.y) / (uTop - uBase));
    float throughDeck = (1. + dot(uMottling, mottle)) * max(1. / (1. + .13 * overhead), leastPassing);
    float relief =
        mix(1. - .35 * crease - .14 * overhang, 1. + dot(billows - vec3(.19, .5, .33), vec3(.9, .22, .05)), underside);

    float once = (.55 * henyeyGreenstein(cosine, .82) + .45 * henyeyGreenstein(cosine, -.1)) * exp(-depth);
    // Light that is scattered a few times needs cloud around it, so a sunlit bulge is darker than a crease.
    float aFewTimes = (.14 + .3 * henyeyGreenstein(cosine, .5)) * exp(-.3 * depth) * (1. + .3 * crease);
    float groundGlass = .05 * henyeyGreenstein(cosine, .965) * exp(-.3 * depth) * uFlatness;
    float sunHeight = saturate(localSine(point, uKeyDirection));
    float fromSide = .12 * relief / (1. + depth * mix(.5, .1, sqrt(sunHeight)));
    float manyTimes = mix(fromSide, (.004 + .23 * sunHeight) * throughDeck, uFlatness);

    float height = saturate((point.y - uBase) / max(body.summit - uBase, 1.));
    float above = mix(mix(.5 + .4 * height, .15 + .7 * throughDeck, underside) * relief, throughDeck, uFlatness);
    float below = mix(.4 - .2 * height, .8 * (1. - height), uFlatness) * relief;
    // Silver linings are held to what a screen can show, so that thin edges stay thin.
    float key = once + aFewTimes * (1. - .7 * uFlatness) + manyTimes;
    vec3 light = vec3(key * inversesqrt(1. + square(key / .62)) * 1.06 + groundGlass, above, below);
#ifdef STORM
    // A storm and its anvil keep the light from all that is low.
    light *= mix(.45, 1., smoothstep(0., .5, (point.y - uBase) / (uTop - uBase)));
#endif
    return light;
}

vec3 radianceOf(vec3 found, vec3 ray) {
    float cosine = dot(ray, uKeyDirection);
    vec3 light = vec3(0);
    float shares = 1e-6;
    for (int i = 0; i < parts; ++i) {
        float share = clamp(found.x - float(i) / float(parts), 0., 1. / float(parts));
        light += share * lightAt(pointOn(uEye, ray, i == 0 ? found.y : found.z), cosine);
        shares += share;
    }
    light /= shares;
    return light.x * keyLightAt(pointOn(uEye, ray, found.y)) + light.y * uLightFromAbove + light.z * uLightFromBelow;
}
