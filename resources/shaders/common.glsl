const float pi = 3.14159265;
const float earthRadius = 6371000.;
const float faraway = 1e7;

float saturate(float x) { return clamp(x, 0., 1.); }
float square(float x) { return x * x; }
float luminance(vec3 colour) { return dot(colour, vec3(.2126, .7152, .0722)); }

// The mean of saturate(x) as x goes from a to b. Integrating edges exactly keeps long steps free of bands.
float meanOfRamp(float a, float b) {
    float low = min(a, b), high = max(max(a, b), low + .002);
    float from = saturate(low), to = saturate(high);
    return ((to - from) * (to + from) * .5 + max(high - max(low, 1.), 0.)) / max(high - low, .001);
}

float henyeyGreenstein(float cosine, float g) {
    float root = inversesqrt(1. + g * g - 2. * g * cosine);
    return (1. - g * g) / (4. * pi) * root * root * root;
}

// Four independent numbers in 0..1 for a lattice point.
vec4 random4(ivec2 point) {
    uint h = uint(point.x) * 0x9e3779b1u ^ uint(point.y) * 0x85ebca77u;
    h = (h ^ h >> 15u) * 0x2c1b3c6du;
    h = (h ^ h >> 13u) * 0x297a2d39u;
    h ^= h >> 16u;
    return vec4(ivec4(uvec4(h, h >> 8u, h >> 16u, h >> 24u) & 255u)) / 256.;
}

vec2 quadCorner(int vertex) { return vec2(vertex & 1, vertex >> 1 & 1) * 2. - 1.; }
