#pragma once

#include <QtEndian>

#include <bit>
#include <cstdint>
#include <string_view>

namespace welkin::scenery {

/// A hash of a sequence of values, the same on every computer. It is a polynomial, so the digests of two stretches
/// join into that of the whole, wherever it was cut. It tells accidents apart, and is no defence against forgery.
class Digest {
public:
    std::uint64_t value() const { return m_value; }

    void add(std::uint64_t item) {
        // The finaliser of SplitMix64 spreads each bit over all others.
        item = (item ^ (item >> 30)) * 0xBF58476D1CE4E5B9;
        item = (item ^ (item >> 27)) * 0x94D049BB133111EB;
        m_value = m_value * base + (item ^ (item >> 31)) + 1;
        m_power *= base;
    }

    void addNumber(double number) { add(std::bit_cast<std::uint64_t>(number)); }

    void addBytes(std::string_view bytes) {
        constexpr std::size_t step = sizeof(std::uint64_t);
        std::uint64_t hash = bytes.size();
        const auto mixIn = [&](std::uint64_t item) { hash = (std::rotl(hash, 29) + item) * base; };
        if (bytes.size() < step) {
            for (const char byte : bytes) hash = hash << 8 | static_cast<unsigned char>(byte);
        } else {
            // The last step overlaps the one before it.
            for (std::size_t at = 0; at + step < bytes.size(); at += step)
                mixIn(qFromLittleEndian<quint64>(&bytes[at]));
            mixIn(qFromLittleEndian<quint64>(&bytes[bytes.size() - step]));
        }
        add(hash);
    }

    void append(const Digest& later) {
        m_value = m_value * later.m_power + later.m_value;
        m_power *= later.m_power;
    }

private:
    static constexpr std::uint64_t base = 0x9E3779B97F4A7C15;

    std::uint64_t m_value = 0;
    std::uint64_t m_power = 1; ///< The base, to the number of items.
};

} // namespace welkin::scenery
