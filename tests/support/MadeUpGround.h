#pragma once

#include "model/ground/Curve.h"
#include "model/ground/GroundSource.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <random>

namespace welkin::test {

/// A ground that needs no files.
struct MadeUpGround : ground::GroundSource {
    /// Far from the origin, and on no tile's edge.
    static constexpr ground::Point corner{-310123.25, 0, 240456.5};

    static double hillsAt(double east, double north) { return 300 + 40 * std::sin(east / 400) * std::cos(north / 300); }

    /// A square north-east of the corner, in no order, with woods on the tops.
    void addHills(int cells, double spacing) {
        const auto point = [&](int column, int row) {
            const ground::Point level = corner + ground::Point(column, 0, row) * spacing;
            return ground::Point(level.x, hillsAt(level.x, level.z), level.z);
        };
        for (int row = 0; row < cells; ++row) {
            for (int column = 0; column < cells; ++column) {
                const ground::Point first = point(column, row);
                const ground::Point opposite = point(column + 1, row + 1);
                const auto surface = first.y > 320 ? ground::Surface::Forest : ground::Surface::Grass;
                triangles.push_back({{first, point(column + 1, row), opposite}, surface});
                triangles.push_back({{first, opposite, point(column, row + 1)}, surface});
            }
        }
        std::ranges::shuffle(triangles, std::mt19937(1));
    }

    ground::Track& addRail(const ground::Path& path) {
        return route.tracks.emplace_back(
            ground::Track{.width = 1.435F, .bed = ground::Bed{0.2F, 0.5F, 1.1F}, .paths{path}});
    }

    std::uint64_t fingerprint() const override { return number; }
    ground::Route readRoute(const std::stop_token& /*stop*/) const override { return route; }
    Reading read(const Listener& listener, const std::stop_token& stop) const override {
        ++reads;
        if (beforeReading) beforeReading(stop);
        constexpr std::size_t batch = 4096;
        for (std::size_t first = 0; first < triangles.size() && !stop.stop_requested(); first += batch) {
            listener.onTriangles(std::span(triangles).subspan(first, std::min(batch, triangles.size() - first)));
            listener.onProgress(double(first) / triangles.size());
        }
        return {route, triangles.size(), isWhole && !stop.stop_requested()};
    }

    std::uint64_t number = 1;
    ground::Route route;
    std::vector<ground::Triangle> triangles;
    bool isWhole = true;
    std::function<void(const std::stop_token&)> beforeReading;
    mutable std::atomic<int> reads = 0;
};

} // namespace welkin::test
