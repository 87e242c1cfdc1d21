// What was found of the other layers: the opacity and the ranges.
#include "view.glsl"

uniform sampler2D uOtherFound0, uOtherFound1, uOtherFound2;

const vec4 foundUnits = vec4(1, 32, 32, 1); // so that ranges fit half floats

vec4 foundAt(sampler2D found, vec2 screen) { return textureLod(found, placeInPart(uCloudPart, screen), 0.) * foundUnits; }

mat3 othersAt(vec2 screen) {
    return mat3(foundAt(uOtherFound0, screen).xyz, foundAt(uOtherFound1, screen).xyz,
                foundAt(uOtherFound2, screen).xyz);
}

// The share of a cloud at some range that they leave in view. Where layers meet, they blend: each is spread over a
// short depth, and two points of Gauss's rule average over this one's. So the shares of layers at one range add up.
float leftInViewBy(mat3 others, float range) {
    vec2 left = vec2(1);
    for (int i = 0; i < 3; ++i) {
        float behind = 45. * (range - others[i].y) / (range + others[i].y + 1.);
        left *= 1. - others[i].x * clamp(vec2(.2113, .7887) + behind, 0., 1.);
    }
    return .5 * (left.x + left.y);
}

// The opacity of their rain in front of a cloud at some range.
float rainOfOthersAt(vec2 screen, float range) {
    mat3x4 others = mat3x4(foundAt(uOtherFound0, screen), foundAt(uOtherFound1, screen), foundAt(uOtherFound2, screen));
    float rain = 0.;
    for (int i = 0; i < 3; ++i) rain = max(rain, others[i].w * saturate((range - 1500.) / 3000.));
    return rain;
}

// The range beyond which they leave nothing in view.
float rangeOfViewPast(mat3 others) {
    float range = faraway;
    for (int i = 0; i < 3; ++i) range = min(range, others[i].x >= 1. ? 1.04 * others[i].y + 1. : faraway);
    return range;
}
