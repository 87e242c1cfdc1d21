#pragma once

#include "model/weather/Moment.h"
#include "preview/sky/FramePlan.h"
#include "preview/view/RenderThread.h"

namespace welkin {

class SkyRenderer;

/// Draws a tiny picture of every kind of sky while there is nothing else to do, so that no drag has to wait for a
/// shader to compile or a texture to be made.
class SkyWarmUp final : public RenderClient {
public:
    SkyWarmUp();
    ~SkyWarmUp() override;

    RenderPriority priority() const override { return RenderPriority::WarmUp; }
    bool work(RenderDevice& device, const Interrupt& interrupt) override;
    void releaseRenderers() override;
    /// The view that meets the same failure reports it.
    void fail(const QString& /*reason*/) override {}

private:
    std::deque<std::pair<Moment, FramePlan>> m_remaining;
    std::unique_ptr<SkyRenderer> m_renderer;
};

} // namespace welkin
