// "The screen" is the whole picture, from 0 to 1. A target holds all of it, or the part round one tile.
// A part is the scale (xy) and the offset (zw) from the screen to its texture.
uniform vec4 uTargetPart; // of the target that is being drawn
uniform vec2 uFirstTexel; // likewise: where it begins in the grid of the whole screen

vec2 placeInPart(vec4 part, vec2 screen) { return screen * part.xy + part.zw; }

// From the screen's clip coordinates to the target's.
vec4 clipInTarget(vec4 clip) {
    return vec4(clip.xy * uTargetPart.xy + clip.w * (uTargetPart.xy + 2. * uTargetPart.zw - 1.), clip.zw);
}
