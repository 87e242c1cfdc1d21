#include "preview/view/DragPacer.h"

#include <algorithm>
#include <cmath>

namespace welkin {
namespace {

constexpr Milliseconds slowFrame{62};
constexpr Milliseconds fastFrame{20}; // so that twice the pixels are not yet slow
constexpr int lowestStep = -4;
constexpr int highestStep = 5;

} // namespace

DragKind dragBetween(const Moment& before, const Moment& after) {
    Moment relit = before;
    relit.time = after.time;
    relit.place = after.place;
    relit.conditions.groundFog = after.conditions.groundFog;
    relit.conditions.fogNoise = after.conditions.fogNoise;
    relit.conditions.temperature = after.conditions.temperature;
    return relit == after ? DragKind::Time : DragKind::Weather;
}

FramePlan DragPacer::plan(QSize size, const Conditions& conditions) const {
    FramePlan plan =
        m_kind == DragKind::Time ? FramePlan::timeDrag(size, conditions) : FramePlan::weatherDrag(size, conditions);
    const float factor = std::exp2(m_step / 2.F);
    plan.sceneScale = std::min(plan.sceneScale * factor, 1.F);
    plan.cloudScale = std::min(plan.cloudScale * factor, 1.F);
    plan.waitsForGround = false;
    return plan;
}

void DragPacer::record(Milliseconds frameTime) {
    // The median passes over the odd frame that compiles a shader or fills a cache.
    constexpr std::size_t framesToJudge = 5;
    m_times.push_back(frameTime);
    if (m_times.size() < framesToJudge) return;
    std::ranges::sort(m_times);
    const Milliseconds typical = m_times[framesToJudge / 2];
    m_times.clear();
    if (typical > slowFrame) m_step -= int(std::ceil(std::log2(typical / slowFrame)));
    if (typical < fastFrame) ++m_step;
    m_step = std::clamp(m_step, lowestStep, highestStep);
}

} // namespace welkin
