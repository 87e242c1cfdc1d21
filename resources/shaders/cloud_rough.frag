// Marks in the depth where the first pass shows an edge or grain. Only there do the others draw the clouds again.
#include "ground_buffer.glsl"

uniform sampler2D uFirstPass;

in vec2 vScreen;

vec3 colourAt(ivec2 step) {
    return texelFetch(uFirstPass, clamp(ivec2(gl_FragCoord.xy) + step, ivec2(0), textureSize(uFirstPass, 0) - 1), 0).rgb;
}

void main() {
    const float leastSeen = 12. / 255.;
    vec3 twice = 2. * colourAt(ivec2(0));
    vec3 bend = abs(colourAt(ivec2(1, 0)) + colourAt(ivec2(-1, 0)) - twice) +
                abs(colourAt(ivec2(0, 1)) + colourAt(ivec2(0, -1)) - twice);
    float range = groundAt(vScreen).w;
    float rough = max(bend.r, bend.b) * float(cloudsShowBefore(rayThrough(vScreen), range));
    gl_FragDepth = rough + .5 * fwidth(rough) > leastSeen ? .5 : 1.;
}
