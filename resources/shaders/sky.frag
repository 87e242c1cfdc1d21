// The cloudless sky with the disc of the sun.
#include "air.glsl"
#include "noise.glsl"

uniform sampler2D uSkyAirLight;
uniform vec3 uSunDirection;
uniform vec3 uSunDisc;
uniform mat3 uRayToGalaxy;
uniform vec3 uMilkyWay;

in vec2 vScreen;
out vec4 oRadiance;

const float sunRadius = radians(.2665); // the true one; its glare and the Milky Way are chosen by eye

vec3 sunDisc(vec3 ray) {
    float apart = distance(ray, uSunDirection);
    float disc = saturate((sunRadius - apart) / (uPixelAngle * mix(1., .3, uGrain)) + .5);
    float glare = .012 / (1. + square(apart / .007));
    return uSunDisc * (disc + glare * saturate(1. - 2. * apart));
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
    vec3 space = vec3(0);
#ifdef NIGHT
    space += milkyWay(ray);
#endif
    vec3 depth = opticalDepthToSpace(ray);
    oRadiance = vec4(throughAir(space, airLightAt(uSkyAirLight, vScreen), depth) + sunDisc(ray), 0);
}
