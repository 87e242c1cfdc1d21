// Takes the grain of the search out of the settled clouds. A pixel is blended only with neighbours that differ from it
// by less than its own passes did, which an edge's do not.
#include "ground_buffer.glsl"

uniform sampler2D uComposed; // the mean of the passes, and of the square of their green
uniform sampler2D uClouds;

in vec2 vScreen;
out vec4 oColour;

void main() {
    ivec2 texel = ivec2(floor(placeInPart(uScenePart, vScreen) * vec2(textureSize(uComposed, 0))));
    vec4 own = texelFetch(uComposed, texel, 0);
    bool clouded = texelFetch(uClouds, texel, 0).a > .01 && cloudsShowBefore(rayThrough(vScreen), groundAt(vScreen).w);
    float tolerance = clouded ? 3. * max(own.a - own.g * own.g, 0.) : 0.;
    vec4 sum = vec4(own.rgb, 1);
    for (int i = 0; i < 9; ++i) {
        if (i == 4) continue;
        vec3 other = texelFetch(uComposed, clamp(texel + ivec2(i % 3, i / 3) - 1, ivec2(0), textureSize(uComposed, 0) - 1), 0).rgb;
        sum += vec4(other, 1) * (i % 2 == 1 ? .6 : .3) * square(tolerance / (tolerance + square(other.g - own.g) + 1e-5));
    }
    oColour = vec4(sum.rgb / sum.a, 1);
}
