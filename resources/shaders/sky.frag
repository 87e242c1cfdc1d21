// The cloudless sky with the discs of the sun and the moon.
#include "air.glsl"
#include "noise.glsl"

uniform sampler2D uSkyAirLight;
uniform vec3 uSunDirection;
uniform vec3 uSunDisc;
uniform vec3 uMoonDirection;
uniform vec3 uMoonDisc;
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

vec3 moonDisc(vec3 ray) {
    vec3 place = uMoonFrame * ray;
    float edge = uPixelAngle * length(vec3(uMoonFrame[0].x, uMoonFrame[1].x, uMoonFrame[2].x));
    float inside = saturate((1. - length(place.xy)) / edge + .5) * step(0., place.z);
    vec3 normal = vec3(place.xy, sqrt(saturate(1. - dot(place.xy, place.xy))));
    float lit = smoothstep(-.02, .25, dot(normal, uSunOnMoon));
    vec2 west = place.xy - vec2(-.42, .22), east = place.xy - vec2(.32, .27);
    float seas = saturate(1.3 - 4. * dot(west, west)) + saturate(1.1 - 7. * dot(east, east));
    const float earthshine = .004;
    return uMoonDisc * inside * (lit + earthshine) * (1. - .5 * saturate(seas));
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
