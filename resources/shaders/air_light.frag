// The colour of the air between the eye and the sky, the ground or a cloud layer: its scattered light divided by
// its opacity. Cloud shadows in it make the rays of the sun.
#include "air.glsl"
#include "light.glsl"

uniform vec2 uStopBetween; // the march ends where the ray meets this range of altitudes,
uniform float uStopRange;  // or this far away
uniform float uCeiling;    // or where it rises past this altitude
uniform float uLowestSine; // rays below this one take its colour
uniform float uFirstStretch;
uniform int uAirSteps;

uniform vec3 uSunDirection;
uniform float uSunLight;
uniform vec3 uMoonDirection;
uniform vec3 uMoonBeam;
uniform float uKeyIsSun;
uniform sampler2D uSkylightTable;
uniform vec3 uNightSkylight;
uniform vec4 uSkySeen;   // the share of the sky's light that passes each layer
uniform mat4 uCloudGlow; // the light that each layer adds below itself
uniform vec3 uGlowAbove;
uniform vec3 uHazeGlow;
uniform vec3 uHazeAlbedo;
uniform vec2 uStormGloom; // how much a storm darkens the air, and how much light comes in under its edge
uniform sampler2D uCurtains; // their opacity is in the last channel
uniform float uCurtained; // 1 for the ground, which the clouds are not laid over
uniform vec3 uCurtainLight;

out vec4 oLight;

// Physics: Rayleigh's phase function.
float airPhase(float cosine) { return 3. / (16. * pi) * (1. + cosine * cosine); }

// By eye. The even part stands in for light that is scattered more than once.
float hazePhase(float cosine) {
    return .8 / (4. * pi) + .22 * henyeyGreenstein(cosine, .58) + .07 * henyeyGreenstein(cosine, .86);
}

// By eye. Under a storm the light comes in level, from beyond its edge, and haze sends it on. So the air is bright low
// down and dark above. It is the same all along a ray, which keeps the contrast that the visibility states.
vec3 underStorm(vec3 ray, float toSun) {
    float low = 1. / (1. + square(ray.y / (ray.y > 0. ? .1 : .014)));
    return mix(vec3(1), vec3(.42, .47, .52), uStormGloom.x) +
           vec3(3.6, 3., 2.3) * low * (1. + .3 * toSun) * uStormGloom.y;
}

float stopRange(vec3 ray) {
    if (uEye.y < uStopBetween.x) return min(spanBelow(ray, uStopBetween.x).y, uStopRange);
    // A ray that misses ends at its lowest point, which keeps neighbours alike.
    float entry = spanBelow(ray, uStopBetween.y).x;
    float lowest = -ray.y / (2. * bendOf(ray));
    float stop = min(entry > 0. ? entry : max(lowest, 20000.), uStopRange);
    return uCeiling > uEye.y ? min(stop, spanBelow(ray, uCeiling).y) : stop;
}

void main() {
    vec2 screen = (gl_FragCoord.xy + uFirstTexel - .5) / (uAirLightSize - 1.);
    vec3 ray = rayThrough(screen);
    ray = normalize(vec3(ray.x, max(ray.y, uLowestSine), ray.z));
    float toSun = dot(ray, uSunDirection), toMoon = dot(ray, uMoonDirection);
    vec2 airPhases = vec2(airPhase(toSun), airPhase(toMoon)), hazePhases = vec2(hazePhase(toSun), hazePhase(toMoon));

    vec3 stormLight = underStorm(ray, toSun);

    float growth = pow(1. + max(stopRange(ray), 10.) / uFirstStretch, 1. / float(uAirSteps));
    float near = 0., nearAltitude = uEye.y;
    vec3 clear = vec3(1), light = vec3(0), opacity = vec3(0);
    for (int i = 0; i < uAirSteps; ++i) {
        float far = (near + uFirstStretch) * growth - uFirstStretch, stride = far - near;
        float farAltitude = pointOn(uEye, ray, far).y;
        vec3 air = uAirExtinction * columnBetween(nearAltitude, farAltitude, stride, uAirHeight);
        vec3 haze = uHazeExtinction * columnBetween(nearAltitude, farAltitude, stride, uHazeHeight);
        vec3 depth = air + haze + 1e-12;

        // Most of a step's light comes from its denser and its nearer end.
        float lean = (farAltitude - nearAltitude) * mix(1. / uAirHeight, 1. / uHazeHeight, haze.g / depth.g) + depth.g;
        vec3 point = pointOn(uEye, ray, near + stride * (.5 - .5 * lean / (abs(lean) + 4.)));
        vec4 under = underLayers(point.y);
        vec4 shadows = cloudShadowsAt(pointOn(uEye, ray, near + stride * uPassPhase.x), stride);
        float shade = throughLayers(shadows, under), meanShade = throughLayers(uMeanShadows, under);

        vec3 sun = uSunLight * beamAt(point, uSunDirection) * mix(meanShade, shade, uKeyIsSun);
        sun *= 1. - .45 * uStormGloom.x * max(max(under.x, under.y), max(under.z, under.w));
        vec3 moon = uMoonBeam * mix(shade, meanShade, uKeyIsSun);
        vec2 coordinates = tableCoordinates(point.y, localSine(point, uSunDirection), -.35, vec2(96, 12));
        vec3 sky = uSunLight * textureLod(uSkylightTable, coordinates, 0.).rgb + uNightSkylight;
        vec3 ambient = sky * throughLayers(uSkySeen, under) + uGlowAbove + (uCloudGlow * under).rgb;
        ambient *= stormLight;

        vec3 scattered = air * (sun * airPhases.x + moon * airPhases.y + ambient) +
                         haze * uHazeAlbedo * (sun * hazePhases.x + moon * hazePhases.y + ambient + uHazeGlow);
        vec3 hidden = clear * mix(1. - exp(-depth), depth, lessThan(depth, vec3(.001)));
        light += hidden * scattered / depth;
        opacity += hidden;
        clear -= hidden;
        near = far;
        nearAltitude = farAltitude;
    }
    // The rain that hangs in front of the horizon hangs in front of the far ground too.
    float nearHorizon = smoothstep(-.03, -.004, ray.y + sqrt(2. * max(uEye.y, 0.) / earthRadius));
    float rain = uCurtained * nearHorizon * textureLod(uCurtains, placeInPart(uCloudPart, screen), 0.).w;
    oLight = vec4(mix(light / opacity, uCurtainLight, rain), 1);
}
