#pragma once

#include "editor/core/OpenDocument.h"
#include "model/ground/Ground.h"

#include <QObject>
#include <QThreadPool>

#include <set>

namespace welkin {

class Session;

/// Loads the ground of each open document in the background, and again whenever its geometry is edited.
/// All that it offers is about the document in front.
class GroundLoading : public QObject {
    Q_OBJECT

public:
    enum class Status { Done, Loading, Stopped };

    /// Without a folder, nothing is kept for the next time.
    GroundLoading(Session& session, QString cacheFolder);
    ~GroundLoading() override;

    /// Null if the document has none.
    std::shared_ptr<const ground::Ground> ground() const;
    /// It has stopped if it was cancelled, or has failed.
    Status status() const;
    Fraction progress() const;

    /// What has arrived stays.
    void cancel();
    void resume();
    /// The terrain round this place comes first.
    void setFocus(const ground::Point& place);

signals:
    /// There is another ground, or more of it, or another status.
    void changed();
    void progressed();

private:
    struct Load {
        std::shared_ptr<const ground::GroundSource> source;
        std::shared_ptr<ground::Ground> ground;
        std::stop_source stop;
        Diagnostics untold; ///< They wait until the document is in front.
    };

    /// What `changed` was last emitted for.
    struct Announced {
        DocumentId document{};
        const ground::Ground* ground = nullptr;
        std::size_t revision = 0;
        ground::Ground::State state{};
        Status status = Status::Done;

        bool operator==(const Announced&) const = default;
    };

    const Load* front() const;
    void followDocument();
    void start(DocumentId id);
    void finish(DocumentId id, const std::stop_token& run, const Outcome& outcome);
    void drop(DocumentId id);
    void announce();
    /// Lets the document check its fog against the route, once that is read and no drag is under way.
    void offerRoute();

    Session& m_session;
    const QString m_cacheFolder;
    std::map<DocumentId, Load> m_loads;
    std::set<DocumentId> m_running;
    Announced m_announced;
    /// Its own, since a load would hold a thread of the shared pool for many seconds.
    QThreadPool m_pool;
};

} // namespace welkin
