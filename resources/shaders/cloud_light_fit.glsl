// The figures of cloud_light_volume.glsl that are fitted to the path tracer of the tests, by least squares.
// Four figures together are for heaps, a broken deck, a closed layer and an anvil.

// The way to the light. A pair is for the thin beam and the wide one.
const vec2 beamSpread = vec2(.0788, .252);
const vec2 beamHalo = vec2(.182, .232);
const float farHeight = .703;
const float leastFar = 47.;
const float mostFar = 268.;
const float opaqueDepth = 7.56;
const float opaqueWithin = .0291;

// What counts as cloud around a point.
const float overheadVeil = .96;
const float inwardVeil = .137;
const float behindReach = 10.6;
const float behindHalo = .044;
const float bulkSunward = .0243;
const float bulkOverhead = .185;
const float bulkOpaque = 1.08;

// The shadows of other clouds.
const vec4 crowdingWeight = vec4(3.24, 1.27, 1., 1.);
const float crowdingHeight = .722;
const float crowdingReach = 260.;

// Light that has been scattered a few times, and still heads the way of the beam.
const vec4 fewWeight = vec4(2.35, 1.91, 1.1, 2.14);
const vec4 fewFading = vec4(.194, .111, .157, .0761);
const vec4 fewWidth = vec4(.021, .00951, .295, .0214);
const float fewWidening = .0121;

// Light that diffuses from the sunlit side.
const vec4 manyWeight = vec4(.288, .205, .184, .384);
const vec4 manyFading = vec4(.0578, .0308, .191, .0321);
const vec4 manyThinness = vec4(8.1, 28.9, 16.5, 12.5);
const vec4 manyLowSun = vec4(1.04, 2.35, 1.06, 1.04);
const vec4 manyAhead = vec4(.86, .0769, 1.32, .197);

// Light that seeps down from the top and in from the sides.
const vec4 seepWeight = vec4(.302, .252, .267, .108);
const vec4 seepOverhead = vec4(.0133, .0284, .0567, .0304);
const vec4 seepInward = vec4(.0474, .0274, .00496, .0209);
const vec4 seepSunward = vec4(.00735, .00862, .00278, .01);
const vec4 seepThinness = vec4(30.4, 9.21, 2.22, 9.31);
const vec4 seepSideways = vec4(1.29, 1.04, .471, 4.08);
const float seepLowSun = .0101;
const float seepCover = .484;

// The light of the sky and the ground.
const vec4 skyWeight = vec4(.6, .477, .587, .777);
const vec4 skyOverhead = vec4(.00853, .0238, .0656, .031);
const vec4 skyInward = vec4(.0648, .0315, .00501, .0391);
const vec4 groundWeight = vec4(.202, .217, .689, .55);
const float groundShading = .00391;
