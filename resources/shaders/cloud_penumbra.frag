// Blurs the shadow of one layer along the light. Physics: the sun's width spreads it, a hundred times as far at 6
// degrees as overhead. So an edge takes minutes to pass as the sun climbs.
#include "light.glsl"

uniform sampler2D uSharpShadow;
uniform float uBase;
uniform float uTop;

in vec2 vScreen;
out vec4 oShare;

const float sunWidth = radians(1.2); // with the bright sky next to it
const int taps = 12;

void main() {
    float height = mix(uBase, uTop, .3);
    vec2 penumbra = uShadowSlant * min(length(uShadowSlant) * height * sunWidth, 6000. / (length(uShadowSlant) + 1.));
    vec2 offset = offsetOnShadowMap(vScreen);
    float share = 0.;
    for (int i = 0; i < taps; ++i) {
        float along = (float(i) + .5) / float(taps) - .5;
        share += textureLod(uSharpShadow, placeOnShadowMap(offset + penumbra * along), 0.).r;
    }
    oShare = vec4(share / float(taps));
}
