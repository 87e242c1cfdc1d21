// Stretches what was composed over the picture, or a tile of it.
#include "outline.glsl"

uniform sampler2D uComposed;
uniform sampler2D uOutlineShifts;

in vec2 vScreen;
out vec4 oColour;

void main() {
    vec2 screen = vScreen;
#ifdef OUTLINED
    screen += shiftOnScreen(texelFetch(uOutlineShifts, ivec2(gl_FragCoord.xy), 0).xy);
#endif
    oColour = vec4(textureLod(uComposed, placeInPart(uScenePart, screen), 0.).rgb, 1);
}
