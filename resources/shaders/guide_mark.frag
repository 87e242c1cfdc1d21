// Marks in the depth the pixels that have ground among their four texels.
#include "guide.glsl"

uniform sampler2D uPickedDepth;

void main() {
    vec4 depths = transpose(texelsAt(uPickedDepth, cornersRoundPixel()))[0];
    gl_FragDepth = min(min(depths.x, depths.y), min(depths.z, depths.w));
}
