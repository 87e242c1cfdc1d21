// A drag of the time lights the clouds small. On their outlines, each pixel looks the result up a little aside, where
// the small clouds are as opaque as the full-sized ones are at the pixel itself.
#include "view.glsl"

uniform vec2 uPictureSize;

const float farthestShift = 3.; // pixels

vec2 packedShift(vec2 pixels) { return pixels * (127. / 255. / farthestShift) + 128. / 255.; }
vec2 shiftOnScreen(vec2 stored) { return (stored - 128. / 255.) * (farthestShift * 255. / 127.) / uPictureSize; }
