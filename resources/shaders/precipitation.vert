// Drops and flakes in a box that wraps around the eye. With LAMPS, those in boxes round the lamps, which show from
// much further off.
#include "air.glsl"
#include "fog.glsl"
#include "lamps.glsl"
#include "tone.glsl"

layout(location = 0) in vec4 aPlaceAndSize; // each 0..1

uniform vec3 uFallen; // in boxes
uniform vec3 uStreak; // metres travelled while the shutter is open
uniform float uBoxSize;
uniform float uDropRadius;
uniform float uDropOpacity;
uniform float uFlutter;
uniform vec3 uDropLight;
uniform vec2 uPictureSize;

out vec2 vPlace;
flat out vec4 vColour;
flat out float vRange;

void main() {
#ifdef LAMPS
    int lamp = gl_VertexID / 4 % (lampCount + 2);
    float box = uBoxSize * (lamp < lampCount ? .25 : .5);
    vec3 middle = lamp < lampCount ? uLamps[lamp].xyz - vec3(0, 1.5, 0)
                                   : uHeadlight + uHeadlightAim * box * (float(lamp - lampCount) * .8 + .6);
#else
    // Small boxes put a few drops close by, large ones many far away.
    float box = uBoxSize * (gl_VertexID / 4 % 8 == 0 ? .25 : 1.);
    vec3 middle = uEye;
#endif
    vec3 unit = fract(aPlaceAndSize.xyz + (uFallen * uBoxSize - middle) / box);
    vec3 offset = (unit - .5) * box + (middle - uEye);
    offset.xz += uFlutter * sin(unit.y * 6. * pi + aPlaceAndSize.xz * 40.);
    vec3 streak = uStreak * (.6 + .8 * aPlaceAndSize.w) + uFlutter * .05 * (aPlaceAndSize.zxy - .5);
    vec3 head = uRayToScreen * offset, tail = uRayToScreen * (offset - streak);

    vec2 along = (tail.xy / tail.z - head.xy / head.z) * uPictureSize * .25; // in pixels, from the middle
    float radius = uDropRadius * (.6 + .8 * aPlaceAndSize.w) / (head.z * 2. * length(uScreenToRay[1])) * uPictureSize.y;
    float drawn = max(radius, 1.);
    vec2 axis = normalize(along + 1e-5);
    vPlace = quadCorner(gl_VertexID);
    vec2 corner = along + (along + axis * drawn) * vPlace.y + vec2(-axis.y, axis.x) * drawn * vPlace.x;

    vRange = length(offset);
    float fade = saturate(3. - 6. * length(unit - .5)) * saturate(head.z - .5);
    // A drop wobbles as it falls, so a few flash while most are dim.
    vec3 lamplight = lamplightOn(uEye + offset, vec3(0)) * (.05 + .6 * pow(fract(aPlaceAndSize.w * 61.), 4.));
#ifdef LAMPS
    vec3 ray = offset / vRange;
    float glint = luminance(lamplight) / (luminance(lamplight + 2. * uDropLight) + .15);
    fade *= 3. * glint * exp(-opticalDepthTo(ray, vRange).g - uFogExtinction * evenFogTo(ray, vRange));
    lamplight *= 3.;
#endif
    vColour = vec4(displayColour(uDropLight + lamplight), saturate(uDropOpacity * fade * sqrt(radius / drawn)));
    bool seen = min(head.z, tail.z) > .3 && vColour.a > .004;
    gl_Position = seen ? clipInTarget(vec4(head.xy / head.z + corner * 2. / uPictureSize, 0, 1)) : vec4(2, 2, 2, 1);
}
