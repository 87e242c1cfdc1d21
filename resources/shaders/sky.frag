// The cloudless sky with the discs of the sun and the moon.
#include "air.glsl"
#include "noise.glsl"

uniform sampler2D uSkyAirLight;
uniform vec3 uSunDirection;
uniform vec3 uSunDisc;
uniform vec3 uMoonDirection;
uniform vec3 uMoonDisc;
uniform float uMoonGlare;
uniform mat3 uMoonFrame; // from a ray to the moon's east and north, in its radii
uniform vec3 uSunOnMoon; // in the same frame, z towards the eye
uniform mat3 uRayToGalaxy;
uniform vec3 uMilkyWay;

in vec2 vScreen;
out vec4 oRadiance;

const float sunRadius = radians(.2665);

vec3 sunDisc(vec3 ray) {
    float apart = distance(ray, uSunDirection);
    float disc = saturate((sunRadius - apart) / (uPixelAngle * mix(1., .3, uGrain)) + .5);
    float glare = .012 / (1. + square(apart / .007));
    return uSunDisc * (disc + glare * saturate(1. - 2. * apart));
}

// The larger seas, each as its place and 1 / radius².
float moonAlbedo(vec2 place) {
    const vec3 seas[6] = vec3[](vec3(-.62, .15, 6), vec3(-.25, .52, 11), vec3(.26, .44, 22), vec3(.48, .12, 14),
                                vec3(.8, .28, 50), vec3(-.25, -.33, 16));
    float sea = 0.;
    for (int i = 0; i < 6; ++i) sea += saturate(1. - seas[i].z * dot(place - seas[i].xy, place - seas[i].xy) * .7);
    float rough = sin(place.x * 17. + 2. * sin(place.y * 13.)) * sin(place.y * 19. + 2. * sin(place.x * 11.));
    return 1. - .5 * smoothstep(.1, .7, sea + .15 * rough) + .05 * rough;
}

vec3 moonDisc(vec3 ray) {
    vec3 place = uMoonFrame * ray;
    float edge = uPixelAngle * length(vec3(uMoonFrame[0].x, uMoonFrame[1].x, uMoonFrame[2].x));
    float inside = saturate((1. - length(place.xy)) / edge + .5) * step(0., place.z);
    vec3 normal = vec3(place.xy, sqrt(saturate(1. - dot(place.xy, place.xy))));
    float lit = smoothstep(-.02, .25, dot(normal, uSunOnMoon));
    const float earthshine = .002;
    return uMoonDisc * (inside * (lit + earthshine) * moonAlbedo(place.xy) + uMoonGlare * step(0., place.z) / (3. + dot(place.xy, place.xy)));
}

vec3 milkyWay(vec3 ray) {
    vec3 galactic = uRayToGalaxy * ray;
    vec2 place = vec2(galactic.y + .6 * galactic.x, galactic.z);
    float mottle = .6 * valueNoise(place * 8.) + .4 * valueNoise(place * 23.);
    float towardsCentre = square(galactic.x * .5 + .5);
    float band = exp(-square(galactic.z / (.13 + .07 * towardsCentre)));
    float rift = exp(-square((galactic.z + .2 * mottle - .12) / .04)) * towardsCentre;
    return uMilkyWay * band * (.4 + towardsCentre) * (.2 + 1.5 * mottle) * (1. - .7 * rift);
}

void main() {
    vec3 ray = rayThrough(vScreen);
    vec3 space = moonDisc(ray);
#ifdef NIGHT
    space += milkyWay(ray);
#endif
    vec3 depth = opticalDepthToSpace(ray);
    oRadiance = vec4(throughAir(space, airLightAt(uSkyAirLight, vScreen), depth) + sunDisc(ray), faraway);
}
