// The curtains of rain under a storm, for cloud_find_volume.glsl. They are looked up at a few fixed ranges, the same
// for every ray and pass, which keeps their streaks upright and sharp.
uniform float uRainExtinction;
uniform float uRainInset; // how far in from a cloud's edge its rain begins

// Where the rain at a point left the cloud, nearly: a little of the height is kept, so that its streaks waver.
vec3 sourceOfRain(vec3 point) {
    float fallen = uBase - point.y;
    return vec3(point.x, uBase - .07 * fallen, point.z) + uAnvilShift * fallen / 40000.;
}

// From 0 to 1. Rain keeps to the tall parts of a storm, and falls from them in patches.
float rainAt(vec3 point) {
    vec3 source = sourceOfRain(point);
    Body tower = heapAt(vec3(source.x, uBase + 600., source.z));
    float within = min(tower.level - uThreshold, tower.summit - mix(uBase, uTop, .2));
    vec2 patches = mix(billowAt(source * .7, 0), vec2(.3), saturate(length(point.xz - uEye.xz) / 30000.));
    return smoothstep(0., 1., min((within - uRainInset) / 900., 1.) + 1.5 - 3.6 * patches.x - 2.2 * patches.y);
}

// Their opacity, less what the haze in front takes of it.
float rainAlong(vec3 ray, float limit) {
    const float widening = 1.65;
    float ceiling = uBase + 2. * uScud.x;
    float dry = 1., shown = 0., from = 1600.;
    for (int i = 0; i < 6; ++i, from *= widening) {
        float range = from * mix(1., widening, .5);
        vec3 point = pointOn(uEye, ray, range);
        float path = clamp(limit - from, 0., from * (widening - 1.));
        path *= 1. - smoothstep(uBase - 250., ceiling, max(point.y, uEye.y));
        float hidden = dry * (1. - exp(-uRainExtinction * path * rainAt(point)));
        dry -= hidden;
        float haze = uHazeExtinction.g * columnBetween(uEye.y, point.y, range, uHazeHeight);
        shown += hidden * exp(-haze * (.4 + range / 14000.));
    }
    // The finest streaks are looked up once for all.
    float streak = billowAt(sourceOfRain(pointOn(uEye, ray, 5000.)) * .25, 1).y;
    return .95 * (1. - pow(1. - .98 * shown, exp(2.2 * (streak - .33))));
}
