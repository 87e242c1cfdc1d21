// The light that reaches a point. Radiances are already multiplied by the exposure.
#include "view.glsl"

uniform vec3 uKeyDirection; // the sun, or the moon once the sun lights nothing
uniform vec3 uKeyLight;     // above the atmosphere
uniform sampler2D uBeamTable;

uniform sampler2D uCloudShadows; // a channel a layer
uniform vec2 uShadowSlant;       // metres east and north towards the light for a metre up
uniform vec4 uMeanShadows;
uniform vec4 uLayerTops;
uniform vec4 uLayerInverseDepths;

const float shadowFocus = 3000.; // half of the map's width lies this near its middle

// Physics, roughly: how the drops of a cloud scatter. Most goes on ahead, and a little comes back.
const vec2 dropLobes = vec2(.9, -.55);
const float backwardShare = .035;

float dropPhase(float cosine) {
    return mix(henyeyGreenstein(cosine, dropLobes.x), henyeyGreenstein(cosine, dropLobes.y), backwardShare);
}

// The light's altitude grows as one travels towards it.
float localSine(vec3 point, vec3 light) { return light.y + dot(point.xz - uEye.xz, light.xz) / earthRadius; }

// Atmosphere.cpp lays its tables out the same way.
vec2 tableCoordinates(float altitude, float sine, float lowestSine, vec2 size) {
    vec2 unit = sqrt(clamp(vec2((sine - lowestSine) / 1.4, altitude / 80000.), 0., 1.));
    return (unit * (size - 1.) + .5) / size;
}

// The share of a beam that the air lets through.
vec3 beamAt(vec3 point, vec3 light) {
    float horizon = -sqrt(2. * max(point.y, 0.) / earthRadius);
    return textureLod(uBeamTable, tableCoordinates(point.y, localSine(point, light), horizon - .005, vec2(64)), 0.).rgb;
}

// For each layer, 1 below it and 0 above.
vec4 underLayers(float altitude) { return clamp((uLayerTops - altitude) * uLayerInverseDepths, 0., 1.); }

float throughLayers(vec4 shares, vec4 under) {
    vec4 each = mix(vec4(1), shares, under);
    return each.x * each.y * each.z * each.w;
}

vec2 shadowFoot(vec3 point) { return point.xz - uShadowSlant * point.y; }

// Between metres from the eye's foot and a place on the map of shadows.
vec2 placeOnShadowMap(vec2 offset) { return offset / (abs(offset) + shadowFocus) * .5 + .5; }
vec2 offsetOnShadowMap(vec2 place) { return shadowFocus * (place * 2. - 1.) / (1. - abs(place * 2. - 1.)); }

// The share of the key light that passes each layer. `blur` is how far the answer has to stand for.
vec4 cloudShadowsAt(vec3 point, float blur) {
    vec2 offset = shadowFoot(point) - shadowFoot(uEye);
    vec4 shadows = textureLod(uCloudShadows, placeOnShadowMap(offset), 0.);
    return mix(shadows, uMeanShadows, saturate(max(length(offset) / 25000. - .6, blur / 3000. - .2)));
}
