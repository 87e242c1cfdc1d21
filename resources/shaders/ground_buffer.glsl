#include "view.glsl"

uniform sampler2D uGroundShape; // the normal and the range, which is `faraway` for the sky
uniform float uLowestBase;

vec4 groundAt(vec2 screen) { return textureLod(uGroundShape, placeInPart(uScenePart, screen), 0.); }

// Such ground ends the search for cloud. Any other simply hides what was found, which keeps its outline sharp
// when the clouds are drawn small.
bool groundIsAmongClouds(vec3 ray, float range) { return max(uEye.y, pointOn(uEye, ray, range).y) > uLowestBase; }

bool cloudsShowBefore(vec3 ray, float range) { return range >= faraway || groundIsAmongClouds(ray, range); }
