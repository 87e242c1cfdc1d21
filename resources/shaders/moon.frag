// The moon with its phase, added to the sky.
#include "air.glsl"

uniform vec3 uMoonDisc;
uniform float uMoonGlare;
uniform float uMoonRadius;
uniform mat3 uMoonFrame; // right, up and towards the moon
uniform vec3 uSunOnMoon; // in the same frame, but with z towards the eye

in vec2 vPlace; // in the moon's radii
out vec4 oRadiance;

// The larger seas, each as its place and 1 / radius².
float moonAlbedo(vec2 place) {
    const vec3 seas[6] = vec3[](vec3(-.62, .15, 6), vec3(-.25, .52, 11), vec3(.26, .44, 22), vec3(.48, .12, 14),
                                vec3(.8, .28, 50), vec3(-.25, -.33, 16));
    float sea = 0.;
    for (int i = 0; i < 6; ++i) sea += saturate(1. - seas[i].z * dot(place - seas[i].xy, place - seas[i].xy) * .7);
    float rough = sin(place.x * 17. + 2. * sin(place.y * 13.)) * sin(place.y * 19. + 2. * sin(place.x * 11.));
    return 1. - .5 * smoothstep(.1, .7, sea + .15 * rough) + .05 * rough;
}

void main() {
    float apart = length(vPlace), inside = saturate((1. - apart) * uMoonRadius / uPixelAngle + .5);
    vec3 normal = vec3(vPlace, sqrt(saturate(1. - apart * apart)));
    const float earthshine = .002;
    float disc = inside * (smoothstep(-.02, .25, dot(normal, uSunOnMoon)) + earthshine) * moonAlbedo(vPlace);
    float glare = uMoonGlare * max(1. / (3. + apart * apart) - 1. / 103., 0.);
    oRadiance = vec4(uMoonDisc * (disc + glare) * exp(-opticalDepthToSpace(uMoonFrame[2])), 0);
}
