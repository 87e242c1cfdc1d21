#include "ground_buffer.glsl"

uniform vec2 uPictureSize;

in vec2 vPlace;
flat in vec4 vColour;
flat in float vRange;
out vec4 oColour;

void main() {
    oColour = vec4(vColour.rgb, vColour.a * max(1. - dot(vPlace, vPlace), 0.));
#ifdef LAMPS
    oColour.a *= step(vRange, groundAt((gl_FragCoord.xy + uFirstTexel) / uPictureSize).w);
#endif
}
