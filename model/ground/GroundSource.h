#pragma once

#include "model/base/diagnostics/Diagnostic.h"
#include "model/ground/Route.h"

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <stop_token>

namespace welkin::ground {

/// What a material's name suggests.
enum class Surface : std::uint8_t {
    Grass,
    Field,
    Forest,
    Soil,
    Sand,
    Rock,
    Ballast,
    Asphalt,
    Concrete,
    Water,
    Snow,
    Steel
};

/// Counter-clockwise from above in the game, and so clockwise in these axes.
struct Triangle {
    std::array<Point, 3> corners;
    Surface surface = Surface::Grass;
};

/// The files of a place, which can be read later and on any thread.
class GroundSource {
public:
    struct Listener {
        std::function<void(std::span<const Triangle>)> onTriangles; ///< In batches, in no order, one at a time.
        std::function<void(double shareRead)> onProgress;
    };

    struct Reading {
        Route route;
        std::size_t triangles = 0;
        Diagnostics findings;
    };

    virtual ~GroundSource() = default;

    /// Of the geometry alone, so that an edit of the weather keeps it.
    virtual std::uint64_t fingerprint() const = 0;
    virtual Reading read(const Listener& listener, const std::stop_token& stop) const = 0;
};

} // namespace welkin::ground
