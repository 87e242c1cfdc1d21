// Stretches what was composed over a tile of the picture.
#include "view.glsl"

uniform sampler2D uComposed;

in vec2 vScreen;
out vec4 oColour;

void main() { oColour = vec4(textureLod(uComposed, placeInPart(uScenePart, vScreen), 0.).rgb, 1); }
