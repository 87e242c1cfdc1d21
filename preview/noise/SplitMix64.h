#pragma once

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstdint>

namespace welkin {

/// Random numbers that are the same on every platform, which the standard distributions are not.
class SplitMix64 {
public:
    explicit SplitMix64(std::uint64_t seed) : m_state(seed) {}

    /// In 0..1.
    float roll() {
        std::uint64_t mixed = m_state += 0x9e3779b97f4a7c15; // SplitMix64
        mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
        return float(mixed >> 40) / (1 << 24);
    }
    float between(float low, float high) { return low + (high - low) * roll(); }
    glm::vec4 roll4() { return {roll(), roll(), roll(), roll()}; }

private:
    std::uint64_t m_state;
};

} // namespace welkin
