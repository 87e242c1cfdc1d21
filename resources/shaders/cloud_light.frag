// Lights the cloud that cloud_find.frag found, and adds the share of it that the other layers leave in view.
#include "air.glsl"
#include "light.glsl"
#include "cloud_shape.glsl"

uniform sampler2D uFound;
uniform sampler2D uOtherFound0, uOtherFound1, uOtherFound2;
uniform sampler2D uLayerAirLight;
uniform vec4 uOtherLayers; // 0 in this layer's channel
uniform vec3 uLightFromAbove;
uniform vec3 uLightFromBelow;
uniform float uFlatness; // 0 for heaps, which are lit from the side; 1 for a deck, which is lit through its top
uniform float uHalo;
uniform float uCloudPixelAngle;
uniform float uFirstLightStep;

in vec2 vScreen;
out vec4 oCloud;

float leftInViewBy(sampler2D other, float range) {
    vec2 found = textureLod(other, vScreen, 0.).xy;
    return 1. - found.x * saturate(.5 + 30. * (range - found.y) / (range + found.y + 1.));
}

vec3 keyLightAt(vec3 point) {
    vec3 light = uKeyLight * beamAt(point, uKeyDirection);
#ifdef STACKED
    light *= throughLayers(cloudShadowsAt(point, 0.), underLayers(point.y) * uOtherLayers);
#endif
    return light;
}

#ifdef SHEET

vec3 radianceOf(vec4 found, vec3 ray) {
    float cosine = dot(ray, uKeyDirection);
    // Ice prisms bend light by at least 22 degrees, red the least.
    vec3 outside = (vec3(.9291, .9272, .9250) - cosine) / .006;
    vec3 halo = smoothstep(-1., .6, outside) * exp(-.3 * max(outside, 0.));
    vec3 phase = .13 + .3 * henyeyGreenstein(cosine, .55) + .1 * henyeyGreenstein(cosine, .9) + uHalo * halo;
    return keyLightAt(pointOn(uEye, ray, found.y)) * phase + .6 * (uLightFromAbove + uLightFromBelow);
}

#else

float depthOfStretch(vec3 point, float from, float to, int scales, inout float before) {
    vec3 end = pointOn(point, uKeyDirection, to);
    Body body = bodyAt(end);
    float inside = insideCloud(end, body, scales), softness = softnessOf(body) + .12 * to;
    float depth = extinctionOf(body) * (to - from) * meanOfRamp(before / softness, inside / softness);
    before = inside;
    return depth;
}

// The light at a point, as multiples of the key light and of the light from above and from below.
vec3 lightAt(vec3 point, float cosine, float phase) {
    Body body = bodyAt(point);
    float erosion = erosionAt(point, body, SCALES);
    float inside = min(insideSides(point, body) - erosion, insideBase(point, erosion));

    float reach = uFirstLightStep * (.7 + .6 * phase), before = inside;
#if SAMPLES > 1
    float depth = depthOfStretch(point, 0., reach, 3, before);
    depth += depthOfStretch(point, reach, reach * 3., 2, before);
    depth += depthOfStretch(point, reach * 3., reach * 8., 1, before);
    depth += depthOfStretch(point, reach * 8., reach * 20., 1, before);
#else
    float depth = depthOfStretch(point, 0., reach * 2., 2, before);
    depth += depthOfStretch(point, reach * 2., reach * 7., 1, before);
    depth += depthOfStretch(point, reach * 7., reach * 20., 0, before);
#endif
    depth += depthOfStretch(point, reach * 20., reach * 55., 0, before);

    float extinction = extinctionOf(body);
    float overhead = extinction * max(body.summit - point.y - erosion, 0.);
    float throughDeck = 1. / (1. + .085 * overhead);

    float once = (.55 * henyeyGreenstein(cosine, .82) + .45 * henyeyGreenstein(cosine, -.1)) * exp(-depth);
    float aFewTimes = (.085 + .4 * henyeyGreenstein(cosine, .5)) * exp(-.22 * depth);
    // Many scatterings need cloud around the point: bulges are darker than the creases between them.
    float enclosure = mix(.55 + 1.3 * erosion / dot(uBillowDepths, vec3(1)), 1., saturate(cosine * .5 + .3));
    float sunHeight = saturate(localSine(point, uKeyDirection));
    float fromSide = .15 / (1. + depth * mix(.2, .07, sqrt(sunHeight)));
    float manyTimes = mix(fromSide, (.02 + .27 * sunHeight) * throughDeck, uFlatness);
    float key = once + aFewTimes * enclosure + manyTimes;

    float height = saturate((point.y - uBase) / max(body.summit - uBase, 1.));
    float openness = 1.25 - .9 * erosion / dot(uBillowDepths, vec3(1));
    float underside = saturate(1. - (point.y - uBase) / (uBillowDepths.x + 100.));
    float above = mix(mix(.45 + .5 * height, throughDeck, .8 * underside) * openness, throughDeck, uFlatness);
    float below = mix(.55 - .3 * height, .7 * (1. - height), uFlatness) * openness;
    return vec3(key, above, below);
}

vec3 radianceOf(vec4 found, vec3 ray) {
    float cosine = dot(ray, uKeyDirection), phase = samplePhase(gl_FragCoord.xy).w;
    vec3 light = vec3(0);
    float shares = 1e-6;
    for (int i = 0; i < SAMPLES; ++i) {
        float share = clamp(found.x - float(i) / float(SAMPLES), 0., 1. / float(SAMPLES));
        light += share * lightAt(pointOn(uEye, ray, i == 0 ? found.y : found.z), cosine, phase);
        shares += share;
    }
    light /= shares;
    return light.x * keyLightAt(pointOn(uEye, ray, found.y)) + light.y * uLightFromAbove + light.z * uLightFromBelow;
}

#endif

void main() {
    vec4 found = texelFetch(uFound, ivec2(gl_FragCoord.xy), 0);
    float weight = found.x;
#ifdef STACKED
    weight *= leftInViewBy(uOtherFound0, found.y) * leftInViewBy(uOtherFound1, found.y) *
              leftInViewBy(uOtherFound2, found.y);
#endif
    vec3 ray = rayThrough(vScreen);
    vec3 radiance = throughAir(radianceOf(found, ray), airLightAt(uLayerAirLight, vScreen),
                               opticalDepthTo(ray, found.y));
    oCloud = vec4(radiance, 1) * weight;
}
