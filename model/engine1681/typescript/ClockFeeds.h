#pragma once

#include "model/engine1681/pixel/ClockFeed.h"
#include "model/engine1681/typescript/values/Evaluator.h"

namespace welkin::typescript {

/// A colour and a strength, each of which is fixed or is made of what a clock's `at` gives. Nothing for any other.
std::optional<ambient::ClockFeed> feedOf(Evaluator& evaluator, const Node& colour, const Node& strength);

/// What a ColorGrade's `read` function gives.
struct GradeReading {
    bool isKnown = false;
    std::optional<ambient::ClockFeed> feed; ///< Nothing for a place's grade, through `gradeAt`.
};

GradeReading readingOf(Evaluator& evaluator, const Node& function);

} // namespace welkin::typescript
