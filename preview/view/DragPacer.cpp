#include "preview/view/DragPacer.h"

#include <algorithm>
#include <cmath>

namespace welkin {
namespace {

constexpr Milliseconds slowFrame{62};
constexpr Milliseconds fastFrame{20}; // so that twice the pixels are not yet slow
constexpr int lowestStep = -2;
constexpr int highestStep = 5;
constexpr float leastSceneScale = 1.F / 3;

FramePlan usualPlanOf(DragKind kind, QSize size, const Conditions& conditions) {
    switch (kind) {
    case DragKind::Time: return FramePlan::timeDrag(size, conditions);
    case DragKind::Weather: return FramePlan::weatherDrag(size, conditions);
    case DragKind::Camera: break;
    }
    return FramePlan::cameraDrag(size, conditions);
}

} // namespace

DragKind dragBetween(const Moment& before, const Moment& after) {
    if (before.camera != after.camera || before.view != after.view || before.ground != after.ground ||
        before.reference != after.reference)
        return DragKind::Camera;
    Moment relit = before;
    relit.time = after.time;
    relit.place = after.place;
    relit.conditions.groundFog = after.conditions.groundFog;
    relit.conditions.fogNoise = after.conditions.fogNoise;
    relit.conditions.temperature = after.conditions.temperature;
    return relit == after ? DragKind::Time : DragKind::Weather;
}

FramePlan DragPacer::plan(QSize size, const Conditions& conditions) const {
    FramePlan plan = usualPlanOf(m_kind, size, conditions);
    const float factor = std::exp2(m_step / 2.F);
    plan.sceneScale = std::clamp(plan.sceneScale * factor, leastSceneScale, 1.F);
    // A slow machine gives up frames rather than more of the clouds.
    plan.cloudScale = std::clamp(plan.cloudScale * factor, std::min(plan.cloudScale, FramePlan::leastCloudScale), 1.F);
    if (m_kind == DragKind::Camera && m_step == lowestStep) {
        // Most of such a frame goes on the full-sized ground. Rails and wire stay at full size.
        plan.groundSamples = 0;
        plan.sceneScale = 0.5F;
    }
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
