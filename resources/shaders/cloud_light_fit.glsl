// The figures of cloud_light_volume.glsl that are fitted to the path tracer of the tests, by least squares.
// Four figures together are for heaps, a broken deck, a closed layer and an anvil.

// The way to the light. A pair is for the thin beam and the wide one.
const vec2 beamSpread = vec2(.00693, .185);
const vec2 beamHalo = vec2(.0285, .243);
const float onceFading = .36;

// What counts as cloud around a point.
const float overheadVeil = .953;
const float inwardVeil = .501;
const float behindReach = 13.;
const float behindHalo = .0501;
const float bulkSunward = .0198;
const float bulkOverhead = .25;
const float bulkOpaque = 1.52;

// The shadows of other clouds.
const vec4 crowdingWeight = vec4(3.48, 1.87, 1.02, 1.01);
const float crowdingHeight = .545;

// Light that has been scattered a few times, and still heads the way of the beam.
const vec4 fewWeight = vec4(.6, .778, 1.78, .923);
const vec4 fewFading = vec4(.18, .164, .304, .179);
const float fewAsymmetry = .793;

// Light that diffuses from the sunlit side.
const vec4 manyWeight = vec4(.159, .31, .279, .436);
const vec4 manyFading = vec4(.0434, .0268, .0942, .0355);
const vec4 manyThinness = vec4(3.43, 47.6, 17.5, 21.);
const float manyLowSun = .927;
const float manyAhead = 1.15;

// Light that seeps down from the top and in from the sides.
const vec4 seepWeight = vec4(.22, .278, .195, .178);
const vec4 seepOverhead = vec4(.0112, .0281, .0431, .0161);
const vec4 seepInward = vec4(.132, .027, .00444, .022);
const vec4 seepThinness = vec4(53.5, 8.08, 1.97, 24.3);
const vec4 seepSideways = vec4(.676, .865, .346, 5.76);
const float seepLowSun = .00935;
const float seepCover = .639;

// The light of the sky and the ground.
const vec4 skyWeight = vec4(.564, .713, .352, .49);
const vec4 skyOverhead = vec4(.0175, .239, .1, .0472);
const vec4 skyInward = vec4(.0721, .0402, .00497, .0388);
const vec4 groundWeight = vec4(.534, .209, 1.17, .996);
const float groundShading = .00279;
