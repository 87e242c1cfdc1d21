// Colours an own ground by its surfaces, once for each pixel. Every figure is chosen by eye.
#include "ground_cover.glsl"
#include "ground_surface.glsl"
#include "pieces.glsl"
#include "view.glsl"

uniform sampler2D uPieceShape;
uniform sampler2D uPieceMaterial;
uniform vec4 uOrigin; // of the frame, east and north on the ground: rounded, and exact but for whole kilometres of 1024 m
uniform float uReference; // the height of its origin

// For each surface: two colours between which it varies, with its coarse and its fine grain. Then its `Pattern`.
const int surfaceCount = 14;
uniform vec4 uPalette[3 * surfaceCount];
const float plain = 0., meadow = 1., parcels = 2., canopy = 3., ripples = 4., sleepers = 5., road = 6., paving = 7.;

in vec2 vScreen;
layout(location = 0) out vec4 oShape;
layout(location = 1) out vec4 oColour;

// As `grain`, where a float cannot place it: it repeats within 1024 m, if `size` is a power of two up to 4.
float closeGrain(vec2 place, float size, float pixel) {
    return (tiledNoise(mat2(2, 1, -1, 2) * place / size, 255) - .5) * saturate(2. - 2.2 * pixel / size);
}

// The share of a pixel, `width` periods wide, that lies on stripes which fill `duty` of each period.
float stripes(float phase, float duty, float width) {
    vec2 ends = phase + vec2(-.5, .5) * width;
    vec2 filled = floor(ends) * duty + min(fract(ends), duty);
    return mix((filled.y - filled.x) / width, duty, saturate(width * 1.5 - .5));
}

float within(float halfWidth, float off, float pixel) {
    return saturate((min(off + pixel * .5, halfWidth) - max(off - pixel * .5, -halfWidth)) / pixel);
}

vec3 trackBed(vec3 ballast, vec2 onBed, float sideways, float lengthways, float rough) {
    float across = abs(onBed.x);
    // From afar a line is paler, or the fields would swallow it.
    ballast *= 1. + 1.2 * saturate(sideways - .4);
    // Brakes leave rust along the rails.
    ballast *= mix(vec3(.68, .53, .43), vec3(1), saturate(across * 1.1 - .75 + .5 * rough));
    float width = max(lengthways / sleeperSpacing, .02), onTrack = within(1.25, across, sideways);
    ballast *= 1. - .55 * stripes(onBed.y + .07, .52, width) * onTrack;
    vec3 bed = mix(ballast, vec3(.23, .205, .17) * (1. + .35 * rough), stripes(onBed.y, .38, width) * onTrack);
    // From afar it is paler, or it would be lost in grass that is just as bright.
    return mix(bed, vec3(.3, .265, .22), .75 * saturate(sideways * 2.5 - .25));
}

void main() {
    vec4 shape = texelFetch(uPieceShape, ivec2(gl_FragCoord.xy), 0);
    vec4 material = texelFetch(uPieceMaterial, ivec2(gl_FragCoord.xy), 0);
    int entry = 3 * clamp(int(material.w + .5 - firstPieceSurface), 0, surfaceCount - 1);
    vec4 dark = uPalette[entry], light = uPalette[entry + 1];
    float pattern = uPalette[entry + 2].x, laid = material.z;

    vec3 ray = rayThrough(vScreen), normal = normalize(shape.xyz + vec3(0, 1e-6, 0));
    vec3 point = pointOn(uEye, ray, shape.w);
    float sideways = shape.w * uPixelAngle, lengthways = sideways / max(abs(dot(ray, normal)), .01);
    float pixel = .5 * lengthways + .3 * sideways;
    // The height keeps a steep face from being streaked.
    vec2 flattened = point.xz + (point.y + uReference) * vec2(.3, .5) * (1. - smoothstep(.5, .8, abs(normal.y)));
    vec2 place = flattened + uOrigin.xy, close = flattened + uOrigin.zw;
    float broad = grain(place, 700., pixel), wide = grain(mat2(.8, .6, -.6, .8) * place, 130., pixel);
    float middling = grain(place, pattern == canopy ? 8. : 23., pixel), fine = closeGrain(close, 4., pixel * .5 + sideways * 2.);
    float rough = .7 * closeGrain(close, .5, pixel * .3) + .9 * closeGrain(close, .125, pixel * .4);

    vec3 albedo = mix(dark.rgb, light.rgb, saturate(.45 + .6 * broad + .7 * wide + .7 * middling + .6 * fine));
    vec3 crops = mix(fields(place, pixel, broad), vec3(.1, .125, .045), saturate(pixel / 300. - .3));
    albedo = mix(albedo, crops, pattern == parcels ? .9 : pattern == meadow ? .22 * saturate(shape.w / 300.) : 0.);
    albedo *= 1. + dark.w * (middling + fine) + light.w * rough;
    if (pattern == sleepers && laid > .5) albedo = trackBed(albedo, material.xy, sideways, lengthways, rough);
    // Tyres polish a road on either side of its middle.
    if (pattern == road && laid > .5) albedo *= 1. + .25 * saturate(1. - abs(abs(material.x) - 1.5));

    vec3 bump = pattern == ripples ? vec3(.007 * fine + .006 * middling + .02 * rough, 0, .008 * middling)
                                   : vec3(fine, 0, middling) * (pattern == canopy ? 1.2 : .5 * dark.w);
    float surface = pattern == ripples ? water : pattern == canopy ? foliage : matt;
    if (pattern >= road) surface = pavedWith(.4 + .7 * fine + .4 * middling + .15 * rough);
    bool isPiece = material.w > firstPieceSurface - .5;
    oShape = vec4(isPiece ? normalize(normal + bump) : normal, shape.w);
    oColour = isPiece ? vec4(sqrt(max(albedo, 0.)), surface / 255.) : material;
}
