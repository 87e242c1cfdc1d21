#include "editor/core/GroundLoading.h"

#include "editor/core/Session.h"
#include "model/maszyna/route/FogChecks.h"

namespace welkin {

GroundLoading::GroundLoading(Session& session, QString cacheFolder)
    : m_session(session), m_cacheFolder(std::move(cacheFolder)) {
    // A small ground need not wait for the large ones of other tabs.
    m_pool.setMaxThreadCount(4);
    connect(&session, &Session::changing, this, &GroundLoading::followDocument);
    connect(&session, &Session::closed, this, &GroundLoading::drop);
    followDocument();
}

GroundLoading::~GroundLoading() {
    for (auto& [id, load] : m_loads) load.stop.request_stop();
    m_pool.waitForDone();
}

const GroundLoading::Load* GroundLoading::front() const {
    const auto found = m_loads.find(m_session.current().id);
    return found == m_loads.end() ? nullptr : &found->second;
}

std::shared_ptr<const ground::Ground> GroundLoading::ground() const {
    return front() ? front()->ground : nullptr;
}

GroundLoading::Status GroundLoading::status() const {
    if (m_running.contains(m_session.current().id)) return Status::Loading;
    return !front() || ground()->state() == ground::Ground::State::Ready ? Status::Done : Status::Stopped;
}

Fraction GroundLoading::progress() const {
    return front() ? ground()->progress() : 0;
}

void GroundLoading::cancel() {
    if (status() != Status::Loading) return;
    m_loads.at(m_session.current().id).stop.request_stop();
    m_running.erase(m_session.current().id);
    announce();
}

void GroundLoading::resume() {
    if (status() != Status::Stopped) return;
    start(m_session.current().id);
    announce();
}

void GroundLoading::setFocus(const ground::Point& place) {
    if (front()) front()->ground->setFocus(place);
}

void GroundLoading::followDocument() {
    const DocumentId id = m_session.current().id;
    const std::shared_ptr<const ground::GroundSource> source = ground::sourceOf(m_session.contents());
    const bool isSame =
        front() && source ? front()->source->fingerprint() == source->fingerprint() : !front() && !source;
    // The same geometry may have been found again in other files.
    const bool mayRecover = front() && ground()->state() == ground::Ground::State::Failed && source != front()->source;
    if (!isSame || mayRecover) {
        drop(id);
        if (source) {
            m_loads[id] = {source, std::make_shared<ground::Ground>(source, m_cacheFolder)};
            start(id);
        }
    }
    announce();
}

void GroundLoading::start(DocumentId id) {
    Load& load = m_loads.at(id);
    load.stop = {};
    m_running.insert(id);
    m_pool.start([this, id, ground = load.ground, run = load.stop] {
        const Outcome outcome =
            ground->load(run.get_token(), [this] { QMetaObject::invokeMethod(this, &GroundLoading::announce); });
        QMetaObject::invokeMethod(this, [this, id, run, outcome] { finish(id, run.get_token(), outcome); });
    });
}

void GroundLoading::finish(DocumentId id, const std::stop_token& run, const Outcome& outcome) {
    // A run that was stopped may have given way to another.
    if (run.stop_requested()) return;
    Load& load = m_loads.at(id);
    load.untold = outcome ? load.ground->findings() : Diagnostics{outcome.error()};
    m_running.erase(id);
    announce();
}

void GroundLoading::drop(DocumentId id) {
    auto dropped = m_loads.extract(id);
    if (!dropped) return;
    dropped.mapped().stop.request_stop();
    m_running.erase(id);
    if (m_announced.document == id) m_announced.revision = std::numeric_limits<std::size_t>::max();
    // Freeing a large one takes a while.
    m_pool.start([last = std::move(dropped.mapped().ground)] {});
}

void GroundLoading::offerRoute() {
    const std::shared_ptr<const ground::Route> route = front() ? ground()->route() : nullptr;
    if (!route || m_session.isDragging() || !scenery::lacksRoute(m_session.document())) return;
    m_session.edit({}, [&](Document& document) {
        scenery::offerRoute(document, front()->source->fingerprint(), *route);
        return Outcome();
    });
}

void GroundLoading::announce() {
    Announced now{.document = m_session.current().id, .status = status()};
    if (front())
        std::tie(now.ground, now.revision, now.state) =
            std::tuple(ground().get(), ground()->revision(), ground()->state());
    if (now != m_announced) {
        m_announced = now;
        emit changed();
    }
    if (now.status == Status::Loading) emit progressed();
    if (!front()) return;
    // This may be in the middle of an edit.
    if (ground()->route() && scenery::lacksRoute(m_session.document()))
        QMetaObject::invokeMethod(
            this, [this] { m_session.whenThawed(this, [this] { offerRoute(); }); }, Qt::QueuedConnection);
    for (const Diagnostic& each : std::exchange(m_loads.at(now.document).untold, {})) m_session.remark(each);
}

} // namespace welkin
