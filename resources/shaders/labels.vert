#include "view.glsl"

layout(location = 0) in vec4 aAnchorAndShade;
layout(location = 1) in vec4 aCorners;

uniform vec2 uPictureSize;
uniform vec3 uShift;

flat out float vShade;

void main() {
    vec4 anchor = (uRayToScreen * offsetFromEye(aAnchorAndShade.xyz + uShift)).xyzz;
    vec2 dots = mix(aCorners.xy, aCorners.zw, quadCorner(gl_VertexID) * .5 + .5);
    vec2 pixel =
        floor((anchor.xy / anchor.w * .5 + .5) * uPictureSize) + dots * max(floor(uPictureSize.y / 270. + .1), 1.);
    vShade = aAnchorAndShade.w;
    gl_Position = anchor.w > 1. ? clipInTarget(vec4(pixel / uPictureSize * 2. - 1., 0, 1)) : vec4(2, 2, 2, 1);
}
