#include "common.glsl"

// It repeats after `mask + 1` cells, which is a power of two.
float tiledNoise(vec2 point, int mask) {
    ivec2 low = ivec2(floor(point)) & mask, high = (low + 1) & mask;
    vec2 blend = fract(point);
    blend *= blend * (3. - 2. * blend);
    return mix(mix(random4(low).x, random4(ivec2(high.x, low.y)).x, blend.x),
               mix(random4(ivec2(low.x, high.y)).x, random4(high).x, blend.x), blend.y);
}

float valueNoise(vec2 point) { return tiledNoise(point, -1); }
