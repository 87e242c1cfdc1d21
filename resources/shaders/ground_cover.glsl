// What grows on the sample and on an own ground alike. `pixel` is how many metres one spans.
#include "noise.glsl"

// Noise about 0 that fades out before it would shimmer.
float grain(vec2 place, float size, float pixel) {
    return (valueNoise(place / size) - .5) * saturate(2. - pixel / size);
}

vec3 fields(vec2 place, float pixel, float bend) {
    vec2 plan = (mat2(.94, .34, -.34, .94) * place + bend * 130.) / vec2(150, 240);
    plan.y += random4(ivec2(floor(plan.x), 7)).x * 5.;
    vec4 random = random4(ivec2(floor(plan)));
    vec3 crop = random.x < .5    ? mix(vec3(.05, .095, .026), vec3(.085, .13, .036), random.y)
                : random.x < .74 ? mix(vec3(.12, .15, .05), vec3(.11, .115, .045), random.y)
                : random.x < .92 ? mix(vec3(.25, .2, .085), vec3(.19, .17, .07), random.y)
                                 : vec3(.11, .08, .055);
    crop *= 1. + .05 * sin(plan.x * 230.) * step(.5, random.x) * saturate(2. - pixel / 1.2);
    vec2 border = (.5 - abs(fract(plan) - .5)) * vec2(150, 240);
    return mix(crop, vec3(.035, .06, .02), saturate(3. - min(border.x, border.y)) * .8);
}
