// The shadows of hills, trees and buildings. The sample's map is finest in front of the eye. That of an own ground is
// even, since its triangles may be too large to bend.
#include "common.glsl"

uniform mat4 uToGroundShadow; // to metres across the light and along it
uniform sampler2D uGroundShadow;
uniform float uGroundShadowSize;
uniform float uGroundShadowWarp;  // 1 or 0
uniform float uGroundShadowFocus; // metres from the middle to half way out if it is warped, and else to the edge

const float groundShadowDepth = 16000.;

vec3 groundShadowPlace(vec3 point) {
    vec3 place = (uToGroundShadow * vec4(point, 1)).xyz;
    return vec3(place.xy / (uGroundShadowWarp * length(place.xy) + uGroundShadowFocus), place.z / groundShadowDepth);
}

// 0 on the map, and 1 beyond its edge.
float offGroundShadow(vec3 place) {
    return (1. - uGroundShadowWarp) * saturate(max(abs(place.x), abs(place.y)) * 5. - 4.);
}

float litAtPlace(vec2 onMap, float depth, float slack) {
    float caster = textureLod(uGroundShadow, onMap, 0.).r * 2. - 1.;
    return saturate((caster - depth) * groundShadowDepth / (slack + .3) + 2.);
}

// `slack` is how many texels nearer the light a caster must be.
float groundShadowAt(vec3 point, float slack) {
    vec3 place = groundShadowPlace(point);
    float texel = 2. * uGroundShadowFocus / (uGroundShadowSize * square(1. - uGroundShadowWarp * length(place.xy)));
    return max(litAtPlace(place.xy * .5 + .5, place.z, slack * texel), offGroundShadow(place));
}

// For the even map, whose texels are large near the eye: a blend of the four nearest.
float softGroundShadowAt(vec3 point) {
    vec3 place = groundShadowPlace(point);
    vec2 texels = (place.xy * .5 + .5) * uGroundShadowSize - .5, blend = smoothstep(0., 1., fract(texels));
    vec2 low = (floor(texels) + .5) / uGroundShadowSize, high = low + 1. / uGroundShadowSize;
    float slack = uGroundShadowFocus / uGroundShadowSize;
    float lit = mix(mix(litAtPlace(low, place.z, slack), litAtPlace(vec2(high.x, low.y), place.z, slack), blend.x),
                    mix(litAtPlace(vec2(low.x, high.y), place.z, slack), litAtPlace(high, place.z, slack), blend.x),
                    blend.y);
    return max(lit, offGroundShadow(place));
}
