// Marks in the depth the pixels of the sky that are on an outline.
#include "outline_drafted.glsl"

void main() {
    gl_FragDepth = length(opacitySlope(vec2(0), 2.)) > .006 && groundAt(vScreen).w >= faraway ? .5 : 1.;
}
