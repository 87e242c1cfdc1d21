#pragma once

#include "preview/view/DragPacer.h"
#include "preview/view/RenderThread.h"

#include <QImage>

#include <array>
#include <optional>

namespace welkin {

namespace ground {
class Ground;
}

class SkyRenderer;

/// A sky view's half on the render thread: it drafts each new request, then refines the last until it has settled.
class SkyViewClient final : public RenderClient {
public:
    struct Request {
        Moment moment;
        QSize size;
        bool isGradual = false; ///< Close to the last picture: it gets one sharp frame, and no draft or refining.
        std::shared_ptr<const ground::Ground> ground;
        std::size_t groundRevision = 0;

        bool operator==(const Request&) const = default;
    };
    /// Sharp is the first picture with its clouds at full size.
    enum class Finish { Draft, Sharp, Settled };
    struct Delivery {
        Request request;
        QImage picture;
        Finish finish = Finish::Draft;
        QString failure;
    };
    /// Called on the render thread.
    using Receiver = std::function<void(const Delivery&)>;

    explicit SkyViewClient(Receiver receiver);
    ~SkyViewClient() override;

    /// Replaces any earlier request; none stops the drawing. From any thread.
    void request(std::optional<Request> request);
    /// Once this returns, the receiver is not called again.
    void disconnect();

    RenderPriority priority() const override { return RenderPriority::Preview; }
    bool work(RenderDevice& device, const Interrupt& interrupt) override;
    void releaseRenderers() override;
    void fail(const QString& reason) override;

private:
    void draft(const Request& request);
    SkyRenderer& refinerFor(RenderDevice& device, const Request& request);
    bool refine(RenderDevice& device, const Request& request, const Interrupt& interrupt);
    DragPacer& pacerOf(DragKind kind) { return m_pacers[static_cast<std::size_t>(kind)]; }
    void deliver(const Delivery& result);

    std::mutex m_mutex;
    Receiver m_receiver;
    std::optional<Request> m_newest;
    bool m_isNew = false;

    std::unique_ptr<SkyRenderer> m_drafter; ///< Apart from the refiner, so that its caches outlast a pause.
    std::unique_ptr<SkyRenderer> m_refiner; ///< Only while it is at work, since it takes over 100 bytes a pixel.
    QImage m_settled;
    std::optional<Request> m_drafted;
    int m_nextPass = 0;
    std::array<DragPacer, 3> m_pacers{DragPacer(DragKind::Time), DragPacer(DragKind::Weather),
                                      DragPacer(DragKind::Camera)};
};

} // namespace welkin
