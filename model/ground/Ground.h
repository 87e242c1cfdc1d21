#pragma once

#include "model/base/diagnostics/Diagnostic.h"
#include "model/ground/Piece.h"

#include <QString>

#include <atomic>
#include <mutex>

namespace welkin::ground {

class Tiles;
struct StoredGround;

/// A place as it is drawn. One thread loads it, while any other may ask for what is there so far.
class Ground {
public:
    enum class State { Loading, Ready, Cancelled, Failed };

    /// Without a folder, nothing is kept for the next time.
    explicit Ground(std::shared_ptr<const GroundSource> source, QString cacheFolder = {});

    /// Blocks until all is read, or until it is stopped. Afterwards it may be called again, to start over.
    /// `onChange` is called on this thread when the progress, the revision or the state has changed.
    Outcome load(const std::stop_token& stop = {}, const std::function<void()>& onChange = {});
    /// The terrain round this place comes first. The default is the route's first viewpoint.
    void setFocus(const Point& place);

    State state() const { return m_state; }
    Fraction progress() const { return m_progress; }
    /// Rises whenever more has arrived. 0 while nothing has.
    std::size_t revision() const { return m_revision; }
    /// That of its source.
    std::optional<std::uint64_t> fingerprint() const;
    /// Each is null at revision 0. The tracks come first, in a reading that is not complete.
    std::shared_ptr<const GroundSource::Reading> reading() const;
    std::shared_ptr<const Route> route() const;
    Diagnostics findings() const;

    /// Of the topmost terrain, or else of the filler. It may take a millisecond, or less if samples that lie `spacing`
    /// apart will do. 0 at revision 0.
    double heightAt(double east, double north, Metres spacing = 0) const;
    /// Of the terrain and the tracks.
    Bounds bounds() const;
    /// They reach the horizon. For one revision, a complete selection depends on nothing but the view.
    Selection piecesFor(const View& view) const;

private:
    std::shared_ptr<Tiles> tiles() const;
    glm::dvec2 focusOn(const Route& route) const;
    void publish(const StoredGround& ground);
    Outcome read(const std::stop_token& stop, const std::function<void()>& onChange);

    const std::shared_ptr<const GroundSource> m_source;
    const QString m_cacheFolder;
    std::mutex m_loading; ///< A load that was stopped may still be ending when the next begins.
    std::atomic<State> m_state = State::Loading;
    std::atomic<Fraction> m_progress = 0;
    std::atomic<std::size_t> m_revision = 0;

    mutable std::mutex m_mutex; ///< For what follows. Never held for long.
    std::optional<Point> m_focus;
    std::shared_ptr<Tiles> m_tiles;
};

/// For the command line, which waits.
Result<std::shared_ptr<const Ground>> loadGround(std::shared_ptr<const GroundSource> source,
                                                 const QString& cacheFolder);

/// Where the programs keep loaded ground.
QString usualCacheFolder();

} // namespace welkin::ground
