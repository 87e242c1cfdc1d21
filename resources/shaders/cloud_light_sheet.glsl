// The lighting of cloud_light.frag for a sheet.
uniform float uHalo;

vec3 radianceOf(vec3 found, vec3 ray) {
    float cosine = dot(ray, uKeyDirection);
    // Physics: ice prisms bend light by at least 22 degrees, red the least. The other figures are chosen by eye.
    vec3 outside = (vec3(.9281, .9272, .9262) - cosine) / .006;
    vec3 halo = smoothstep(-1., .6, outside) * exp(-.3 * max(outside, 0.));
    vec3 phase = .22 + .16 * henyeyGreenstein(cosine, .55) + .06 * henyeyGreenstein(cosine, .9) + uHalo * halo;
    return keyLightAt(pointOn(uEye, ray, found.y)) * phase + .6 * (uLightFromAbove + uLightFromBelow);
}
