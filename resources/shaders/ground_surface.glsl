// The kinds of surface, as `Surface` in Solids.h numbers them.
const float matt = 0., foliage = 1., water = 2., window = 3., lantern = 4., board = 5.;
