// Each texel is a ray of an observer's sky dome, all of equal solid angle. It gets the highest threshold at which
// cloud still hides that ray, so the threshold for any cover is a quantile of the result.
#include "cloud_shape.glsl"

uniform vec2 uDomeSize;
uniform float uHidingDepth; // how far into the cloud a ray must reach to count as hidden

out vec4 oThreshold;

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
        Body body = bodyAt(point);
        float erosion = erosionAt(point, body, 1);
        // A slanting ray stays near the surface for longer, so it need not reach as deep.
        float depth = uHidingDepth * sqrt(sine) * (1. + 7. * body.ice);
        if (insideBase(point, erosion) > 0.) highest = max(highest, body.level - (erosion + depth) * body.slope);
    }
    oThreshold = vec4(highest);
#endif
}
