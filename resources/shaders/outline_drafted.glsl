// The opacity of the small clouds.
#include "ground_buffer.glsl"
#include "outline.glsl"

uniform sampler2D uClouds;

in vec2 vScreen;

float opacityAside(vec2 pixels) { return textureLod(uClouds, placeInPart(uCloudPart, vScreen + pixels / uPictureSize), 0.).a; }

// For each pixel across and down.
vec2 opacitySlope(vec2 pixels, float reach) {
    return vec2(opacityAside(pixels + vec2(reach, 0)) - opacityAside(pixels - vec2(reach, 0)),
                opacityAside(pixels + vec2(0, reach)) - opacityAside(pixels - vec2(0, reach))) / (2. * reach);
}
