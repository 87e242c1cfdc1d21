#pragma once

#include "model/weather/Moment.h"
#include "preview/sky/FramePlan.h"

#include <vector>

namespace welkin {

enum class DragKind {
    Time,    ///< The clouds need only be lit again.
    Weather, ///< They must be found again.
    Camera,  ///< The ground too must be drawn again.
};

DragKind dragBetween(const Moment& before, const Moment& after);

/// Picks the resolution of one kind of drag from the time that its frames take.
class DragPacer {
public:
    explicit DragPacer(DragKind kind) : m_kind(kind) {}

    FramePlan plan(QSize size, const Conditions& conditions) const;
    void record(Milliseconds frameTime);

private:
    DragKind m_kind;
    int m_step = 0; ///< From the draft plans: each step up doubles the pixels.
    std::vector<Milliseconds> m_times;
};

} // namespace welkin
