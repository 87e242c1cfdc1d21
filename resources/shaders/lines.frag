// The sizes are those of real rails and wire. Their colours, and how much bolder they are drawn, are chosen by eye.
#include "fog.glsl"
#include "ground_buffer.glsl"
#include "lamps.glsl"
#include "tone.glsl"

uniform vec2 uPictureSize;
uniform sampler2D uClouds;
uniform vec3 uKeyDirection;
uniform vec3 uGroundAmbient;
uniform vec3 uLevelBeam; // on level ground, under the mean of the clouds

in vec3 vOffset;
in vec4 vRibbon;
in float vOpticalDepth;
flat in float vIsRail;

out vec4 oColour;

const float farthestLine = 2000.;

// The share of this pixel that a band covers. Both are in pixels.
float covered(float off, float width) {
    float drawn = max(width, 1.1);
    return saturate(.5 * drawn + .5 - abs(off)) * pow(width / drawn, .7);
}

void main() {
    vec3 ribbon = vRibbon.xyz / vRibbon.w;
    float range = length(vOffset);
    vec3 ray = vOffset / range, point = pointOn(uEye, ray, range);
    vec2 screen = (gl_FragCoord.xy + uFirstTexel) / uPictureSize;

    // Flat ground may be far nearer within the same texel, but it cannot hide what stands above its plane.
    vec4 ground = groundAt(screen);
    float abovePlane = dot(ground.xyz, vOffset - ray * ground.w);
    bool grazes = ground.y > .9 && abs(dot(ground.xyz, ray)) < .1 && range < 1.5 * ground.w;
    float seen = float(range < ground.w * 1.01 + .3 || (grazes && abovePlane > -.002 * range));
    float cloud = textureLod(uClouds, placeInPart(uCloudPart, screen), 0.).a * float(uEye.y > uLowestBase);
    seen *= exp(-vOpticalDepth) * saturate(1. - cloud * saturate(range / 100.)) * saturate(3. - 3. * range / farthestLine);

    vec3 arriving = lightInFog(point.y, uKeyDirection.y);
    vec3 light = uGroundAmbient * arriving.z + uLevelBeam * (arriving.x + arriving.y) / pi + headlightOn(point, vec3(0)) * .1;
    float body = covered(ribbon.x + .08 * ribbon.z * vIsRail, mix(.014, .16, vIsRail) * ribbon.y);
    float head = covered(ribbon.x, .06 * ribbon.y) * vIsRail;
    float share = head + body * (1. - head);
    vec3 dull = displayColour(light * mix(vec3(.02), vec3(.05, .03, .02), vIsRail));
    vec3 polished = displayColour(light * .17 + uGroundAmbient * arriving.z * .3);
    oColour = vec4(mix(dull, polished, head / max(share, 1e-4)), share * seen);
}
