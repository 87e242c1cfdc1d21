// The share of the key light that passes one layer, on a map that is finest around the eye.
#include "light.glsl"
#include "cloud_shape.glsl"

uniform float uBeamLoss;

in vec2 vScreen;
out vec4 oShare;

void main() {
    vec2 foot = shadowFoot(uEye) + offsetOnShadowMap(vScreen);
    vec3 slant = vec3(uShadowSlant.x, 1, uShadowSlant.y);
    vec3 ground = vec3(foot.x, 0, foot.y);
#ifdef SHEET
    float depth = sheetDepthAt(ground + slant * sheetAltitude());
#else
    const int steps = 8;
    float depth = 0., below = uBase;
    for (int i = 1; i <= steps; ++i) {
        float along = float(i) / float(steps), above = mix(uBase, uTop, along * (.4 + .6 * along));
        vec3 point = ground + slant * (below + above) * .5;
        Body body = bodyAt(point);
        depth +=
            extinctionOf(body) * (above - below) *
            saturate(insideCloud(point, body, billowsAt(point, 1)) / (softnessAt(point, body) + .3 * uBillowDepths.x));
        below = above;
    }
#endif
    oShare = vec4(exp(-depth * length(slant) * uBeamLoss));
}
