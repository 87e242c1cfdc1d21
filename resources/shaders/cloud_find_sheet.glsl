// The search of cloud_find.frag for a sheet.

vec4 find(vec3 ray, float limit) {
    vec2 below = spanBelow(ray, sheetAltitude());
    float range = uEye.y < sheetAltitude() ? below.y : below.x;
    // A sheet fades as the eye comes into it, so it is never seen edge-on.
    float distinct = smoothstep(0., (uTop - uBase) * .5, abs(uEye.y - sheetAltitude()));
    float depth = sheetDepthAt(pointOn(uEye, ray, range)) * distinct * slantThroughSheet(ray, range);
    return range > 0. && range < limit ? vec4(1. - exp(-depth), range, range, 0) : vec4(0);
}
