// Finds each pixel's shift by Newton's method, and marks in the depth those that have one.
#include "outline_drafted.glsl"

uniform sampler2D uFineOpacity;
uniform sampler2D uMarked;

out vec4 oShift;

void main() {
    float wanted = texelFetch(uFineOpacity, ivec2(gl_FragCoord.xy), 0).r;
    vec2 shift = vec2(0), best = shift;
    float leastMiss = abs(wanted - opacityAside(shift)), miss = wanted - opacityAside(shift);
    for (int i = 0; i < 2; ++i) {
        vec2 slope = opacitySlope(shift, 1.5);
        shift += slope * miss / (dot(slope, slope) + .001);
        shift *= farthestShift / max(length(shift), farthestShift);
        miss = wanted - opacityAside(shift);
        if (abs(miss) < leastMiss) best = shift;
        leastMiss = min(leastMiss, abs(miss));
    }
    // The sky must not take the ground's colour.
    for (int i = 0; i < 4; ++i) best *= float(groundAt(vScreen + (best + quadCorner(i)) / uPictureSize).w >= faraway);
    oShift = vec4(packedShift(best), 0, 0);
    gl_FragDepth = length(best) > .5 && texelFetch(uMarked, ivec2(gl_FragCoord.xy), 0).r < 1. ? .5 : 1.;
}
