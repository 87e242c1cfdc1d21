// A piece leaves four numbers for a pixel: the metres across its bed, the share of the way to the next sleeper, 1 if it
// is laid on the terrain, and its `ground::Surface` plus this. Any other mesh leaves a finished colour, with less there.
const float firstPieceSurface = 1.;
const float firstBuiltSurface = 11.; // steel, roofs and walls
const float sleeperSpacing = .65;
