// A path tracer over the renderer's own density, against which its lighting is measured. Drops absorb nothing and
// scatter by dropPhase. The sky is evenly bright, the ground is matt, and there is no air.
// It gives the radiance of the cloud in a pixel, and the optical depth from there to the light: -1 for clear sky.
#include "light.glsl"
#include "cloud_volume.glsl"

uniform vec3 uLightFromAbove;
uniform vec3 uGroundAlbedo;
uniform int uPaths;
uniform int uSeed;

in vec2 vScreen;
out vec4 oTraced;

const float asymmetry = mix(dropLobes.x, dropLobes.y, backwardShare);
// No path is cut short. To quiet the noise, after so many scatterings it goes on in a similar medium: one that scatters
// more widely, and is so much thinner that light diffuses alike. After some more, that medium scatters evenly.
const int exactOrders = 4, forwardOrders = 12;

uint state = 0u;

float roll() {
    state = state * 747796405u + 2891336453u;
    uint word = (state >> (state >> 28u) + 4u ^ state) * 277803737u;
    return (float((word >> 22u ^ word) >> 8u) + .5) / 16777216.;
}

struct Ray {
    vec3 at;
    vec3 heading;
};

// The same curve as that of pointOn.
Ray advanced(Ray ray, float range) {
    return Ray(pointOn(ray.at, ray.heading, range), ray.heading + vec3(0, 2. * bendOf(ray.heading) * range, 0));
}

Ray towardsLightFrom(vec3 point) {
    return Ray(point, vec3(uKeyDirection.x, localSine(point, uKeyDirection), uKeyDirection.z));
}

bool hasLeft(Ray ray) { return ray.heading.y > 0. ? ray.at.y > uTop : ray.at.y < uBase; }

float rangeUpToBase(Ray ray) {
    float rise = max(uBase - ray.at.y, 0.), sine = ray.heading.y;
    return sine > 0. ? 2. * rise / (sine + sqrt(sine * sine + 4. * bendOf(ray.heading) * rise)) : 0.;
}

// The extinction at a point, and how far it is clear from there.
vec2 mediumAt(vec3 point) {
    Body body = bodyAt(point);
    vec2 billows = billowsAt(point, 2);
    float inside = insideCloud(point, body, billows);
    return vec2(extinctionOf(body) * saturate(inside / softnessAt(point, body)),
                max(body.clearance, 0.) * .8 + clamp(-inside, 0., max(erosionBy(point, body, billows), 0.)) * .3);
}

// The optical depth that the ray passes before it leaves the layer or has passed `most`.
float march(inout Ray ray, float most) {
    float depth = 0.;
    for (int i = 0; i < 2000 && depth < most && !hasLeft(ray); ++i) {
        vec2 medium = mediumAt(ray.at);
        float stride = max(medium.y, (.5 + .2 * depth) / uExtinction);
        depth += medium.x * stride;
        ray = advanced(ray, stride);
    }
    return depth;
}

vec3 turnedBy(vec3 heading, float cosine) {
    vec3 across = normalize(cross(heading, abs(heading.y) < .9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    float around = 2. * pi * roll();
    return normalize(heading * cosine + sqrt(max(1. - cosine * cosine, 0.)) *
                                            (across * cos(around) + cross(heading, across) * sin(around)));
}

float scatteringCosine(float g, float chance) {
    return g != 0. ? (1. + g * g - square((1. - g * g) / (1. - g + 2. * g * chance))) / (2. * g) : 2. * chance - 1.;
}

// Delta tracking. At each scattering a feeler goes to the light, and then the path goes on. All of it is one loop with
// one look at the density in each turn, since neighbouring pixels must wait for one another at the end of a loop.
vec3 radianceAlong(Ray first) {
    Ray ray = first, onward = first;
    vec3 radiance = vec3(0), weight = vec3(1), ifLit = vec3(0);
    bool isFeeler = false;
    int order = 0, paths = 0;
    float clearance = 0.;
    for (int i = 0; i < 60000 && paths < uPaths; ++i) {
        bool isExact = order < exactOrders;
        float g = isExact ? asymmetry : order < forwardOrders ? .6 : 0.;
        ray = advanced(ray, clearance + rangeUpToBase(ray) - log(roll()) / (uExtinction * (1. - asymmetry) / (1. - g)));
        vec2 medium = mediumAt(ray.at);
        bool left = hasLeft(ray), rises = ray.heading.y > 0., meets = !left && roll() * uExtinction < medium.x;
        clearance = left || meets ? 0. : medium.y;
        if (!left && !meets) continue;

        if (isFeeler) {
            if (left && rises) radiance += ifLit;
            ray = onward;
            isFeeler = false;
        } else if (meets || (!rises && order > 0 && roll() < .5)) {
            float chance = roll();
            if (!meets) {
                ray.at -= ray.heading * ray.at.y / min(ray.heading.y, -.02);
                ray.at.y = 0.;
                weight *= 2. * uGroundAlbedo; // half of the paths end here
            }
            Ray feeler = towardsLightFrom(ray.at);
            float cosine = dot(ray.heading, feeler.heading), lobe = roll() < backwardShare ? dropLobes.y : dropLobes.x;
            float phase = isExact ? dropPhase(cosine) : henyeyGreenstein(cosine, g);
            ifLit = weight * uKeyLight * beamAt(ray.at, uKeyDirection) *
                    (meets ? phase : saturate(feeler.heading.y) / pi);
            onward = Ray(ray.at, turnedBy(meets ? ray.heading : vec3(0, 1, 0),
                                          meets ? scatteringCosine(isExact ? lobe : g, chance) : sqrt(chance)));
            ray = feeler;
            isFeeler = true;
            order = meets ? order + 1 : forwardOrders;
        } else {
            if (rises && order > 0) radiance += weight * uLightFromAbove;
            paths += int(order > 0);
            ray = first;
            weight = vec3(1);
            order = 0;
        }
    }
    return radiance / float(max(paths, 1));
}

void main() {
    state = uint(gl_FragCoord.x) * 9781u + uint(gl_FragCoord.y) * 6271493u + uint(uSeed) * 2654435761u;
    vec3 heading = rayThrough(vScreen);
    Ray first = advanced(Ray(uEye, heading), spanInLayer(heading).x), seen = first;
    const float halfOpaque = .7;
    oTraced = vec4(-1);
    if (march(seen, halfOpaque) < halfOpaque) return;
    Ray feeler = towardsLightFrom(seen.at);
    float depth = march(feeler, 1000.);
    oTraced = vec4(radianceAlong(first), depth);
}
