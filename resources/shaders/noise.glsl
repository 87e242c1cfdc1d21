#include "common.glsl"

float valueNoise(vec2 point) {
    ivec2 cell = ivec2(floor(point));
    vec2 blend = fract(point);
    blend *= blend * (3. - 2. * blend);
    return mix(mix(random4(cell).x, random4(cell + ivec2(1, 0)).x, blend.x),
               mix(random4(cell + ivec2(0, 1)).x, random4(cell + ivec2(1, 1)).x, blend.x), blend.y);
}
