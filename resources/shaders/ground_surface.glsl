// The kinds of surface, as `Surface` in Solids.h numbers them.
const float matt = 0., foliage = 1., water = 2., window = 3., lantern = 4., board = 5.;

// From here up to 255 come the surfaces that rain stands on, the higher the sooner it gathers there.
const float paved = 55.;
float pavedWith(float hollowness) { return paved + floor(200. * clamp(hollowness, 0., 1.)); }
float hollownessOf(float surface) { return (surface - paved) / 200.; }
