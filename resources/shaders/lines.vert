// Rails and wire, which are mostly thinner than a pixel. Each is a ribbon over the finished picture, at least a pixel
// wide and as much fainter, so that it neither breaks up nor shimmers.
#include "air.glsl"
#include "fog.glsl"

layout(location = 0) in vec4 aFromAndIsRail;
layout(location = 1) in vec4 aTo;

uniform vec3 uShift;
uniform vec2 uPictureSize;

out vec3 vOffset;
out vec4 vRibbon; // times w, in pixels: the way across it, a metre, a metre upwards as seen across it; then w
out float vOpticalDepth;
flat out float vIsRail;

const float nearest = .3, widest = .2;

void main() {
    vec2 corner = quadCorner(gl_VertexID);
    vec3 from = offsetFromEye(aFromAndIsRail.xyz + uShift), to = offsetFromEye(aTo.xyz + uShift);
    vec2 ahead = vec2((uRayToScreen * from).z, (uRayToScreen * to).z);
    vec3 cut = mix(from, to, saturate((nearest - ahead.x) / (ahead.y - ahead.x + 1e-9)));
    from = ahead.x < nearest ? cut : from;
    to = ahead.y < nearest ? cut : to;
    vOffset = corner.y < 0. ? from : to;

    vec3 here = uRayToScreen * vOffset, start = uRayToScreen * from, end = uRayToScreen * to, up = uRayToScreen[1];
    vec2 along = normalize((end.xy / end.z - start.xy / start.z) * uPictureSize + 1e-6), across = vec2(-along.y, along.x);
    float metre = .5 * uPictureSize.y / (length(uScreenToRay[1]) * here.z);
    float rise = dot((up.xy - here.xy / here.z * up.z) / here.z * uPictureSize * .5, across);
    float aside = corner.x * (metre * mix(.02, widest, aFromAndIsRail.w) + 1.2);
    vRibbon = vec4(aside, metre, rise, 1) * here.z;
    vIsRail = aFromAndIsRail.w;

    float range = length(vOffset);
    vOpticalDepth = opticalDepthTo(vOffset / range, range).g + uFogExtinction * evenFogTo(vOffset / range, range);
    vec2 place = here.xy + across * aside * 2. / uPictureSize * here.z;
    gl_Position = max(ahead.x, ahead.y) > nearest ? clipInTarget(vec4(place, 0, here.z)) : vec4(2, 2, 2, 1);
}
