// A draft's scene is lit small. Each pixel of the ground then takes its colour from the four texels round it.
#include "view.glsl"

uniform vec2 uPictureSize;
uniform vec2 uSceneSize;
uniform vec4 uSceneTexels; // the first of them that the scene's targets hold, and the last

const float unitGain = 64. / 255.;

struct Corners {
    ivec2 low, high; // in the scene's targets
    vec2 blend;
};

Corners cornersRoundPixel() {
    vec2 place = (gl_FragCoord.xy + uFirstTexel) * (uSceneSize / uPictureSize) - .5, low = floor(place);
    return Corners(ivec2(max(low - uSceneTexels.xy, 0.)), ivec2(min(low + 1., uSceneTexels.zw) - uSceneTexels.xy),
                   place - low);
}

mat4 texelsAt(sampler2D scene, Corners corners) {
    return mat4(texelFetch(scene, corners.low, 0), texelFetch(scene, ivec2(corners.high.x, corners.low.y), 0),
                texelFetch(scene, ivec2(corners.low.x, corners.high.y), 0), texelFetch(scene, corners.high, 0));
}
