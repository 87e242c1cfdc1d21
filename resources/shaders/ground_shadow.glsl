// The shadows of hills, trees and buildings, on a map that is finest in front of the eye.
#include "common.glsl"

uniform mat4 uToGroundShadow; // to metres across the light and along it
uniform sampler2D uGroundShadow;
uniform float uGroundShadowSize;

const float groundShadowFocus = 110.;
const float groundShadowDepth = 16000.;

vec3 groundShadowPlace(vec3 point) {
    vec3 place = (uToGroundShadow * vec4(point, 1)).xyz;
    return vec3(place.xy / (length(place.xy) + groundShadowFocus), place.z / groundShadowDepth);
}

// `slack` is how many texels nearer the light a caster must be.
float groundShadowAt(vec3 point, float slack) {
    vec3 place = groundShadowPlace(point);
    float texel = 2. * groundShadowFocus / (uGroundShadowSize * square(1. - length(place.xy)));
    float caster = textureLod(uGroundShadow, place.xy * .5 + .5, 0.).r * 2. - 1.;
    return saturate((caster - place.z) * groundShadowDepth / (slack * texel + .3) + 2.);
}
