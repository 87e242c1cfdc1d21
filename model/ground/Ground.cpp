#include "model/ground/Ground.h"

#include "model/base/diagnostics/Attempt.h"
#include "model/base/diagnostics/codes/LoadingCodes.h"
#include "model/base/files/CacheFolder.h"
#include "model/ground/store/TerrainBuilder.h"
#include "model/ground/store/Tiles.h"

namespace welkin::ground {
namespace {

/// The rest of the progress is the building of the terrain.
constexpr double shareOfReading = 0.8;

/// A small ground is read again in a moment, and each edit of it would leave a file behind.
bool isWorthKeeping(const GroundSource::Reading& reading) {
    const Route& route = reading.route;
    const std::size_t leftOut = route.modelsLeftOut + route.billboardsLeftOut;
    return reading.triangles + route.tracks.size() + route.wires.size() + leftOut >= 100000;
}

} // namespace

Ground::Ground(std::shared_ptr<const GroundSource> source, QString cacheFolder)
    : m_source(std::move(source)), m_cacheFolder(std::move(cacheFolder)) {}

Outcome Ground::load(const std::stop_token& stop, const std::function<void()>& onChange) {
    const std::scoped_lock alone(m_loading);
    if (m_state == State::Ready) return {};
    const auto tell = [&] {
        if (onChange) onChange();
    };
    m_progress = 0;
    m_state = State::Loading;
    tell();
    Outcome outcome = attempt([&] { return read(stop, tell); });
    if (m_state != State::Ready) m_state = outcome ? State::Cancelled : State::Failed;
    tell();
    return outcome;
}

Outcome Ground::read(const std::stop_token& stop, const std::function<void()>& onChange) {
    const auto finish = [&](const StoredGround& ground) {
        publish(ground);
        m_progress = 1;
        m_state = State::Ready;
        return Outcome();
    };
    const auto advance = [&](double share) {
        if (share < m_progress + 0.005) return;
        m_progress = share;
        onChange();
    };
    const GroundCache cache(m_cacheFolder);
    if (const std::optional<StoredGround> cached = cache.find(m_source->fingerprint(), stop)) return finish(*cached);

    if (m_revision == 0) {
        GroundSource::Reading tracks{m_source->readRoute(stop)};
        if (stop.stop_requested()) return {};
        publish({std::make_shared<const GroundSource::Reading>(std::move(tracks))});
        onChange();
    }

    TriangleBins bins(m_cacheFolder);
    const GroundSource::Listener listener{[&](std::span<const Triangle> triangles) { bins.add(triangles); },
                                          [&](double share) { advance(share * shareOfReading); }};
    StoredGround ground{std::make_shared<const GroundSource::Reading>(m_source->read(listener, stop))};
    if (stop.stop_requested()) return {};
    if (!ground.reading->isComplete) return refuse(LoadingCode::GroundChanged);

    const GroundCache keeper(isWorthKeeping(*ground.reading) ? m_cacheFolder : QString());
    ground.file = keeper.newFile(m_source->fingerprint());
    TerrainBuilder builder(bins, *ground.file);
    std::size_t nextShown = 16;
    for (std::size_t built = 1; built <= builder.districts(); ++built) {
        builder.buildNearest(focusOn(ground.reading->route), stop);
        if (stop.stop_requested()) return {};
        if (built == nextShown && 4 * built <= builder.districts()) {
            nextShown *= 8;
            ground.terrain = builder.index();
            publish(ground);
            onChange();
        }
        advance(glm::mix(shareOfReading, 1., double(built) / builder.districts()));
    }
    ground.terrain = builder.index();
    keeper.keep(m_source->fingerprint(), ground);
    return finish(ground);
}

void Ground::publish(const StoredGround& ground) {
    auto tiles = std::make_shared<Tiles>(ground);
    const std::scoped_lock lock(m_mutex);
    m_tiles.swap(tiles);
    ++m_revision;
}

std::shared_ptr<Tiles> Ground::tiles() const {
    const std::scoped_lock lock(m_mutex);
    return m_tiles;
}

void Ground::setFocus(const Point& place) {
    const std::scoped_lock lock(m_mutex);
    m_focus = place;
}

glm::dvec2 Ground::focusOn(const Route& route) const {
    const std::scoped_lock lock(m_mutex);
    return placeOf(m_focus.value_or(route.viewpoints.empty() ? Point(0) : route.viewpoints.front().camera.position));
}

std::optional<std::uint64_t> Ground::fingerprint() const {
    return m_source->fingerprint();
}

std::shared_ptr<const GroundSource::Reading> Ground::reading() const {
    const std::shared_ptr<Tiles> known = tiles();
    return known ? known->reading() : nullptr;
}

std::shared_ptr<const Route> Ground::route() const {
    const std::shared_ptr<const GroundSource::Reading> known = reading();
    return known ? std::shared_ptr<const Route>(known, &known->route) : nullptr;
}

Diagnostics Ground::findings() const {
    const std::shared_ptr<Tiles> known = tiles();
    return known && known->hasLeftOut() ? Diagnostics{{LoadingCode::GroundTooDense}} : Diagnostics();
}

double Ground::heightAt(double east, double north, Metres spacing) const {
    const std::shared_ptr<Tiles> known = tiles();
    return known ? known->maker().heightAt({east, north}, spacing) : 0;
}

Bounds Ground::bounds() const {
    const std::shared_ptr<Tiles> known = tiles();
    return known ? known->maker().bounds() : Bounds();
}

Selection Ground::piecesFor(const View& view) const {
    const std::shared_ptr<Tiles> known = tiles();
    return known ? known->select(view) : Selection();
}

Result<std::shared_ptr<const Ground>> loadGround(std::shared_ptr<const GroundSource> source,
                                                 const QString& cacheFolder) {
    const auto ground = std::make_shared<Ground>(std::move(source), cacheFolder);
    return ground->load().map([&] { return std::shared_ptr<const Ground>(ground); });
}

QString usualCacheFolder() {
    return cacheFolder("ground");
}

} // namespace welkin::ground
