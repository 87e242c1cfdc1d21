// What rain does to the ground. Fresnel's reflection is physics, in Schlick's form. The rest is chosen by eye.
#include "ground_surface.glsl"

uniform float uWetness;

struct Film {
    float share;     // of the surface that is a mirror of water
    float roughness; // the usual slope of that mirror
};

float fresnelAt(float cosine) {
    float grazing = 1. - saturate(cosine);
    return .03 + .97 * square(square(grazing)) * grazing;
}

// Grass and gravel only glisten. Paving gets a film, which is smooth where it gathers in puddles.
Film filmOn(float surface) {
    float puddle = smoothstep(-.06, .24, hollownessOf(surface) + .53 * uWetness - 1.);
    if (surface >= paved) return Film(uWetness * mix(.36, .62, puddle), mix(.11, .035, puddle));
    return surface == water ? Film(.9, .03 + .04 * uWetness) : Film(uWetness * .03, .2);
}

// Light that is trapped under the water meets the surface again, which leaves it darker and deeper in colour.
vec3 soaked(vec3 albedo) {
    return albedo * mix(vec3(1), .5 + .75 * albedo + .04 * albedo / (albedo.g + .02), uWetness);
}

// The radiance that a film sends along a ray, under a beam of unit irradiance. At a low angle it is an upright streak.
float glintOn(Film film, vec3 normal, vec3 ray, vec3 towardsLight) {
    vec3 halfway = normalize(towardsLight - .9999 * ray);
    float spread = square(film.roughness), slope = 1. - square(dot(halfway, normal));
    float facets = spread / (pi * square(spread + slope + slope * slope / spread));
    return film.share * facets * fresnelAt(dot(halfway, towardsLight)) * saturate(30. * dot(towardsLight, normal)) /
           (4. * (abs(dot(ray, normal)) + film.roughness));
}
