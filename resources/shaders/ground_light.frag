// Lights the ground that the meshes left in the buffer.
#include "air.glsl"
#include "fog.glsl"
#include "ground_buffer.glsl"
#include "ground_shadow.glsl"
#include "lamps.glsl"
#include "light.glsl"
#include "wet_ground.glsl"

uniform sampler2D uGroundColour;
uniform sampler2D uGroundAirLight;
uniform vec3 uGroundBeam;
uniform vec3 uGroundAmbient;
uniform vec3 uWindowLight;
uniform float uSnowCover;

// These span the whole screen, even when a tile is drawn.
uniform sampler2D uMirroredClouds;
uniform sampler2D uMirroredGround;
uniform sampler2D uMirroredAirLight;
uniform vec2 uMirroredAirLightSize;

in vec2 vScreen;
out vec4 oRadiance;

// From what is on the screen, which is where a lake's reflection mostly comes from.
vec3 skyTowards(vec3 ray) {
    vec3 place = uRayToScreen * ray;
    vec2 screen = place.xy / max(place.z, .1) * .5 + .5;
    vec4 cloud = textureLod(uMirroredClouds, screen, 0.);
    vec2 inAirLight = airLightTexel(screen, uMirroredAirLightSize) / uMirroredAirLightSize;
    vec3 airLight = textureLod(uMirroredAirLight, inAirLight, 0.).rgb;
    vec3 sky = airLight * (1. - exp(-opticalDepthToSpace(ray))) * (1. - cloud.a) + cloud.rgb;
    vec3 bank = vec3(.17, .22, .19) * (uGroundAmbient + uGroundBeam * .08 * throughLayers(uMeanShadows, vec4(1)));
    float offScreen = saturate(4. * (max(abs(screen.x - .5), abs(screen.y - .5)) - .45));
    return mix(textureLod(uMirroredGround, screen, 0.).w < faraway ? bank : sky, uGroundAmbient, offScreen);
}

vec3 lampsMirroredIn(Film film, vec3 point, vec3 normal, vec3 ray) {
    float lamps = 0.;
    for (int i = 0; i < lampCount; ++i)
        lamps += lampOn(i, point, vec3(0)) * glintOn(film, normal, ray, normalize(uLamps[i].xyz - point));
    return uLampLight * lamps + headlightOn(point, vec3(0)) * glintOn(film, normal, ray, normalize(uHeadlight - point));
}

void main() {
    vec4 shape = texelFetch(uGroundShape, ivec2(gl_FragCoord.xy), 0);
    vec4 colour = texelFetch(uGroundColour, ivec2(gl_FragCoord.xy), 0);
    vec3 ray = rayThrough(vScreen), normal = shape.xyz, point = pointOn(uEye, ray, shape.w);
    float surface = floor(colour.a * 255. + .5), leafy = float(surface == foliage);

    vec3 albedo = soaked(colour.rgb * colour.rgb);
    float snow = uSnowCover * float(surface <= foliage || surface >= paved) * smoothstep(.1, .7, normal.y) * (1. - .6 * leafy);
    albedo = mix(albedo, vec3(.74, .76, .8) * (.8 + 1.3 * min(albedo.g, .2)), snow);

    // Grass and leaves stand up, so they catch a low sun and let it through.
    float facing = dot(normal, uKeyDirection);
    float lit = mix(saturate(facing + .12 * smoothstep(-.05, .05, facing)), saturate(facing * .7 + .35), leafy);
    vec3 lifted = point + normal * (.1 + shape.w * .004);
#ifdef OWN
    float shadow = softGroundShadowAt(lifted);
#else
    float shadow = mix(groundShadowAt(lifted, 2.5), 1., saturate(shape.w / 1500. - 1.));
#endif
    vec3 beam = uGroundBeam * throughLayers(cloudShadowsAt(point, 0.), underLayers(point.y));
    vec3 arriving = lightInFog(point.y, uKeyDirection.y);
    vec3 ambient = uGroundAmbient * arriving.z + beam * arriving.y;
    vec3 bounce =
        (ambient + beam * arriving.x * max(uKeyDirection.y, 0.) / pi) * mix(vec3(.15, .16, .09), vec3(.7), uSnowCover);
    vec3 radiance = albedo * (beam * arriving.x * lit * shadow / pi + mix(bounce, ambient, .55 + .45 * normal.y));

    vec3 airLight = airLightAt(uGroundAirLight, vScreen);
    Film film = filmOn(surface);
    // A rough film shows its near slopes, and mirrors the sky as a whole.
    vec3 mirrored = mix(skyTowards(reflect(ray, normal)), ambient, saturate(film.roughness * 9. - .27));
    // Drops break a puddle's mirror, so it never glares.
    mirrored /= max(luminance(mirrored) / (1.6 * luminance(ambient) + 1e-6) * float(surface != water), 1.);
    radiance = mix(radiance, mirrored, film.share * fresnelAt(film.roughness - .03 - dot(ray, normal)));
    radiance += beam * arriving.x * shadow * min(glintOn(film, normal, ray, uKeyDirection), surface == water ? 1. : .05);
#ifdef LAMPS
    radiance += albedo * lamplightOn(point, normal) / pi + lampsMirroredIn(film, point, normal, ray);
    radiance += surface == window ? uWindowLight : surface == lantern ? uWindowLight.r * 12. * albedo : vec3(0);
#endif
    vec3 depth = opticalDepthTo(ray, shape.w);
    oRadiance = vec4(throughAir(radiance, airLight, depth), luminance(radiance * exp(-depth)));
}
