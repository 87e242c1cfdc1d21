// Finds one layer's cloud along each ray, without lighting it: its opacity, and the ranges at which the ray has
// passed a point in each of one or two equal parts of full opacity. Last comes the share of it that is rain.
#include "air.glsl"
#include "ground_buffer.glsl"
#include "cloud_others.glsl"
#include "cloud_shape.glsl"

in vec2 vScreen;
out vec4 oFound;

#ifdef SHEET
#include "cloud_find_sheet.glsl"
#else
#include "cloud_find_volume.glsl"
#endif

void main() {
    vec3 ray = rayThrough(vScreen);
    float groundRange = groundAt(vScreen).w;
    float limit = groundIsAmongClouds(ray, groundRange) ? groundRange : faraway;
#ifndef SHEET
    limit = min(limit, rangeOfViewPast(othersAt(vScreen)));
#endif
    // A ray well below the horizon finds nothing, but one just below it must match its neighbour above.
    bool intoGround = uEye.y < uBase && ray.y < -.03 - sqrt(2. * max(uEye.y, 0.) / earthRadius);
    oFound = find(ray, intoGround ? 0. : limit) / foundUnits;
}
