// The figures of cloud_light_volume.glsl that are fitted to the path tracer of the tests, by least squares.
// Four figures together are for heaps, a broken deck, a closed layer and an anvil.

// The way to the light. A pair is for the thin beam and the wide one.
const vec2 beamSpread = vec2(.0439, .124);
const vec2 beamHalo = vec2(.229, .415);
const float onceFading = .171;
const float measuredShare = .233;
const float measuredOpaque = 6.37;
const float measuredWithin = .0811;

// What counts as cloud around a point.
const float overheadVeil = 1.08;
const float inwardVeil = .256;
const float behindReach = 10.8;
const float behindHalo = .0528;
const float bulkSunward = .035;
const float bulkOverhead = .155;
const float bulkOpaque = 1.01;

// The shadows of other clouds.
const vec4 crowdingWeight = vec4(4.05, .878, .996, 1.);
const float crowdingHeight = .581;

// Light that has been scattered a few times, and still heads the way of the beam.
const vec4 fewWeight = vec4(.726, .438, 1.25, .602);
const vec4 fewFading = vec4(.164, .0638, .246, .097);
const vec4 fewWidth = vec4(.312, .161, .637, .217);

// Light that diffuses from the sunlit side.
const vec4 manyWeight = vec4(.268, .361, .242, .785);
const vec4 manyFading = vec4(.0481, .0154, .0836, .0553);
const vec4 manyThinness = vec4(7.86, 34.3, 14.3, 11.2);
const float manyLowSun = 1.28;
const vec4 manyAhead = vec4(1.13, 1.38, 2.03, .295);

// Light that seeps down from the top and in from the sides.
const vec4 seepWeight = vec4(.111, .154, .179, .275);
const vec4 seepOverhead = vec4(.0178, .0361, .0461, .0152);
const vec4 seepInward = vec4(.185, .0282, .0045, .0202);
const vec4 seepThinness = vec4(23.7, 10.7, 2.63, 8.77);
const vec4 seepSideways = vec4(1.17, .865, .494, 2.33);
const float seepLowSun = .00867;
const float seepCover = .44;

// The light of the sky and the ground.
const vec4 skyWeight = vec4(.7, .592, .539, .207);
const vec4 skyOverhead = vec4(.0187, .0544, .121, .0466);
const vec4 skyInward = vec4(.0386, .0415, .00497, .0402);
const vec4 groundWeight = vec4(.411, .244, .7, .56);
const float groundShading = .00362;
