// A layer of ice cloud, as a sheet without thickness.
#include "cloud_layer.glsl"

uniform sampler2D uFibres;
uniform mat4 uToStamps;
uniform vec4 uStampToFibres; // a 2x2 matrix that turns the fibres along the wind
uniform vec3 uSheetWeights;  // of the patches, the fibres, and the fibres' say in the thickness
uniform vec2 uFibreBlur; // 1 / the distance at which they are lost, and their mean
uniform float uSoftness;
uniform float uExtinction; // the whole optical depth, straight up

float sheetAltitude() { return (uBase + uTop) * .5; }

// How many times thicker the sheet is along a ray than straight up.
float slantThroughSheet(vec3 ray, float range) { return 1. / (.2 + .8 * abs(ray.y + 2. * bendOf(ray) * range)); }

// The fibres come in overlapping stamps that drift with the air and each turn about their own middle. So the wind
// can veer without sweeping them across the sky, and nothing repeats.
float fibresAt(vec3 point) {
    vec2 lattice = (uToStamps * vec4(point, 1)).xy;
    float fibres = 0., weights = 1e-4;
    for (int i = 0; i < 3; ++i) {
        vec2 shifted = lattice + float(i) / 3., within = fract(shifted) - .5;
        vec4 random = random4((ivec2(floor(shifted)) & 63) + 64 * i);
        float weight = square((1. - 4. * within.x * within.x) * (1. - 4. * within.y * within.y));
        fibres += weight * textureLod(uFibres, mat2(uStampToFibres) * within + random.xy, 0.).r;
        weights += weight * weight;
    }
    return fibres * inversesqrt(weights);
}

// The level that is compared with the threshold, and the thickness where it is well above.
vec2 sheetAt(vec3 point) {
    // Far off, the sheet's own depth blurs its fibres, which would otherwise sparkle.
    float fibres = mix(fibresAt(point), uFibreBlur.y, min(length(point.xz) * uFibreBlur.x, .8));
    return vec2(dot(vec2(patternAt(point).r, fibres), uSheetWeights.xy), max(mix(1., fibres, uSheetWeights.z), .13));
}

float sheetDepthAt(vec3 point) {
    vec2 sheet = sheetAt(point);
    return uExtinction * sheet.y * smoothstep(0., uSoftness, sheet.x - uThreshold);
}
