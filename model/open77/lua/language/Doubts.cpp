#include "model/base/diagnostics/codes/PresetCodes.h"
#include "model/open77/lua/language/Evaluator.h"

#include <ranges>

namespace welkin::lua {

void Evaluator::runInDoubt(const Expression& cause, const Code& code) {
    std::vector<Doubt>& doubts = m_heap.doubts();
    doubts.push_back({Label::None, m_heap.nextSerial(), &cause});
    const Label jump = code();
    // The jumps that the code may have taken stay in doubt.
    const auto own = std::ranges::find(doubts | std::views::reverse, Label::None, &Doubt::until);
    doubts.erase(std::prev(own.base()));
    if (jump != Label::None) mayJumpTo(jump, cause);
}

// In doubt, what is older than the code can only go from known to unknown, so the repeats come to an end. The second
// quiet pass is for the callbacks that the first one made.
void Evaluator::repeatInDoubt(const Expression& cause, const Code& code) {
    Serial& oldest = m_heap.oldestForgotten();
    for (int quietPasses = 0; quietPasses < 2;) {
        m_budget.spend();
        const Serial start = m_heap.nextSerial();
        const Serial before = std::exchange(oldest, start);
        runInDoubt(cause, code);
        quietPasses = oldest < start ? 0 : quietPasses + 1;
        oldest = std::min(oldest, before);
    }
}

/// All that runs from here to the label is in doubt.
void Evaluator::mayJumpTo(Label label, const Expression& cause) {
    endDoubtAt(label);
    m_heap.doubts().push_back({label, m_heap.nextSerial(), &cause});
}

/// Gives its cause, or null if no jump to the label was in doubt.
const Expression* Evaluator::endDoubtAt(Label label) {
    std::vector<Doubt>& doubts = m_heap.doubts();
    m_budget.spend(doubts.size() / 16);
    const auto first = doubts.begin() + static_cast<std::ptrdiff_t>(m_frame->firstDoubt);
    const auto found = std::ranges::find(first, doubts.end(), label, &Doubt::until);
    if (found == doubts.end()) return nullptr;
    const Expression* cause = found->cause;
    doubts.erase(found);
    return cause;
}

/// Control passes a label, perhaps in the middle of a jump. Gives the jump that goes on from here.
Label Evaluator::arriveAt(Label label, Label jump) {
    const Expression* cause = endDoubtAt(label);
    if (jump == label) return Label::None;
    if (!cause || jump == Label::None) return jump;
    mayJumpTo(jump, *cause);
    return Label::None;
}

// A function of the platform knows nothing of the file but what it has been handed.
Values Evaluator::callUnknown(const Expression& site, const Values& arguments) {
    m_heap.noteInputs(&site, arguments);
    const bool getsTables = m_loadsCode || !std::ranges::all_of(arguments, &Value::isScalar);
    for (const Value& each : arguments) m_heap.alias(each);
    if (m_loadsCode) forgetGlobals(site);
    if (getsTables) m_heap.loseAliased(site);
    runCallbacks();
    if (getsTables) m_heap.loseAliased(site);
    return {{Unknown::Many, &site, &site}};
}

/// An operator or an index, which may call a metamethod.
Value Evaluator::operateOnUnknown(const Expression& site, const Values& operands) {
    m_heap.noteInputs(&site, operands);
    const bool hasOperators =
        std::ranges::any_of(operands, [this](const Value& each) { return m_heap.hasOperators(each); });
    if (hasOperators || m_heap.hasAliasedMetamethods()) callUnknown(site, operands);
    return {Unknown::One, &site};
}

void Evaluator::runCallbacks() {
    std::vector<Closure*>& callbacks = m_heap.callbacks();
    const std::size_t first = m_firstCallback;
    if (first >= callbacks.size()) return;
    const Serial start = m_heap.nextSerial();
    repeatInDoubt(*callbacks[first]->source, [&] {
        for (std::size_t at = first; at < callbacks.size(); ++at) {
            const Expression& site = *callbacks[at]->source;
            const QScopedValueRollback followed(m_firstCallback, callbacks.size());
            runInDoubt(site, [&] {
                for (const Value& each : callClosure(*callbacks[at], {{Unknown::Many, &site, &site}}))
                    m_heap.alias(each);
                return Label::None;
            });
        }
        return Label::None;
    });
    // Those that were made meanwhile are made again by the next run.
    std::erase_if(callbacks, [=](const Closure* each) { return each->serial >= start; });
}

void Evaluator::forgetGlobals(const Expression& site) {
    m_heap.forget(m_globals, m_heap.text(std::string(m_ownGlobal)), site);
    for (const Value& name : m_heap.keys(m_globals))
        if (name.source) m_heap.forget(m_globals, name, site);
}

void Evaluator::giveUp(Span place) {
    throw Stop{{PresetCode::LuaNotFollowed, place}};
}

} // namespace welkin::lua
