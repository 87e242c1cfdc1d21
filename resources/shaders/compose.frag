// Lays the clouds, the fog and the lamps' glow over the sky and the ground, and turns radiance into a colour.
#include "air.glsl"
#include "fog.glsl"
#include "ground_buffer.glsl"
#include "lamps.glsl"
#include "tone.glsl"
#ifdef TARGETS
#include "ground_surface.glsl"
#include "signal.glsl"

uniform sampler2D uGroundColour;
#endif

uniform sampler2D uBackdrop; // radiance, and the luminance that the ground itself sends
uniform sampler2D uClouds;
uniform sampler2D uFog;
uniform vec4 uFogPart;
uniform sampler2D uGroundAirLight;
uniform vec3 uHazeColour;

const float glare = 4e-4; // the eye itself scatters a little

in vec2 vScreen;
out vec4 oColour;

void main() {
    vec4 backdrop = texelFetch(uBackdrop, ivec2(gl_FragCoord.xy), 0);
    vec3 ray = rayThrough(vScreen), radiance = backdrop.rgb;
    float range = texelFetch(uGroundShape, ivec2(gl_FragCoord.xy), 0).w;
    vec4 clouds = textureLod(uClouds, placeInPart(uCloudPart, vScreen), 0.);
    vec4 cloud = clouds * float(cloudsShowBefore(ray, range));
    float clear = saturate(1. - cloud.a);
    radiance = radiance * clear + cloud.rgb;
    float ofGround = backdrop.a * clear;

#ifdef FOG
    vec4 fog = textureLod(uFog, placeInPart(uFogPart, vScreen), 0.) * vec4(uHazeColour, 1);
#ifdef TARGETS
    // The board's figure is for even fog.
    if (abs(texelFetch(uGroundColour, ivec2(gl_FragCoord.xy), 0).a * 255. - board) < .5) fog.a = 1.;
#endif
    float inFog = evenFogTo(ray, min(range, fogReach)), fogged = 1. - exp(-uFogExtinction * fog.a * inFog);
    // The haze within the fog is lit as the fog is.
    float hazed = (1. - exp(-uHazeExtinction.g * inFog)) * float(range < faraway) * clear;
    radiance = max(radiance + hazed * (fog.rgb - airLightAt(uGroundAirLight, vScreen)), 0.);
    bool behindClouds = uEye.y > max(uLowestBase, uFogTop);
    radiance += fogged * (behindClouds ? (fog.rgb - backdrop.rgb) * clear : fog.rgb - radiance);
    ofGround *= 1. - fogged;
#endif
#ifdef LAMPS
    float extinction = uHazeExtinction.g + uFogExtinction * saturate(fogFullness(uHeadlight.y));
    radiance += lampGlow(ray, range, extinction) * (extinction + glare) * (uEye.y > uLowestBase ? clear : 1.);
#endif
#ifdef TARGETS
    radiance = withSignal(radiance, ray);
#endif

#ifdef RADIANCE
    oColour = vec4(radiance, clouds.a);
#else
    // Half a level of noise hides the steps of eight bits.
    oColour = vec4(displayColour(radiance) + (random4(ivec2(gl_FragCoord.xy + uFirstTexel)).x - .5) / 255., 1);
#ifdef GUIDED
    oColour.a = ofGround / (luminance(radiance) + 1e-9);
#elif defined(AVERAGED)
    oColour.a = square(oColour.g);
#endif
#endif
}
