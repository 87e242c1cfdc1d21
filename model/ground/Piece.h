#pragma once

#include "model/ground/GroundSource.h"

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include <limits>
#include <memory>

namespace welkin::ground {

struct Bounds {
    Point low{std::numeric_limits<double>::infinity()};
    Point high{-std::numeric_limits<double>::infinity()};

    bool isEmpty() const { return low.x > high.x; }
    void include(const Point& point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
};

/// A mesh that never changes. Its triangles are to be seen from both sides.
struct Piece {
    enum class Layer {
        Laid,    ///< Beds, roads and rivers, which lie on the others.
        Terrain, ///< The author's.
        Filler   ///< Made up, where there is no terrain.
    };

    struct Vertex {
        glm::vec3 position{0};
        glm::vec3 normal{0, 1, 0};
        Metres across = 0;                ///< From the middle of what is laid.
        Metres along = 0;                 ///< From the start of its path.
        Surface surface = Surface::Grass; ///< The same at all corners of a triangle.
    };

    /// Too thin for triangles. A rail runs along the top of its head.
    struct Line {
        enum class Kind { Rail, Wire };

        glm::vec3 from{0};
        glm::vec3 to{0};
        Kind kind = Kind::Rail;
    };

    std::uint64_t id = 0; ///< Never used twice in one program.
    Layer layer = Layer::Terrain;
    Point origin{0};  ///< What positions count from.
    Bounds bounds;    ///< Not counted from the origin.
    Metres error = 0; ///< About how far it may lie above or below the truth.
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices; ///< Empty if it has only lines.
    std::vector<Line> lines;

    /// A line counts as two.
    std::size_t triangles() const { return indices.size() / 3 + 2 * lines.size(); }
};

/// From where the ground is seen, and how much of it can be drawn.
struct View {
    struct Frustum {
        Degrees azimuth = 0;
        Degrees altitude = 0;
        Degrees fieldOfView = 50; ///< Vertical.
        float aspect = 16.F / 9;

        bool operator==(const Frustum&) const = default;
    };

    Point eye{0};
    std::optional<Frustum> frustum; ///< Without one, all round.
    double reach = 700000;          ///< In metres.
    std::size_t triangleBudget = 150000;
    /// A tile takes a few milliseconds to make. Past this many, coarser ones stand in, so that a frame need not wait.
    std::size_t mostNewTiles = std::numeric_limits<std::size_t>::max();

    bool operator==(const View&) const = default;
};

struct Selection {
    std::vector<std::shared_ptr<const Piece>> pieces; ///< By layer, and then nearest first.
    bool isComplete = true;                           ///< Otherwise, asking again gives finer pieces.
};

} // namespace welkin::ground
