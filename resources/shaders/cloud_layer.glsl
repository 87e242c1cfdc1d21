// What every kind of layer has.
#include "view.glsl"

uniform float uBase;
uniform float uTop;
uniform float uThreshold; // cloud is where the pattern exceeds it
uniform sampler2D uPattern;
uniform mat4 uToPattern;
uniform float uPatternScale;

vec2 placeInPattern(vec3 point) { return uToPattern[0].xy * point.x + uToPattern[2].xy * point.z + uToPattern[3].xy; }
vec2 patternAt(vec3 point) { return textureLod(uPattern, placeInPattern(point), 0.).rg * uPatternScale; }
