#include "model/base/Arithmetic.h"
#include "model/base/Rgb.h"
#include "model/engine1681/typescript/values/Evaluator.h"
#include "model/engine1681/typescript/values/ObjectBuilder.h"
#include "model/engine1681/typescript/values/OperatorsAndFunctions.h"

// The evaluator's calls of JavaScript's own functions, and of the engine's `mixRgb`.
namespace welkin::typescript {
namespace {

const Literal* firstUnfixed(const Literal& list) {
    if (list.reason) return &list;
    const auto found = std::ranges::find(list.children, Literal::Kind::Unfixed, &Literal::kind);
    return found == list.children.end() ? nullptr : &*found;
}

std::optional<Literal> mixedColour(const std::vector<Literal>& given) {
    if (given.size() != 3 || std::ranges::count(given, Literal::Kind::Number, &Literal::kind) != 3) return std::nullopt;
    return Literal::ofNumber(mixRgb(static_cast<Rgb>(toUint32(given[0].number)),
                                    static_cast<Rgb>(toUint32(given[1].number)), given[2].number));
}

Literal placedAt(Span place, Literal value) {
    value.span = place;
    value.use = place;
    return value;
}

} // namespace

/// `owner` is empty for a function that is no member.
Literal Evaluator::callOfGlobal(std::string_view owner, std::string_view name, const Node& call) {
    static const std::set<std::string_view> functions{"Number", "String", "Boolean", "parseInt", "mixRgb"};
    static const std::set<std::string_view> ofObject{"keys", "values", "entries", "fromEntries"};
    const bool isCovered = (owner == "Math" && name != "random") || (owner == "Object" && ofObject.contains(name)) ||
                           (owner == "Number" && name == "parseInt") || (owner.empty() && functions.contains(name));
    if (!isCovered) return unknown(call);
    Literal arguments = argumentsOf(call);
    if (const Literal* unread = firstUnfixed(arguments)) return because(*unread);
    std::vector<Literal>& given = arguments.children;
    if (owner == "Object") return given.empty() ? unknown(call) : callOfObject(name, std::move(given[0]), call);
    if (owner != "Math")
        return madeBy(call, name == "mixRgb" ? mixedColour(given) : applyConversion(name, given), given);
    const std::optional<double> number = applyMath(name, given);
    return number ? madeBy(call, Literal::ofNumber(*number), given) : unknown(call);
}

Literal Evaluator::objectFromEntries(Literal given, const Node& call) {
    if (given.kind != Literal::Kind::Array) return unknown(call);
    ObjectBuilder builder;
    for (Literal& entry : given.children) {
        if (entry.reason) return because(entry);
        if (entry.kind != Literal::Kind::Array || entry.children.size() < 2) return unknown(call);
        const Literal& written = entry.children[0];
        const std::optional<std::string> key = toText(written);
        if (!key) return written.reason ? because(written) : unknown(call);
        entry.children[1].key = *key;
        entry.children[1].keySpan = written.use;
        builder.put(std::move(entry.children[1]));
    }
    return finishObject(builder, call);
}

Literal Evaluator::callOfObject(std::string_view name, Literal given, const Node& call) {
    if (name == "fromEntries") return objectFromEntries(std::move(given), call);
    if (given.kind != Literal::Kind::Object || given.isGivenToClass) return unknown(call);
    Literal list{.kind = Literal::Kind::Array, .span = call.span, .doubt = given.doubt};
    for (Literal& member : given.children) {
        // Code may have added or deleted it.
        if (member.reason && !handleIn(member)) return because(member);
        Literal key = placedAt(member.keySpan, Literal::ofText(std::exchange(member.key, {})));
        if (name == "entries")
            list.children.push_back(placedAt(call.span, Literal::array({std::move(key), std::move(member)})));
        else
            list.children.push_back(std::move(name == "keys" ? key : member));
    }
    return finishList(std::move(list), call);
}

Literal Evaluator::callOfMethod(const Literal& owner, const Node& call) {
    const std::string_view name = call.child(0).unwrapped().text;
    const bool takesFunction = name == "map" || name == "filter";
    if (owner.kind == Literal::Kind::Array && !takesFunction && name != "concat") return unknown(call);
    Literal arguments = argumentsOf(call);
    if (owner.kind == Literal::Kind::Array && takesFunction && arguments.children.size() == 1)
        return callOnEach(owner, arguments.children[0], call);
    if (const Literal* unread = firstUnfixed(arguments)) return because(*unread);
    if (owner.kind == Literal::Kind::String)
        return madeBy(call, applyTextMethod(owner.text, name, arguments.children), std::span(&owner, 1));
    if (takesFunction) return unknown(call);
    Literal list = copyOf(owner, call.span);
    if (list.reason) return list;
    for (Literal& more : arguments.children) {
        if (more.kind == Literal::Kind::Array)
            std::ranges::move(more.children, std::back_inserter(list.children));
        else
            list.children.push_back(std::move(more));
    }
    list.span = call.span;
    return finishList(std::move(list), call);
}

/// `map` or `filter`.
Literal Evaluator::callOnEach(const Literal& list, const Literal& callback, const Node& call) {
    const Handle* function = handleIn(callback);
    if (!function || function->kind != Handle::Kind::Function) return callOf(callback, call);
    const bool filters = call.child(0).unwrapped().text == "filter";
    Literal made{.kind = Literal::Kind::Array, .span = call.span, .doubt = list.doubt};
    // Few functions ask for the whole list, which would be copied for each of its elements.
    const Literal whole = unknown(call);
    for (double index = 0; const Literal& element : list.children) {
        const Literal position = placedAt(call.span, Literal::ofNumber(index++));
        Literal result = invoke(*function, {copyOf(element, call.span), position, whole}, call);
        if (!spend(1, call.span) || m_spentInCalls > maxValuesInAll)
            return result.reason ? because(result) : pastLimit(call.span);
        if (filters && result.reason) return because(result);
        if (!filters)
            made.children.push_back(std::move(result));
        else if (isTruthy(result))
            made.children.push_back(element);
    }
    return finishList(std::move(made), call);
}

} // namespace welkin::typescript
