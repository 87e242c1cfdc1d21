#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/engine1681/typescript/Callee.h"
#include "model/engine1681/typescript/values/BuiltinEffects.h"
#include "model/engine1681/typescript/values/Evaluator.h"
#include "model/engine1681/typescript/values/ObjectBuilder.h"
#include "model/engine1681/typescript/values/OperatorsAndFunctions.h"

#include <QScopedValueRollback>

// The evaluator's calls of the program's own functions. A call's value is that of the first `return` whose guard
// holds. No other statement is looked at: whatever one of them may change is unfixed, as it is anywhere else.
namespace welkin::typescript {

Literal Evaluator::valueOfCall(const Node& call) {
    if (const Node* frozen = frozenBy(call)) return evaluate(*frozen);
    const Node& callee = call.child(0).unwrapped();
    if (callsEngine(m_program, call)) return unknown(call);
    if (calleeOf(m_program, callee).origin != Callee::Origin::Own && callee.text == "mixRgb" &&
        !handleIn(evaluate(callee)))
        return callOfGlobal({}, callee.text, call);
    if (callee.is(Node::Kind::Name) && !callee.declaration) return callOfGlobal({}, callee.text, call);
    if (const Literal* constant = constantPart(callee)) return callOf(*constant, call);
    if (!callee.is(Node::Kind::Member)) return callOf(evaluate(callee), call);

    const Node& ownerName = callee.child(0);
    if (ownerName.is(Node::Kind::Name) && !ownerName.declaration)
        return callOfGlobal(ownerName.text, callee.text, call);
    const Literal* constant = constantPart(ownerName);
    const Literal made = constant ? Literal() : evaluate(ownerName);
    const Literal& owner = constant ? *constant : made;
    const bool hasBuiltInMethods = owner.kind == Literal::Kind::Array || owner.kind == Literal::Kind::String;
    return hasBuiltInMethods && !callee.text.empty() ? callOfMethod(owner, call)
                                                     : callOf(memberOf(owner, callee), call);
}

Literal Evaluator::valueOfConstruction(const Node& call) {
    const Callee callee = calleeOf(m_program, call.child(0));
    if (callee.name == "DayClock" && callee.origin != Callee::Origin::Own) {
        Literal options = call.children.size() > 1 ? evaluate(call.child(1)) : madeBy(call, Literal());
        const bool looksLikeClock = options.reason || (options.member("periodMs") && options.member("keys"));
        if (options.kind != Literal::Kind::String && (callee.origin == Callee::Origin::Engine || looksLikeClock)) {
            options.isGivenToClass = true;
            return options;
        }
    }
    const Node* type = callsEngine(m_program, call) ? nullptr : m_classes.namedBy(call.child(0));
    return type ? makeHandle({Handle::Kind::Instance, type}, unknown(call)) : unknown(call);
}

Literal Evaluator::callOf(const Literal& callee, const Node& call) {
    const Handle* function = handleIn(callee);
    if (!function || function->kind != Handle::Kind::Function) {
        const bool hasPlainerCause = callee.reason && callee.reason->code != TypeScriptCode::NotFixed &&
                                     callee.reason->code != TypeScriptCode::NotRead;
        Literal unread = unknown(call);
        return hasPlainerCause && unread.reason->code != TypeScriptCode::NotFixed ? because(callee) : std::move(unread);
    }
    Literal arguments = argumentsOf(call);
    if (arguments.reason) return arguments;
    Literal result = invoke(*function, std::move(arguments.children), call);
    if (!result.reason || handleIn(result) || result.isGivenToClass || m_calls.frame) return result;
    if (result.reason->code == TypeScriptCode::NotFixed) return result;
    // No change to its code would help a call that needs the running game.
    Literal unread = unknown(call);
    return unread.reason->code == TypeScriptCode::NotFixed ? std::move(unread) : std::move(result);
}

Literal Evaluator::invoke(const Handle& function, std::vector<Literal> arguments, const Node& call) {
    const Node& code = *function.node;
    m_called.insert(&code);
    m_files.insert(code.span.file);
    if (!m_calls.frame) m_calls = {nullptr, call.span, maxStepsInCall + code.span.size()};
    Frame& frame = m_frames.emplace_back(Frame{&code, function.frame, std::move(arguments)});
    const QScopedValueRollback inside(m_calls.frame, &frame);
    Literal result = resultOf(code);
    // A plain value is the call's, unless the function only hands on what it is given.
    const bool isPlain = result.kind != Literal::Kind::Array && result.kind != Literal::Kind::Object && !result.reason;
    if (isPlain && (!m_calls.outermost.holds(result.use) || code.span.holds(result.use))) {
        result.span = call.span;
        result.use = call.span;
    }
    return result;
}

Literal Evaluator::resultOf(const Node& function) {
    const Module& module = *m_program.modules().at(function.span.file);
    if (const auto obstacle = module.obstacles.find(&function); obstacle != module.obstacles.end())
        return notFollowed(obstacle->second);
    std::shared_ptr<const Diagnostic> doubt;
    for (const Node* returned : function.child(0).children) {
        if (const auto guard = module.guards.find(returned); guard != module.guards.end()) {
            const Literal isReached = evaluate(*guard->second);
            if (isReached.reason) return because(isReached);
            if (isReached.doubt) doubt = isReached.doubt;
            if (!isTruthy(isReached)) continue;
        }
        Literal result = evaluate(*returned);
        if (doubt) result.doubt = doubt;
        return result;
    }
    return {};
}

const Node* Evaluator::calledFunction(const Literal& value) const {
    const Handle* handle = handleIn(value);
    return handle && m_called.contains(handle->node) ? handle->node : nullptr;
}

Literal Evaluator::argumentsOf(const Node& call) {
    return listOf(std::span(call.children).subspan(1), call.span);
}

Literal Evaluator::valueOfArgument(const Node& argument) {
    const Frame* frame = frameOf(argument.children[0]);
    if (!frame || argument.position == Node::anyPosition) return unknown(argument);
    const auto position = static_cast<std::size_t>(argument.position);
    return position < frame->arguments.size() ? copyOf(frame->arguments[position], argument.span)
                                              : madeBy(argument, Literal());
}

/// That of a function's parameters, or of a pattern.
Literal Evaluator::valueOfRest(const Node& rest) {
    const Node& source = rest.child(0);
    Literal whole;
    if (source.is(Node::Kind::Spread))
        whole = evaluate(source.child(0));
    else if (const Frame* frame = frameOf(source.children[0]))
        whole = copyOf(Literal::array(frame->arguments), rest.span);
    if (whole.reason) return because(whole);
    if (whole.kind == Literal::Kind::Array && rest.is(Node::Kind::Array)) {
        const std::ptrdiff_t taken = std::min<std::ptrdiff_t>(rest.position, std::ssize(whole.children));
        whole.children.erase(whole.children.begin(), whole.children.begin() + taken);
        whole.span = rest.span;
        return finishList(std::move(whole), rest);
    }
    if (whole.kind != Literal::Kind::Object || !rest.is(Node::Kind::Object) || whole.isGivenToClass)
        return unknown(rest);
    for (const Node* taken : source.child(1).children) {
        if (taken->is(Node::Kind::Spread)) continue;
        const std::optional<std::string> key = keyOf(*taken);
        if (!key) return unknown(rest);
        std::erase_if(whole.children, [&](const Literal& each) { return each.key == key; });
    }
    ObjectBuilder builder;
    builder.spread(std::move(whole));
    return finishObject(builder, rest);
}

/// Of the function that is being called, or of one that it was made in.
Evaluator::Frame* Evaluator::frameOf(const Node* function) const {
    Frame* frame = m_calls.frame;
    while (frame && frame->function != function) frame = frame->outer;
    return frame;
}

const Literal& Evaluator::valueOfLocal(const Declaration& local, Frame& frame) {
    const auto [entry, isNew] = frame.locals.try_emplace(&local);
    Known& known = entry->second;
    if (!isNew && !known.isFinished) known.value = unfixed(TypeScriptCode::SelfReference, local.nameSpan);
    if (!isNew) return known.value;
    const QScopedValueRollback inside(m_calls.frame, &frame);
    if (local.assignment)
        known.value = notFollowed(local.assignment->span);
    else if (local.kind == Declaration::Kind::Parameter && local.definition)
        known.value = evaluate(*local.definition);
    else
        known.value = valueOfDeclaration(local);
    known.isFinished = true;
    return known.value;
}

Literal Evaluator::notFollowed(Span obstacle) {
    return unfixed(TypeScriptCode::FunctionNotRead, m_calls.outermost, {quoted(obstacle)});
}

} // namespace welkin::typescript
