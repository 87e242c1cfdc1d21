#pragma once

#include "model/weather/Extinction.h"
#include "preview/ground/Earth.h"

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <vector>

namespace welkin {

/// The sine of the horizon's altitude, which is below 0 for anyone above the ground.
float horizonSine(Metres altitude);

/// Everything besides clean air that limits the visibility, precipitation included.
struct Haze {
    glm::vec3 extinction{0}; ///< Per metre, at the ground.
    Metres height = 1;
    glm::vec3 colour{1}; ///< The share of what it stops that it scatters. Smog and dust swallow the rest.

    static Haze of(const Conditions& conditions);
    /// The share of a beam that it lets through to an altitude, counting light that is only turned aside a little.
    glm::vec3 passes(Metres altitude, float sine) const;

    bool operator==(const Haze&) const = default;
};

/// Colours by altitude and by the sine of a light's altitude there. light.glsl reads the same layout.
class LightTable {
public:
    struct Entry {
        Metres altitude;
        float sine;
    };
    enum class Floor { Horizon, EndOfTwilight };

    LightTable(glm::ivec2 size, Floor floor);

    template <typename Function>
    void fill(const Function& colourOf) {
        for (std::size_t index = 0; index < m_texels.size(); ++index) m_texels[index] = {colourOf(entry(index)), 1};
    }
    glm::vec3 at(Metres altitude, float sine) const;

    glm::ivec2 size() const { return m_size; }
    const float* texels() const { return &m_texels.front().x; }

private:
    Entry entry(std::size_t index) const;
    float lowestSine(Metres altitude) const;

    glm::ivec2 m_size;
    Floor m_floor;
    std::vector<glm::vec4> m_texels;
};

/// Clean air with its ozone, under a light of unit irradiance.
class Atmosphere {
public:
    Atmosphere();

    /// The share of the beam that arrives.
    const LightTable& beam() const { return m_beam; }
    /// The mean radiance of all directions, which is what the air scatters once more.
    const LightTable& skylight() const { return m_skylight; }
    /// The mean radiance of the sky above.
    const LightTable& dome() const { return m_dome; }

private:
    glm::vec3 radianceAlong(LightTable::Entry from, glm::vec3 ray) const;
    glm::vec3 meanRadiance(LightTable::Entry at, float nearestSine, float farthestSine) const;

    LightTable m_beam{{64, 64}, LightTable::Floor::Horizon};
    LightTable m_skylight{{96, 12}, LightTable::Floor::EndOfTwilight};
    LightTable m_dome = m_skylight;
};

} // namespace welkin
