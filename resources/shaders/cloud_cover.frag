// Each texel is a ray of an observer's sky dome, all of equal solid angle. It gets the highest threshold at which
// cloud still hides that ray, so the threshold for any cover is a quantile of the result.
#include "cloud_shape.glsl"

uniform vec2 uDomeSize;
uniform float uHidingDepth; // how far into the cloud a ray must reach to count as hidden

out vec4 oThreshold;

#ifndef SHEET
float hidingThreshold(vec3 point, Body body, float sine) {
    float erosion = erosionAt(point, body, 1);
    // A slanting ray stays near the surface for longer, so it need not reach as deep.
    float depth = uHidingDepth * sqrt(sine) * (1. + 7. * body.ice);
    return insideBase(point, erosion) > 0. ? body.level - (erosion + depth) * body.slope : -faraway;
}
#endif

void main() {
    float index = floor(gl_FragCoord.y) * uDomeSize.x + gl_FragCoord.x;
    float sine = index / (uDomeSize.x * uDomeSize.y), around = 2. * pi * fract(index * .618034);
    vec3 ray = vec3(sqrt(1. - sine * sine) * vec2(sin(around), cos(around)), sine).xzy;
#ifdef SHEET
    oThreshold = vec4(sheetAt(pointOn(uEye, ray, spanBelow(ray, sheetAltitude()).y)).x - uHidingDepth);
#else
    const int steps = 28;
    vec2 span = spanInLayer(ray);
    float highest = -faraway;
    for (int i = 0; i < steps; ++i) {
        float along = (float(i) + .5) / float(steps);
        vec3 point = pointOn(uEye, ray, mix(span.x, span.y, along * (.4 + .6 * along)));
        highest = max(highest, hidingThreshold(point, heapAt(point), sine));
#ifdef STORM
        highest = max(highest, hidingThreshold(point, anvilAt(point), sine));
#endif
    }
    oThreshold = vec4(highest);
#endif
}
