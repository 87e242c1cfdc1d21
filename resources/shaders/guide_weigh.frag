// Weighs the four texels round one sample of a pixel by how alike they are to it, and so how alike they will be lit.
// What they lack of its own colour is left as a gain.
#include "guide.glsl"

uniform sampler2D uGroundShape;
uniform sampler2D uGroundColour;
uniform sampler2D uFineShape;
uniform sampler2D uFineColour;
uniform vec4 uFinePart;

in vec2 vScreen;
layout(location = 0) out vec4 oWeights;
layout(location = 1) out vec4 oGain; // and 1 on the ground

float unlikeness(vec4 shape, vec4 colour, vec4 otherShape, vec4 otherColour) {
    vec3 turn = shape.xyz - otherShape.xyz, tint = (colour.rgb - otherColour.rgb) / (colour.rgb + otherColour.rgb + .1);
    float apart = (shape.w - otherShape.w) / (shape.w + otherShape.w);
    bool skyline = (shape.w < faraway) != (otherShape.w < faraway);
    return 8. * apart * apart + dot(turn, turn) + dot(tint, tint) + float(colour.a != otherColour.a) + 20. * float(skyline);
}

void main() {
    vec2 place = placeInPart(uFinePart, vScreen);
    vec4 shape = textureLod(uFineShape, place, 0.), colour = textureLod(uFineColour, place, 0.);
    Corners corners = cornersRoundPixel();
    mat4 shapes = texelsAt(uGroundShape, corners), colours = texelsAt(uGroundColour, corners);

    vec4 unlike = .04 + vec4(unlikeness(shape, colour, shapes[0], colours[0]), unlikeness(shape, colour, shapes[1], colours[1]),
                             unlikeness(shape, colour, shapes[2], colours[2]), unlikeness(shape, colour, shapes[3], colours[3]));
    vec2 high = mix(vec2(.05), vec2(.95), corners.blend), low = 1. - high;
    vec4 weights = vec4(low.x * low.y, high.x * low.y, low.x * high.y, high.x * high.y) / (unlike * unlike);
    oWeights = weights / dot(weights, vec4(1));

    // The buffer holds the root of the albedo, and the tone curve is a little steeper than that.
    vec3 gain = pow((colour.rgb + .03) / ((colours * oWeights).rgb + .03), vec3(1.25));
    oGain = shape.w < faraway ? vec4(gain * unitGain, 1) : vec4(vec3(unitGain), 0);
}
