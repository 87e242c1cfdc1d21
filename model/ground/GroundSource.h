#pragma once

#include "model/ground/Route.h"

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <stop_token>

namespace welkin {
class DocumentContents;
}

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
    Steel,
    Roof,
    Wall
};

inline constexpr int surfaceCount = static_cast<int>(Surface::Wall) + 1;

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
        /// False if it was stopped, or a file has changed or gone. It is then not the ground of the fingerprint.
        bool isComplete = false;
    };

    virtual ~GroundSource() = default;

    /// Of the geometry alone, so that an edit of the weather keeps it. It is known already, and never 0.
    virtual std::uint64_t fingerprint() const = 0;
    /// Passes over the terrain, and so takes far less time than `read`. It counts no billboards.
    virtual Route readRoute(const std::stop_token& stop = {}) const = 0;
    virtual Reading read(const Listener& listener, const std::stop_token& stop) const = 0;
};

/// Null unless the document has tracks or terrain. It stays the same object until the geometry is edited.
std::shared_ptr<const GroundSource> sourceOf(const DocumentContents& contents);
void putSource(DocumentContents& contents, std::shared_ptr<const GroundSource> source);

} // namespace welkin::ground
