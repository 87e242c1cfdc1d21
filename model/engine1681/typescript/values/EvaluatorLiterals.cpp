#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/text/KeyOrder.h"
#include "model/engine1681/typescript/Callee.h"
#include "model/engine1681/typescript/values/Evaluator.h"
#include "model/engine1681/typescript/values/Inputs.h"
#include "model/engine1681/typescript/values/ObjectBuilder.h"

// The evaluator's lists and objects, with what may become of them later.
namespace welkin::typescript {
namespace {

/// The object literals among which `a ? {…} : {…}` or `a && {…}` chooses. False if it may give anything else.
bool collectChoices(const Node& expression, std::vector<const Node*>& choices) {
    const Node& node = expression.unwrapped();
    if (node.is(Node::Kind::Conditional))
        return collectChoices(node.child(1), choices) && collectChoices(node.child(2), choices);
    if (node.is(Node::Kind::Binary) && node.text == "&&") return collectChoices(node.child(1), choices);
    if (!node.is(Node::Kind::Object)) return node.isGlobal("null") || node.isGlobal("undefined");
    choices.push_back(&node);
    return std::ranges::all_of(node.children,
                               [](const Node* part) { return part->is(Node::Kind::Property) && part->key(); });
}

bool isPaintedWeather(Program& program, const Node& expression) {
    const Declaration* origin = program.meaningOf(expression);
    const Node& value = (origin && origin->value ? *origin->value : expression).unwrapped();
    return value.is(Node::Kind::Call) && calleeOf(program, value.child(0)).name == "paintWeatherArt";
}

} // namespace

Literal Evaluator::listOf(std::span<const Node* const> elements, Span place) {
    Literal list{.kind = Literal::Kind::Array, .span = place};
    list.children.reserve(elements.size());
    for (const Node* element : elements) {
        if (!element->is(Node::Kind::Spread)) {
            list.children.push_back(evaluate(*element));
            continue;
        }
        Literal spread = evaluate(element->child(0));
        // Without its length, no later element has a known place.
        if (spread.kind != Literal::Kind::Array) return spread.reason ? because(spread) : unknown(*element);
        if (spread.doubt) list.doubt = spread.doubt;
        std::ranges::move(spread.children, std::back_inserter(list.children));
    }
    return list;
}

Literal Evaluator::finishList(Literal list, const Node& maker) {
    const LiteralChanges* changes = changesTo(maker);
    if (!changes || list.reason) return list;
    if (changes->toAnyMember) return changedBy(*changes->toAnyMember);
    for (const auto& [key, cause] : changes->byKey) {
        const std::size_t index = javaScriptRank(key);
        // A call may make lists inside its list, which the search does not tell from it.
        const bool isOfOneElement = index < list.children.size() && !maker.is(Node::Kind::Call);
        if (!isOfOneElement) return changedBy(*cause, key);
        unfix(list.children[index], changedBy(*cause, key));
    }
    noteDoubt(changes, list);
    return list;
}

Literal Evaluator::valueOfObject(const Node& object) {
    ObjectBuilder builder(object.children.size());
    for (const Node* part : object.children) {
        if (part->is(Node::Kind::Property))
            putProperty(*part, builder);
        else if (part->is(Node::Kind::Spread))
            putSpread(part->child(0), builder);
        else
            builder.putUnknownKeys(evaluate(*part));
    }
    if (object.text == enumMark) builder.putNamesOfNumbers();
    return finishObject(builder, object);
}

Literal Evaluator::finishObject(ObjectBuilder& builder, const Node& maker) {
    const LiteralChanges* changes = changesTo(maker);
    if (changes) {
        for (const auto& [key, cause] : changes->byKey) builder.putUnknown(key, changedBy(*cause, key));
        if (changes->toAnyMember) builder.putUnknownKeys(changedBy(*changes->toAnyMember));
    }
    Literal value = builder.finish();
    value.span = maker.span;
    noteDoubt(changes, value);
    return value;
}

void Evaluator::putProperty(const Node& property, ObjectBuilder& builder) {
    std::optional<std::string> key = keyOf(property);
    if (!key) {
        const Literal written = evaluate(property.child(1));
        builder.putUnknownKeys(written.reason ? written : unknown(property.child(1)));
        return;
    }
    if (*key == std::string_view("__proto__")) {
        builder.putUnknownKeys(unfixed(TypeScriptCode::NotRead, property.span));
        return;
    }
    Literal member = evaluate(property.child(0));
    member.key = std::move(*key);
    member.keySpan = property.children.size() > 1
                         ? property.child(1).span
                         : Span{property.span.file, property.span.begin, property.span.begin + property.text.size()};
    builder.put(std::move(member));
}

void Evaluator::putSpread(const Node& spread, ObjectBuilder& builder) {
    Literal value = evaluate(spread);
    if (handleIn(value)) value.reason = because(value).reason;
    if (std::vector<const Node*> choices; value.reason && collectChoices(spread, choices)) {
        for (const Node* choice : choices)
            for (const Node* property : choice->children) builder.putUnknown(property->key().value_or(""), value);
        return;
    }
    if (value.reason && isPaintedWeather(m_program, spread)) {
        for (const char* kind : {"rain", "snow", "ash", "fog"})
            if (builder.has(kind)) builder.putUnknown(kind, value);
        builder.putUnknown(std::string(ObjectBuilder::unknownKeys), value);
    } else if (value.reason) {
        builder.putUnknownKeys(value);
    } else if (value.kind == Literal::Kind::Array || (value.kind == Literal::Kind::String && !value.text.empty()) ||
               value.isGivenToClass) {
        builder.putUnknownKeys(unfixed(TypeScriptCode::NotRead, spread.span));
    } else {
        builder.spread(std::move(value));
    }
}

const LiteralChanges* Evaluator::changesTo(const Node& maker) {
    if (!m_changes) {
        if (m_makers.empty() || m_makers.back()->span.file != maker.span.file) m_owners.insert(maker.span.file);
        m_makers.push_back(&maker);
        return nullptr;
    }
    const auto found = m_changes->byLiteral.find(&maker);
    return found == m_changes->byLiteral.end() ? nullptr : &found->second;
}

void Evaluator::noteDoubt(const LiteralChanges* changes, Literal& value) {
    if (!changes || !changes->handedTo) return;
    value.doubt = unfixed(TypeScriptCode::HandedOver, changes->handedTo->span).reason;
    for (Literal& child : value.children) child.doubt = value.doubt;
}

/// `air.wind = Math.random()` gives a true run-time value.
Literal Evaluator::changedBy(const Node& cause, const std::string& key) {
    const bool isRunTime =
        cause.is(Node::Kind::Assignment) && m_runTime.dependsOnGame(cause.child(1), RunTimeTest::Parameters::AreGiven);
    Literal changed = isRunTime ? unfixed(TypeScriptCode::NotFixed, cause.child(1).span)
                                : unfixed(TypeScriptCode::ChangedLater, cause.span);
    changed.use = cause.span;
    changed.inputs = inputsOfChange(cause, m_asWritten) + m_inputsOfWrites[key];
    return changed;
}

} // namespace welkin::typescript
