#include "air.glsl"

layout(location = 0) in vec4 aDirectionAndMagnitude;

uniform mat3 uStarsToLocal;
uniform float uStarLight;  // the peak radiance of a star of magnitude 0
uniform vec2 uStarRadius;  // on the screen
uniform vec3 uMoonDirection;

out vec2 vPlace;
flat out vec3 vPeak;

void main() {
    vec3 ray = uStarsToLocal * aDirectionAndMagnitude.xyz;
    float magnitude = aDirectionAndMagnitude.w;
    // A bright star spreads its light wider, as it does in the eye.
    float spread = 1. + .13 * max(3.5 - magnitude, 0.);
    float behindMoon = step(distance(ray, uMoonDirection), .005);
    vPeak =
        uStarLight * pow(100., -magnitude / 5.) / square(spread) * exp(-opticalDepthToSpace(ray)) * (1. - behindMoon);
    vPlace = quadCorner(gl_VertexID);
    vec3 screen = uRayToScreen * ray;
    vec2 corner = screen.xy / screen.z + vPlace * uStarRadius * spread;
    gl_Position = screen.z > .1 ? clipInTarget(vec4(corner, 1, 1)) : vec4(2, 2, 2, 1);
}
