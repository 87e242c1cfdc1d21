#pragma once

#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/typescript/values/Evaluator.h"

namespace welkin::typescript {

/// A call of `weatherAt` with a place's name written into it.
struct PlaceCall {
    Literal place;
    Span table;
};

void findPlaceCalls(Evaluator& evaluator, const Module& module, std::vector<PlaceCall>& found);

/// The engine answers a place that its table lacks with clear weather, so a rename would go unnoticed.
void checkPlaceCalls(const std::vector<PlaceCall>& calls, const ambient::Objects& objects, Diagnostics& findings);

} // namespace welkin::typescript
