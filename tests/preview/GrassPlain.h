#pragma once

#include "model/ground/Curve.h"
#include "model/ground/Ground.h"

#include <gtest/gtest.h>

namespace welkin {

/// A square of grass, 4 km a side, with a straight track and its wire running north through the middle.
class GrassPlain final : public ground::GroundSource {
public:
    static std::shared_ptr<const ground::Ground> around(ground::Point middle, std::uint64_t fingerprint = 7) {
        auto loaded = std::make_shared<ground::Ground>(std::make_shared<GrassPlain>(middle, fingerprint));
        EXPECT_TRUE(loaded->load());
        return loaded;
    }

    GrassPlain(ground::Point middle, std::uint64_t fingerprint) : m_middle(middle), m_fingerprint(fingerprint) {}

    std::uint64_t fingerprint() const override { return m_fingerprint; }

    ground::Route readRoute(const std::stop_token& /*stop*/) const override {
        ground::Route route;
        route.tracks.push_back({.width = 1.435F,
                                .bed = ground::Bed{0.2F, 0.5F, 1.1F},
                                .paths = {ground::straightPath(at(0, 0, -500), at(0, 0, 500))}});
        route.wires.push_back({at(0, 5.5, -500), at(0, 5.5, 500), at(0, 7, -500), at(0, 7, 500)});
        route.viewpoints.push_back({.camera = {at(0, ground::eyeHeight, 0), 0, 0}});
        return route;
    }

    Reading read(const Listener& listener, const std::stop_token& stop) const override {
        const auto corner = [&](double east, double north) { return at(2000 * east, -0.2, 2000 * north); };
        const std::array<ground::Triangle, 2> halves{
            {{{corner(-1, -1), corner(-1, 1), corner(1, 1)}}, {{corner(-1, -1), corner(1, 1), corner(1, -1)}}}};
        listener.onTriangles(halves);
        return {readRoute(stop), halves.size(), true};
    }

private:
    ground::Point at(double east, double up, double north) const { return m_middle + ground::Point(east, up, north); }

    ground::Point m_middle;
    std::uint64_t m_fingerprint;
};

} // namespace welkin
