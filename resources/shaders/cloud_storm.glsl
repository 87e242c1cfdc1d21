// The body of a storm, for cloud_volume.glsl: towers from a volume, and anvils that the wind shears off them.
// StormPattern.h says what uTowers and the pattern hold.
uniform sampler3D uTowers;
uniform vec3 uAnvilShift; // how far the wind has carried the anvil's rim

const float usualDepth = 9000., slices = 16.;

float shareOfDepth(vec3 point) { return (point.y - uBase) / (uTop - uBase); }

// A shallow layer presses the storms flat, so their level changes faster.
float flattening() { return max(usualDepth / (uTop - uBase), 1.); }

Body heapAt(vec3 point) {
    float height = saturate(shareOfDepth(point)), clearing = clearingAt(point);
    vec3 place = vec3(placeInPattern(point - .3 * height * uAnvilShift), (height * (slices - 1.) + .5) / slices);
    vec2 tower = textureLod(uTowers, place, 0.).rg;
    // The clearing takes the tops first.
    float level = tower.x - clearing - .4 * max(clearing, 0.) * height;
    float summit = mix(uBase, uTop, tower.y - (clearing + uThreshold) / usualDepth);
    return Body(level, sqrt(flattening()), (uThreshold - level) / flattening(), min(max(summit, point.y), uTop), 0.,
                raggednessAt(point));
}

// A wedge: nearly flat on top, and thinning away from its tower.
Body anvilAt(vec3 point) {
    float height = shareOfDepth(point);
    vec3 shift = uAnvilShift * clamp(2.3 * height - 1., .1, 1.);
    vec2 anvil = textureLod(uPattern, placeInPattern(point - shift), 0.).rg;
    float under = (anvil.y - height) * usualDepth, over = saturate(-under / 500.);
    float slope = (1. + over) * flattening();
    float level = anvil.x - max(under, -3.5 * under) - max(under - 2200., 0.) - 1.9 * max(clearingAt(point - .6 * shift), 0.);
    // As the sky empties, an anvil shrinks faster than its tower, which would else be left as a stalk.
    level = min(level, .55 * level) + .2 * uBillowDepths.x * slope;
    return Body(level, slope, (uThreshold - level) / (mix(1.6, 3.5, over) * flattening()), uTop, 1., 0.);
}

Body bodyAt(vec3 point) {
    Body body = heapAt(point), anvil = anvilAt(point);
    float lead = (anvil.level - uThreshold) / anvil.slope - (body.level - uThreshold) / body.slope;
    float height = shareOfDepth(point);
    // A tower flares and freezes as it nears its anvil, and so runs into it.
    float flare = 750. * square(saturate(1. - abs(lead) / 3000.)) * saturate(height * 3. - .8) / flattening();
    float clearance = min(body.clearance, anvil.clearance) - flare;
    if (lead > 0.) body = anvil;
    body.level += flare * body.slope;
    body.clearance = clearance;
    body.ice = max(saturate(lead / 2600. + .7) * saturate(height * 3.3 - 1.2), saturate(height * 4. - 2.8));
    return body;
}
