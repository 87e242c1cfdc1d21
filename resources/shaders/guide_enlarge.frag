// The ground at full size, from the composed scene and what guide_weigh.frag left.
#include "guide.glsl"

uniform sampler2D uComposed; // with the share of the light that the surface itself sends
uniform sampler2D uWeights;
uniform sampler2D uGain;

out vec4 oColour;

void main() {
    vec4 weights = texelFetch(uWeights, ivec2(gl_FragCoord.xy), 0), gain = texelFetch(uGain, ivec2(gl_FragCoord.xy), 0);
    weights /= dot(weights, vec4(1));
    mat4 texels = texelsAt(uComposed, cornersRoundPixel());
    vec3 own = (texels * (weights * transpose(texels)[3])).rgb;
    oColour = vec4((texels * weights).rgb + own * (gain.rgb / unitGain - 1.) / max(gain.a, .2), 1);
}
