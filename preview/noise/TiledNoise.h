#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <vector>

namespace welkin {

/// Smooth noise of about -1..1 that repeats over the unit square.
class TiledNoise {
public:
    /// The first octave has `cells` swells across; each further one has twice as many, `persistence` times as high.
    TiledNoise(std::uint64_t seed, int cells, int octaves = 1, float persistence = 0.5F);

    float operator()(glm::vec2 place) const;

private:
    struct Octave {
        int cells;
        float height;
        glm::vec2 offset;
        std::vector<glm::vec2> slopes;
    };

    std::vector<Octave> m_octaves;
};

} // namespace welkin
