#include "model/engine1681/typescript/PlaceCalls.h"

#include "model/base/diagnostics/KnownNames.h"
#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/engine1681/typescript/Callee.h"

namespace welkin::typescript {

void findPlaceCalls(Evaluator& evaluator, const Module& module, std::vector<PlaceCall>& found) {
    // weatherAt(place, time, table)
    constexpr std::size_t calleeAndArguments = 4;
    for (const Node* call : module.calls) {
        if (call->children.size() != calleeAndArguments || !call->child(1).unwrapped().is(Node::Kind::String)) continue;
        const Callee callee = calleeOf(evaluator.program(), call->child(0));
        if (callee.origin != Callee::Origin::Engine || callee.name != "weatherAt") continue;
        if (const Literal* table = evaluator.constantPart(call->child(3)))
            found.push_back({evaluator.evaluate(call->child(1)), table->span});
    }
}

void checkPlaceCalls(const std::vector<PlaceCall>& calls, const ambient::Objects& objects, Diagnostics& findings) {
    for (const PlaceCall& call : calls) {
        const auto table = std::ranges::find_if(objects, [&](const ambient::Object& each) {
            return each.type == ambient::Object::Type::WeatherTable && each.value.span == call.table;
        });
        const Literal* places = table == objects.end() ? nullptr : table->value.member("places", Literal::Kind::Object);
        if (!places || places->member(call.place.text) || places->member("...")) continue;
        findings.push_back({AmbientCode::PlaceNotInTable,
                            call.place.use,
                            {excerptOf(call.place.text), knownNames(places->children, &Literal::key)}});
    }
}

} // namespace welkin::typescript
