// Meadows, fields, woods, the lake and the railway's bed.
#include "ground_cover.glsl"
#include "ground_fragment.glsl"

uniform vec2 uTrackNorths;

in vec3 vPoint;
in vec3 vNormal;
in vec2 vForestAndDryness;

vec3 railway(vec3 beside, float pixel, float rough) {
    float across = min(abs(vPoint.z - uTrackNorths.x), abs(vPoint.z - uTrackNorths.y));
    vec3 ballast = mix(vec3(.085, .06, .042), vec3(.14, .128, .11), saturate(across - .7)) * (1. + .9 * rough);
    float sleeper = mix(.35, step(fract(vPoint.x / .7), .35), saturate(2. - pixel / .25)) * step(across, 1.25);
    return mix(mix(ballast, vec3(.21, .195, .17), sleeper), beside, saturate((across - 2.7 + rough) * 2.));
}

// 1 on the path that leads from the station's lamps down to the village.
float onFootpath(float rough, float fine) {
    float east = vPoint.x,
          north = -5. + (east + 32.) / 6. - 4.2e-4 * square(min(east + 60., 0.)) + 1.2 * sin(east / 17.);
    float off = abs(vPoint.z - min(north, -1.)) + .5 * rough + .5 * fine + max(-760. - east, 0.);
    return saturate(3. - off * 3.);
}

void main() {
    vec2 place = vPoint.xz;
    float pixel = length(fwidth(place)) * .5;
    float broad = grain(place, 700., pixel), middling = grain(place, 23., pixel);
    float fine = grain(place, 2.6, pixel * .5), rough = grain(place * vec2(.7, 1), .19, pixel * .3);
    rough = .7 * rough + .9 * grain(mat2(.8, .6, -.6, .8) * place, .045, pixel * .4);

    vec3 meadow = mix(vec3(.045, .09, .022), vec3(.115, .135, .042), saturate(.42 + 1.2 * middling + .8 * fine));
    vec3 albedo = mix(meadow, fields(place, pixel, broad), smoothstep(130., 150., length(place * vec2(.6, 1))));
    albedo = mix(albedo, vec3(.085, .11, .042), saturate(pixel / 300. - .3));
    albedo *= 1. + .3 * middling + .3 * fine + .7 * rough;

    float farWoods = .5 + 1.1 * broad + .9 * grain(place, 2900., pixel);
    float forest = mix(vForestAndDryness.x, farWoods - .12, smoothstep(4500., 7000., length(place)));
    float wooded = smoothstep(.5, .53, forest + .1 * middling);
    albedo = mix(albedo, vec3(.024, .046, .018) * (1. + 1.2 * middling), wooded);
    float path = onFootpath(rough, fine);
    albedo = railway(mix(albedo, vec3(.2, .17, .125) * (1. + .5 * rough), path), pixel, rough);
    float surface = path > .9 ? pavedWith(.45 - fine + .3 * rough) : wooded > .5 ? foliage : matt;

    if (vForestAndDryness.y + middling < 0.)
        writeSurface(vec3(.012, .024, .026), vec3(.007 * fine + .006 * middling + .02 * rough, 1, .008 * middling),
                     water);
    else writeSurface(albedo, vNormal + vec3(fine, 0, middling) * .15, surface);
}
