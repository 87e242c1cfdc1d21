#include "model/open77/lua/language/Evaluator.h"
#include "model/open77/lua/language/Library.h"

namespace welkin::lua {

Evaluator::Evaluator(Chunk& chunk, Budget& budget, std::string_view ownGlobal,
                     const std::set<const Statement*>& unordered)
    : m_chunk(chunk), m_budget(budget), m_heap(chunk.texts, budget), m_globals(openLibrary(m_heap)),
      m_stringLibrary(m_heap.get(m_globals, m_heap.text("string"))), m_ownGlobal(ownGlobal), m_unordered(unordered) {
    m_heap.set(m_globals, m_heap.text(std::string(ownGlobal)), {});
}

Values Evaluator::runFile() {
    Frame host;
    const QScopedValueRollback outside(m_frame, &host);
    Cell& environment = m_heap.newCell(Chunk::environment, {&m_globals}, nullptr);
    Values results = callClosure(m_heap.newClosure(m_chunk.functions[0], &environment, nullptr), {});
    for (const Value& handler : m_handlers) m_heap.alias(handler);
    runCallbacks();
    return results;
}

Values Evaluator::evaluateCall(const Expression& site) {
    const Expression& callee = *site.operands[0];
    const Value first = evaluate(callee);
    const bool isMethod = site.kind == Expression::Kind::MethodCall;
    const Value function = isMethod ? index(first, {site.constant, &site, &site}, site) : first;
    Values arguments = evaluateAll(std::span(site.operands).subspan(1));
    if (isMethod) arguments.insert(arguments.begin(), first);

    const bool isOfPlatform = !isMethod && function.is<Unknown>() && function.source == &callee;
    const PlatformCall kind = isOfPlatform ? platformCallOf(m_chunk.textOf(callee.span)) : PlatformCall::Other;
    if (function.is<Unknown>()) m_heap.noteInputs(&site, std::array{function});
    if (kind == PlatformCall::Other) return call(function, arguments, site);
    m_heap.noteInputs(&site, arguments);
    if (kind == PlatformCall::Registers) {
        const bool hasLoaded = m_firstCallback > 0;
        for (const Value& each : arguments) {
            if (hasLoaded)
                m_heap.alias(each);
            else
                m_handlers.push_back(each);
        }
    }
    return {{Unknown::Many, &site}};
}

Values Evaluator::call(const Value& function, const Values& arguments, const Expression& site) {
    if (auto* const closure = function.as<Closure*>()) {
        // A function that calls itself on an unknown value, as a deep copy does, might do so without end.
        const bool recursesInDoubt = closure->doubtsAtCall && *closure->doubtsAtCall < m_heap.doubts().size();
        if (!recursesInDoubt || std::ranges::none_of(arguments, &Value::is<Unknown>))
            return callClosure(*closure, arguments);
        m_heap.alias(function);
        return callUnknown(site, arguments);
    }
    if (function.is<const Builtin*>()) return callBuiltin(*function.as<const Builtin*>(), arguments, site);
    if (function.is<Unknown>()) return callUnknown(site, arguments);
    if (!isOpaque(function)) return {m_heap.fail(site)};
    Values all = arguments;
    all.insert(all.begin(), function);
    return callUnknown(site, all);
}

Values Evaluator::callClosure(Closure& closure, const Values& arguments) {
    const Function& function = *closure.function;
    Frame frame{.scope = closure.scope, .firstDoubt = m_heap.doubts().size()};
    const QScopedValueRollback inside(m_frame, &frame);
    const QScopedValueRollback running(closure.doubtsAtCall, std::optional(frame.firstDoubt));
    if (function.hasVarargs) {
        const std::size_t named =
            std::min(function.parameters.size(), arguments.size() - (endsInMany(arguments) ? 1 : 0));
        frame.varargs.assign(arguments.begin() + static_cast<std::ptrdiff_t>(named), arguments.end());
    }
    runBlock(function.body, function.parameters, arguments);
    const Expression* cause = endDoubtAt(function.end);
    if (!cause) return frame.results;
    for (const Value& each : frame.results) m_heap.alias(each);
    m_heap.noteInputs(cause, frame.results);
    return {{Unknown::Many, cause}};
}

Values Evaluator::callBuiltin(const Builtin& builtin, const Values& arguments, const Expression& site) {
    if (!accepts(builtin, arguments)) return {m_heap.fail(site)};
    for (const Value& each : arguments)
        if (each.is<Text>()) m_budget.spend(each.as<Text>()->size() / 64);
    if (auto results = builtin.run({m_heap, arguments, site})) return std::move(*results);
    if (builtin.effect == Builtin::Effect::Any) return callUnknown(site, arguments);
    operateOnUnknown(site, arguments);
    return {{builtin.effect == Builtin::Effect::GivesOne ? Unknown::One : Unknown::Many, &site}};
}

} // namespace welkin::lua
