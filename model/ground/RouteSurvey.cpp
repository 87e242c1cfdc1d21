#include "model/ground/RouteSurvey.h"

#include <queue>

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace welkin::ground {
namespace {

std::vector<Point> jointPlacesOf(const RailNetwork& network) {
    std::vector<Point> places(network.joints().size());
    for (const RailNetwork::Rail& rail : network.rails()) {
        places[rail.joints[0]] = rail.path.start;
        places[rail.joints[1]] = rail.path.end;
    }
    return places;
}

/// Dijkstra's search from `origin`. Each part that it does not reach is entered at its nearest joint.
std::vector<double> chainagesFrom(const RailNetwork& network, const std::vector<Point>& places, std::size_t origin) {
    constexpr double unreached = -1;
    const auto crowFlies = [&](std::size_t joint) { return glm::distance(places[joint], places[origin]); };
    std::vector<std::size_t> entries(places.size());
    std::iota(entries.begin(), entries.end(), 0);
    std::ranges::sort(entries, {}, crowFlies);

    using Arrival = std::pair<double, std::size_t>;
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> arrivals;
    std::vector<double> chainages(places.size(), unreached);
    for (const std::size_t entry : entries) {
        arrivals.emplace(crowFlies(entry), entry);
        while (!arrivals.empty()) {
            const auto [chainage, joint] = arrivals.top();
            arrivals.pop();
            if (chainages[joint] != unreached) continue;
            chainages[joint] = chainage;
            for (const std::size_t index : network.joints()[joint]) {
                const RailNetwork::Rail& rail = network.rails()[index];
                arrivals.emplace(chainage + rail.length, rail.joints[0] == joint ? rail.joints[1] : rail.joints[0]);
            }
        }
    }
    return chainages;
}

} // namespace

RouteSurvey::RouteSurvey(std::shared_ptr<const Route> route)
    : m_route(std::move(route)), m_network(*m_route), m_heights(*m_route) {
    if (m_network.rails().empty()) return;
    const std::vector<Point> places = jointPlacesOf(m_network);
    const auto farthestFrom = [&](std::size_t origin) -> std::size_t {
        m_chainages = chainagesFrom(m_network, places, origin);
        return std::ranges::max_element(m_chainages) - m_chainages.begin();
    };
    // What is farthest from anywhere is an end of the route.
    const std::size_t oneEnd = farthestFrom(0);
    const std::size_t otherEnd = farthestFrom(oneEnd);
    if (places[otherEnd].x < places[oneEnd].x) farthestFrom(otherEnd);
    m_longestChainage = std::ranges::max(m_chainages);
}

double RouteSurvey::chainageOf(const RailPlace& place) const {
    const RailNetwork::Rail& rail = m_network.rails()[place.rail];
    return std::lerp(m_chainages[rail.joints[0]], m_chainages[rail.joints[1]], place.metres / rail.length);
}

} // namespace welkin::ground
