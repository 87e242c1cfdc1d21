// Each texel is a ray of an observer's sky dome, all of equal solid angle. It gets the highest threshold at which
// cloud still hides that ray, so the threshold for any cover is a quantile of the result.
#include "cloud_shape.glsl"

uniform vec2 uDomeSize;
uniform float uHidingDepth; // the optical depth that hides the sky, over the layer's extinction

out vec4 oThreshold;

#ifdef SHEET

float hidingThreshold(vec3 ray) {
    float range = spanBelow(ray, sheetAltitude()).y;
    vec2 sheet = sheetAt(pointOn(uEye, ray, range));
    float needed = saturate(uHidingDepth / (sheet.y * slantThroughSheet(ray, range)));
    return sheet.x - uSoftness * (.5 - sin(asin(1. - 2. * needed) / 3.)); // undoes the smoothstep
}

#else

const int steps = 28;

// For one step: the threshold at which cloud begins, how fast it thickens below that, how thick it can get, and its
// weight.
vec4 stepThrough(vec3 point, Body body, vec2 billows, float stride) {
    float softness = softnessAt(point, body);
    return vec4(body.level - erosionBy(point, body, billows) * body.slope, 1. / (softness * body.slope),
                saturate(insideBase(point, billows) / softness), stride * densityOf(body));
}

float depthAt(vec4 aStep, float threshold) {
    float fullness = (aStep.x - threshold) * aStep.y;
    return aStep.w * clamp(fullness * veiling(fullness), 0., aStep.z);
}

float hidingThreshold(vec3 ray) {
    vec4 heaps[steps], anvils[steps];
    vec2 span = spanInLayer(ray);
    float highest = -faraway;
    for (int i = 0; i < steps; ++i) {
        float along = (float(i) + .5) / float(steps), stride = (span.y - span.x) * (.4 + 1.2 * along) / float(steps);
        vec3 point = pointOn(uEye, ray, mix(span.x, span.y, along * (.4 + .6 * along)));
#ifdef STORM
        vec2 billows = billowsAt(point, 1); // the steps are far longer than the finer ones
#else
        vec2 billows = billowsAt(point, 2);
#endif
        heaps[i] = stepThrough(point, heapAt(point), billows, stride);
        highest = max(highest, heaps[i].x);
#ifdef STORM
        anvils[i] = stepThrough(point, anvilAt(point), billows, stride);
        highest = max(highest, anvils[i].x);
#endif
    }
    float threshold = highest;
    for (float change = min(.25 * uPatternScale, 8000.); change > .02; change *= .5) {
        float depth = 0.;
        for (int i = 0; i < steps; ++i) {
            depth += depthAt(heaps[i], threshold - change);
#ifdef STORM
            depth += depthAt(anvils[i], threshold - change);
#endif
        }
        if (depth < uHidingDepth) threshold -= change;
    }
    return threshold;
}

#endif

void main() {
    float index = floor(gl_FragCoord.y) * uDomeSize.x + gl_FragCoord.x;
    float sine = index / (uDomeSize.x * uDomeSize.y), around = 2. * pi * fract(index * .618034);
    oThreshold = vec4(hidingThreshold(vec3(sqrt(1. - sine * sine) * vec2(sin(around), cos(around)), sine).xzy));
}
