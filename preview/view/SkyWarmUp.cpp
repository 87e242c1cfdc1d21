#include "preview/view/SkyWarmUp.h"

#include "preview/sky/SkyRenderer.h"

namespace welkin {

SkyWarmUp::SkyWarmUp() {
    using namespace std::chrono_literals;
    // Each picture adds little to those before it, so that a drag never waits long behind one.
    constexpr QSize size(32, 18);
    const FramePlan draft = FramePlan::weatherDrag(size, {});
    for (const Instant time : {Instant(11h), Instant(0h)}) {
        m_remaining.emplace_back(Moment{.time = time}, draft);
        m_remaining.emplace_back(
            Moment{.time = time, .conditions = {.groundFog = {20, 300}, .precipitation = {PrecipitationKind::Rain, 1}}},
            draft);
    }
    const auto add = [&](Genus genus, std::size_t layers, const FramePlan& plan) {
        const CloudLayer layer{genus, 1, traits(genus).base, traits(genus).base + traits(genus).depth};
        m_remaining.emplace_back(Moment{.conditions = {.clouds = std::vector(layers, layer)}}, plan);
    };
    for (const GenusTraits& each : genera) add(each.genus, 1, draft);
    for (const Genus genus : {Genus::Cumulus, Genus::Cirrus, Genus::Cumulonimbus}) {
        add(genus, 2, draft);
        add(genus, 1, FramePlan::timeDrag(size, {}));
    }
}

SkyWarmUp::~SkyWarmUp() = default;

bool SkyWarmUp::work(RenderDevice& device, const Interrupt& interrupt) {
    if (!m_renderer) m_renderer = std::make_unique<SkyRenderer>(device.skyAssets());
    // Together the programs take some 40 MB, and the driver's cache on disk gives each back quickly.
    device.skyAssets().shaders.withoutKeeping([&] {
        const auto& [moment, plan] = m_remaining.front();
        if (m_renderer->drawPass(moment, plan, 0, interrupt)) m_remaining.pop_front();
    });
    return !m_remaining.empty();
}

void SkyWarmUp::releaseRenderers() {
    m_renderer.reset();
}

} // namespace welkin
