// Picks the pixel of the ground that a texel of the scene stands for. On an outline, texels take the nearest and the
// farthest in turn, like a chequerboard, so that a pole and the gaps in a tree all find a texel of their own kind.
#include "view.glsl"

uniform sampler2D uFineShape;
uniform sampler2D uFineColour;
uniform vec4 uFinePart;
uniform vec2 uSceneSize;

layout(location = 0) out vec4 oShape;
layout(location = 1) out vec4 oColour;

void main() {
    vec2 texel = floor(gl_FragCoord.xy + uFirstTexel);
    float way = mod(texel.x + texel.y, 2.) < .5 ? 1. : -1.;
    vec2 picked;
    for (int i = 0; i < 4; ++i) {
        vec2 place = placeInPart(uFinePart, (texel + .503 + .25 * quadCorner(3 - i)) / uSceneSize);
        vec4 shape = textureLod(uFineShape, place, 0.);
        if (i == 0 || way * (shape.w - oShape.w) > .08 * min(shape.w, oShape.w)) {
            oShape = shape;
            picked = place;
        }
    }
    oColour = textureLod(uFineColour, picked, 0.);
    gl_FragDepth = oShape.w < faraway ? .5 : 1.;
}
