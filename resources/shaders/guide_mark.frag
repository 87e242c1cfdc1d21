// Marks in the depth the pixels that have ground among their four texels.
#include "guide.glsl"

uniform sampler2D uGroundShape;

void main() {
    vec4 ranges = transpose(texelsAt(uGroundShape, cornersRoundPixel()))[3];
    gl_FragDepth = any(lessThan(ranges, vec4(faraway))) ? .5 : 1.;
}
