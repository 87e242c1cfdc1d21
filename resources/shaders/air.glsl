// The air and its haze. How much they hide is worked out for each pixel; the colour that they put in its place
// changes slowly, so air_light.frag draws it small. All of this file is physics, or an approximation of it.
#include "view.glsl"

uniform vec3 uAirExtinction;
uniform float uAirHeight;
uniform vec3 uHazeExtinction;
uniform float uHazeHeight;
uniform vec2 uAirLightSize;
uniform vec4 uAirLightTexels; // the first of them that its textures hold, and how many

// Metres of ground-level medium on a straight path between two altitudes.
float columnBetween(float from, float to, float range, float scaleHeight) {
    float low = max(min(from, to), 0.) / scaleHeight, rise = max(max(from, to), 0.) / scaleHeight - low;
    return range * exp(-low) * (rise < .02 ? 1. - .5 * rise : (1. - exp(-rise)) / rise);
}

// The same from the eye out to space, by an approximation of Chapman's function.
float columnToSpace(vec3 ray, float scaleHeight) {
    float curve = 8. * scaleHeight / (pi * earthRadius), slope = abs(ray.y), eye = max(uEye.y, 0.);
    float rising = 2. * scaleHeight * exp(-eye / scaleHeight) / (slope + sqrt(slope * slope + curve));
    float lowest = max(eye - slope * slope * earthRadius * .5, 0.);
    return ray.y >= 0. ? rising : 4. * scaleHeight * exp(-lowest / scaleHeight) * inversesqrt(curve) - rising;
}

vec3 opticalDepthTo(vec3 ray, float range) {
    // The straight path that has the same mean altitude as the bent one.
    float altitude = uEye.y + range * (ray.y + range * bendOf(ray) * 2. / 3.);
    return uAirExtinction * columnBetween(uEye.y, altitude, range, uAirHeight) +
           uHazeExtinction * columnBetween(uEye.y, altitude, range, uHazeHeight);
}

vec3 opticalDepthToSpace(vec3 ray) {
    return uAirExtinction * columnToSpace(ray, uAirHeight) + uHazeExtinction * columnToSpace(ray, uHazeHeight);
}

// The outermost texels of its grid lie on the edges of the screen.
vec2 airLightTexel(vec2 screen, vec2 grid) { return screen * (grid - 1.) + .5; }

vec3 airLightAt(sampler2D airLight, vec2 screen) {
    return textureLod(airLight, (airLightTexel(screen, uAirLightSize) - uAirLightTexels.xy) / uAirLightTexels.zw, 0.).rgb;
}

vec3 throughAir(vec3 radiance, vec3 airLight, vec3 opticalDepth) {
    return mix(airLight, radiance, exp(-opticalDepth));
}
