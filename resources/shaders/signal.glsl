// The signal's lamp. How strong it is comes from Allard's law. A screen cannot show that, so it is drawn as a dot that
// is just plain at the eye's threshold, and grows with its strength. That much is chosen by eye.
#include "view.glsl"

uniform vec3 uSignal;
uniform float uSignalStrength; // 1 where it is just seen
uniform float uSignalRadius;   // of its dot, in radians
uniform vec3 uGroundAmbient;
uniform sampler2D uMirroredGround; // it spans the whole screen, and the lamp may lie in another tile

vec3 withSignal(vec3 radiance, vec3 ray) {
    const vec3 red = vec3(1, .035, .02);
    const float lensRadius = .1;
    vec3 offset = offsetFromEye(uSignal), screen = uRayToScreen * offset;
    float range = length(offset), ground = textureLod(uMirroredGround, screen.xy / screen.z * .5 + .5, 0.).w;
    float strength = uSignalStrength * float(screen.z > 0. && ground > range * .98 - 1.);
    float excess = log(max(strength, 1.));
    float off = square(distance(ray, offset / range) / max(uSignalRadius, lensRadius / range));
    float core = 1. - exp(-.5 * (square(min(strength, 1.)) + .6 * excess) * exp(-off));
    float level = max(luminance(uGroundAmbient), .25);
    return mix(radiance, red * level * (2.5 + .5 * excess), core) + red * level * .04 * excess / square(1. + off / 9.);
}
