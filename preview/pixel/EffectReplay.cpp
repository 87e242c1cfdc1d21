#include "preview/pixel/EffectReplay.h"

#include "model/engine1681/pixel/SwayProp.h"

namespace welkin::village {

Steps RelayPlan::leg() const {
    // The upper end bounds the cost of a jump. A body that lives longer vanishes at the end of a leg.
    return 2 * std::chrono::ceil<Steps>(std::max(Seconds(2), std::min(Seconds(180), longestLife)));
}

Random RelayPlan::randomFor(std::int64_t legNumber) const {
    return seededRandom(toUint32(tileHash(handover == Handover::Glide ? 0 : legNumber, seed) * 0x1p32));
}

Sprites RelayPlan::merge(const Sprites& older, const Sprites& newer, Steps legStart, Steps now) const {
    Sprites merged;
    if (handover == Handover::Glide) {
        const double share = saturate(Seconds(now - legStart - leg() / 2) / (leg() / 4));
        for (Sprite sprite : older) {
            const auto twin = std::ranges::find(newer, sprite.body, &Sprite::body);
            if (twin != newer.end())
                sprite.at = {std::lerp(sprite.at.x, twin->at.x, share), std::lerp(sprite.at.y, twin->at.y, share)};
            merged.push_back(sprite);
        }
        return merged;
    }
    const auto take = [&](const Sprites& sprites, bool bornSinceHandover) {
        for (const Sprite& sprite : sprites) {
            const Steps delay = handover == Handover::OneByOne ? leg() / 2 * sprite.body / bodies : Steps(0);
            // In the step of its birth, the engine may still draw a body where its last life ended.
            const bool placed = sprite.born < Milliseconds(now);
            if (placed && (sprite.born >= Milliseconds(legStart + delay)) == bornSinceHandover)
                merged.push_back(sprite);
        }
    };
    take(older, false);
    take(newer, true);
    return merged;
}

} // namespace welkin::village
