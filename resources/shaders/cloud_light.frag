// Lights the cloud that cloud_find.frag found, and adds the share of it that the other layers leave in view.
#include "air.glsl"
#include "light.glsl"
#include "cloud_others.glsl"
#include "cloud_shape.glsl"

uniform sampler2D uFound;
uniform vec3 uCurtainLight;
uniform sampler2D uLayerAirLight;
uniform vec4 uOtherLayers; // 0 in this layer's channel
uniform vec3 uLightFromAbove;
uniform vec3 uLightFromBelow;

in vec2 vScreen;
out vec4 oCloud;

vec3 keyLightAt(vec3 point) {
    vec3 light = uKeyLight * beamAt(point, uKeyDirection);
#ifdef STACKED
    light *= throughLayers(cloudShadowsAt(point, .3 * distance(point, uEye)), underLayers(point.y) * uOtherLayers);
#endif
    return light;
}

#ifdef SHEET
#include "cloud_light_sheet.glsl"
#else
#include "cloud_light_volume.glsl"
#endif

void main() {
    vec4 found = foundAt(uFound, vScreen);
    float weight = found.x;
#ifdef STACKED
    weight *= leftInViewBy(othersAt(vScreen), found.y);
#endif
    vec3 ray = rayThrough(vScreen);
    vec3 radiance = throughAir(radianceOf(found.xyz, ray), airLightAt(uLayerAirLight, vScreen),
                               opticalDepthTo(ray, found.y));
#ifdef STORM
    radiance = mix(radiance, uCurtainLight, saturate(found.w / found.x));
#elif defined STACKED
    radiance = mix(radiance, uCurtainLight, rainOfOthersAt(vScreen, found.y));
#endif
    oCloud = vec4(radiance, 1) * weight;
}
