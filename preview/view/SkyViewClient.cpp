#include "preview/view/SkyViewClient.h"

#include "preview/sky/SkyRenderer.h"

namespace welkin {

SkyViewClient::SkyViewClient(Receiver receiver) : m_receiver(std::move(receiver)) {}
SkyViewClient::~SkyViewClient() = default;

void SkyViewClient::request(std::optional<Request> request) {
    const std::lock_guard lock(m_mutex);
    m_newest = std::move(request);
    m_isNew = true;
}

void SkyViewClient::disconnect() {
    const std::lock_guard lock(m_mutex);
    m_receiver = nullptr;
}

bool SkyViewClient::work(RenderDevice& device, const Interrupt& interrupt) {
    std::unique_lock lock(m_mutex);
    const std::optional<Request> request = m_newest;
    const bool isNew = std::exchange(m_isNew, false);
    lock.unlock();
    if (!request) return false;
    if (!m_drafter) m_drafter = std::make_unique<SkyRenderer>(device.skyAssets());
    m_drafter->setGround(request->ground);
    if (request->isGradual) {
        const FramePlan plan = FramePlan::gradual(request->size, request->moment.conditions);
        m_drafted.reset();
        if (!refinerFor(device, *request).drawPass(request->moment, plan, 0, interrupt)) return true;
        deliver({*request, m_refiner->picture(), Finish::Sharp});
        return false;
    }
    if (request != m_drafted) {
        draft(*request);
        return true;
    }
    // The view may have asked for something else in between, and then for this again.
    if (isNew && m_nextPass == FramePlan::settledPasses) deliver({*request, m_settled, Finish::Settled});
    return refine(device, *request, interrupt);
}

SkyRenderer& SkyViewClient::refinerFor(RenderDevice& device, const Request& request) {
    m_drafter->freeScratch();
    if (!m_refiner) m_refiner = std::make_unique<SkyRenderer>(device.skyAssets());
    m_refiner->setGround(request.ground);
    return *m_refiner;
}

bool SkyViewClient::refine(RenderDevice& device, const Request& request, const Interrupt& interrupt) {
    const FramePlan plan = FramePlan::settled(request.size);
    if (m_nextPass == plan.passes) {
        // Fills the drafter's caches, so that the next drag starts at once.
        const FramePlan drag = pacerOf(DragKind::Time).plan(request.size, request.moment.conditions);
        return !m_drafter->drawPass(request.moment, drag, 0, interrupt);
    }
    if (!refinerFor(device, request).drawPass(request.moment, plan, m_nextPass, interrupt)) return true;
    if (m_nextPass + 1 == plan.passes) {
        m_settled = m_refiner->picture();
        m_refiner.reset();
        deliver({request, m_settled, Finish::Settled});
    } else if (m_nextPass > 0) {
        // After one pass, the ground's edges would be rougher than the draft's.
        deliver({request, m_refiner->picture(), Finish::Sharp});
    }
    ++m_nextPass;
    return true;
}

void SkyViewClient::releaseRenderers() {
    m_drafter.reset();
    m_refiner.reset();
    m_drafted.reset();
}

void SkyViewClient::fail(const QString& reason) {
    // They may be half made, and the next request starts afresh.
    releaseRenderers();
    deliver({.failure = reason});
}

void SkyViewClient::draft(const Request& request) {
    m_refiner.reset();
    m_settled = {};
    const bool follows = m_drafted && m_drafted->size == request.size;
    DragPacer& pacer = pacerOf(follows ? dragBetween(m_drafted->moment, request.moment) : DragKind::Camera);
    const auto start = std::chrono::steady_clock::now();
    const QImage picture = m_drafter->render(request.moment, pacer.plan(request.size, request.moment.conditions));
    pacer.record(std::chrono::steady_clock::now() - start);
    m_drafted = request;
    m_nextPass = 0;
    deliver({request, picture});
}

void SkyViewClient::deliver(const Delivery& result) {
    const std::lock_guard lock(m_mutex);
    if (m_receiver) m_receiver(result);
}

} // namespace welkin
