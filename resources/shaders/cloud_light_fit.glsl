// The figures of cloud_light_volume.glsl that are fitted to the path tracer of the tests, by least squares.
// Four figures together are for heaps, a broken deck, a closed layer and an anvil.

// The way to the light. A pair is for the thin beam and the wide one.
const vec2 beamSpread = vec2(.0371, .0825);
const vec2 beamHalo = vec2(.0286, .277);
const float farHeight = .736;
const float leastFar = 38.2;
const float mostFar = 255.;
const float opaqueDepth = 3.27;
const float opaqueWithin = .0192;

// What counts as cloud around a point.
const float overheadVeil = .746;
const float inwardVeil = .0853;
const float behindReach = 9.46;
const float behindHalo = .0245;
const float bulkSunward = .0405;
const float bulkOverhead = .22;
const float bulkOpaque = 1.19;

// The shadows of other clouds.
const vec4 crowdingWeight = vec4(3.01, 2.95, 1., 1.);
const float crowdingHeight = .767;
const float crowdingReach = 147.;

// Light that has been scattered a few times, and still heads the way of the beam.
const vec4 fewWeight = vec4(1.27, 1.45, .951, 1.66);
const vec4 fewFading = vec4(.112, .0923, .145, .116);
const vec4 fewWidth = vec4(.021, .0132, .236, .0332);
const float fewWidening = .0463;

// Light that diffuses from the sunlit side.
const vec4 manyWeight = vec4(.302, .208, .203, .247);
const vec4 manyFading = vec4(.0621, .0351, .188, .0389);
const vec4 manyThinness = vec4(8., 29.3, 15.9, 15.);
const vec4 manyLowSun = vec4(1.03, 1.81, 1.03, .846);
const vec4 manyAhead = vec4(.814, .224, 1.38, .421);

// Light that seeps down from the top and in from the sides.
const vec4 seepWeight = vec4(.371, .226, .313, .131);
const vec4 seepOverhead = vec4(.0157, .0325, .0595, .0312);
const vec4 seepInward = vec4(.128, .0244, .00486, .0221);
const vec4 seepSunward = vec4(.00386, .0093, .00265, .01);
const vec4 seepThinness = vec4(29.5, 13.2, 2.4, 7.94);
const vec4 seepSideways = vec4(.969, 1.1, .365, 6.57);
const float seepLowSun = .0115;
const float seepCover = .414;

// The light of the sky and the ground.
const vec4 skyWeight = vec4(.789, .477, .526, .905);
const vec4 skyOverhead = vec4(.00852, .0282, .0644, .0301);
const vec4 skyInward = vec4(.113, .0284, .00491, .0379);
const vec4 groundWeight = vec4(.227, .237, .648, .57);
const float groundShading = .00384;
