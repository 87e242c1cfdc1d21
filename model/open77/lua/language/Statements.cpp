#include "model/open77/lua/language/Evaluator.h"
#include "model/open77/lua/language/Library.h"
#include "model/open77/lua/language/Operators.h"

namespace welkin::lua {

Label Evaluator::runStatements(const Block& block) {
    Label jump = Label::None;
    std::unordered_map<Label, std::pair<std::size_t, Cell*>> passed;
    for (std::size_t at = 0; at < block.size(); ++at) {
        m_budget.spend();
        const Statement& statement = *block[at];
        if (statement.kind == Statement::Kind::Landing) {
            jump = arriveAt(statement.label, jump);
            passed[statement.label] = {at, m_frame->scope};
        } else if (jump == Label::None) {
            jump = run(statement);
        }
        const auto back = passed.find(jump);
        if (back == passed.end()) continue;
        std::tie(at, m_frame->scope) = back->second;
        jump = Label::None;
    }
    return jump;
}

Label Evaluator::runBlock(const Block& block, const std::vector<VariableId>& variables, const Values& values) {
    const QScopedValueRollback scope(m_frame->scope);
    for (std::size_t at = 0; at < variables.size(); ++at)
        m_frame->scope = &m_heap.newCell(variables[at], valueAt(values, at), m_frame->scope);
    return runStatements(block);
}

Label Evaluator::run(const Statement& statement) {
    using Kind = Statement::Kind;
    const auto deeper = descend(statement.span);
    m_budget.place = statement.span;
    switch (statement.kind) {
    case Kind::Local: declare(statement); break;
    case Kind::LocalFunction:
        m_frame->scope = &m_heap.newCell(statement.variables[0], {}, m_frame->scope);
        m_frame->scope->value = evaluate(*statement.values[0]);
        break;
    case Kind::Assignment: assign(statement); break;
    case Kind::Call: evaluateCall(*statement.values[0]); break;
    case Kind::Do: return runBlock(statement.blocks[0]);
    case Kind::If: return runIf(statement);
    case Kind::While:
        return runLoop(
            statement, [&](bool /*guess*/) { return evaluate(*statement.values[0]); },
            [&] { return runBlock(statement.blocks[0]); });
    case Kind::Repeat: return runRepeat(statement);
    case Kind::NumericFor: return runNumericFor(statement);
    case Kind::GenericFor: return runGenericFor(statement);
    case Kind::Return:
        std::ranges::copy(evaluateAll(statement.values), std::back_inserter(m_frame->results));
        return statement.label;
    case Kind::Jump:
        // Such a loop has no body that could be repeated in doubt.
        if (statement.jumpsBack && m_heap.doubts().size() > m_frame->firstDoubt) giveUp(statement.span);
        return statement.label;
    case Kind::Landing: break;
    }
    return Label::None;
}

void Evaluator::declare(const Statement& statement) {
    const Values values = evaluateAll(statement.values);
    for (std::size_t at = 0; at < statement.variables.size(); ++at) {
        const Variable& variable = m_chunk.variables[statement.variables[at]];
        const Value value = valueAt(values, at);
        if (variable.attribute == Variable::Attribute::Close && value.isTrue()) giveUp(variable.declaration);
        m_frame->scope = &m_heap.newCell(statement.variables[at], value, m_frame->scope);
        if (at < statement.values.size()) define(*statement.values[at], value, {variable.name, &variable.reads, false});
    }
}

void Evaluator::assign(const Statement& statement) {
    using Kind = Expression::Kind;
    const Expressions& targets = statement.targets;
    std::vector<Fields::Field> places(targets.size()); // The key, and the table that it is of.
    for (std::size_t at = 0; at < targets.size(); ++at) {
        if (targets[at]->kind != Kind::Index) continue;
        places[at].value = evaluateAsOwnTable(*targets[at]->operands[0]);
        places[at].key = evaluate(*targets[at]->operands[1]);
    }
    const Values values = evaluateAll(statement.values);
    for (std::size_t at = 0; at < targets.size(); ++at) {
        if (targets[at]->kind != Kind::Index) continue;
        requireUnchanged(*targets[at]->operands[0], places[at].value);
        requireUnchanged(*targets[at]->operands[1], places[at].key);
    }
    // Lua assigns from the right.
    for (std::size_t at = targets.size(); at-- > 0;) {
        const Expression& target = *targets[at];
        const Value value = valueAt(values, at);
        const Expression& written = *statement.values[std::min(at, statement.values.size() - 1)];
        if (target.kind == Kind::Index) {
            store(places[at].value, places[at].key, value, target);
        } else if (target.kind == Kind::Local) {
            m_heap.write(cellOf(target.id), value);
            const Variable& variable = m_chunk.variables[target.id];
            define(written, value, {variable.name, &variable.reads, false});
        } else {
            store(m_heap.read(cellOf(target.id)), {target.constant, &target, &target}, value, target);
            const Text name = std::get<Text>(target.constant);
            define(written, value, {*name, &m_chunk.globalReads[name], true});
        }
    }
}

void Evaluator::define(const Expression& value, const Value& given, const Definition& definition) {
    if (given.isScalar()) m_definitions.try_emplace(value.span, definition);
}

Label Evaluator::runIf(const Statement& statement) {
    const auto isElse = [&](std::size_t at) { return at == statement.values.size(); };
    for (std::size_t at = 0; at < statement.blocks.size(); ++at) {
        const Value condition = isElse(at) ? Value{true} : evaluate(*statement.values[at]);
        if (!condition.isTrue()) continue;
        if (!condition.is<Unknown>()) return runBlock(statement.blocks[at]);
        runInDoubt(*condition.source, [&] { return runBlock(statement.blocks[at]); });
        for (std::size_t later = at + 1; later < statement.blocks.size(); ++later) {
            runInDoubt(*condition.source, [&] {
                const bool mayRun = isElse(later) || evaluate(*statement.values[later]).isTrue();
                return mayRun ? runBlock(statement.blocks[later]) : Label::None;
            });
        }
        break;
    }
    return Label::None;
}

Label Evaluator::runLoop(const Statement& loop, const LoopTest& test, const Code& body) {
    // A loop in doubt may be endless, as that of a thread is.
    constexpr int mostRoundsInDoubt = 64;
    Label jump = Label::None;
    for (int round = 0; jump == Label::None; ++round) {
        m_budget.place = loop.span;
        m_budget.spend();
        const Value goesOn = test(false);
        if (!goesOn.isTrue()) break;
        if (goesOn.is<Unknown>() || (round >= mostRoundsInDoubt && !m_heap.doubts().empty())) {
            repeatInDoubt(*loop.values[0], [&] {
                test(true);
                return body();
            });
            break;
        }
        jump = body();
    }
    return arriveAt(loop.label, jump);
}

Label Evaluator::runRepeat(const Statement& loop) {
    Value isOver{false};
    return runLoop(
        loop, [&](bool /*guess*/) { return isOver.is<Unknown>() ? isOver : Value{!isOver.isTrue()}; },
        [&] {
            // The condition sees the variables of the body.
            const QScopedValueRollback scope(m_frame->scope);
            const Label jump = runStatements(loop.blocks[0]);
            if (jump == Label::None) isOver = evaluate(*loop.values[0]);
            return jump;
        });
}

Label Evaluator::runNumericFor(const Statement& loop) {
    Values bounds{{}, {}, {Integer(1)}};
    bool isKnown = true;
    for (std::size_t at = 0; at < loop.values.size(); ++at) {
        bounds[at] = evaluate(*loop.values[at]);
        const bool isZeroStep = at == 2 && areEqual(bounds[at], {Integer(0)});
        const bool isValid = bounds[at].is<Unknown>() || (toNumber(bounds[at]).isNumber() && !isZeroStep);
        if (!isValid) m_heap.fail(*loop.values[at]);
        isKnown = isKnown && isValid && bounds[at].isNumber();
    }
    const Value& step = bounds[2];
    Value next{step.is<double>() ? Datum(toFloat(bounds[0])) : bounds[0].datum};
    Value counter;
    const auto test = [&](bool guess) {
        counter = isKnown && !guess ? next : Value{Unknown::One, loop.values[0]};
        if (counter.is<Unknown>()) return counter;
        next = {calculate("+", counter, step).value_or(Nil())};
        return Value{calculate(toFloat(step) > 0 ? "<=" : ">=", counter, bounds[1]).value_or(false)};
    };
    return runLoop(loop, test, [&] { return runBlock(loop.blocks[0], loop.variables, {counter}); });
}

Label Evaluator::runGenericFor(const Statement& loop) {
    const Expression& site = *loop.values[0];
    const Values header = evaluateAll(loop.values);
    const Value iterator = valueAt(header, 0);
    const Value state = valueAt(header, 1);
    Values round{valueAt(header, 2)};
    auto* const table = state.as<Table*>();
    if (iterator.datum == Datum(&nextBuiltin()) && table && table->isListed() && round[0].is<Nil>())
        return arriveAt(loop.label, runPairs(loop, *table));
    const auto test = [&](bool guess) {
        if (!guess) {
            round = call(iterator, {state, valueAt(round, 0)}, site);
            const Value control = valueAt(round, 0);
            return control.is<Unknown>() ? control : Value{!control.is<Nil>()};
        }
        std::ranges::copy(call(iterator, {state, {Unknown::One, &site, &site}}, site), std::back_inserter(round));
        for (const Value& each : round) m_heap.alias(each);
        round = {{Unknown::Many, &site, &site}};
        return round[0];
    };
    return runLoop(loop, test, [&] { return runBlock(loop.blocks[0], loop.variables, round); });
}

Label Evaluator::runPairs(const Statement& loop, Table& table) {
    const Expression& site = *loop.values[0];
    const Values keys = m_heap.keys(table);
    const auto runRound = [&](const Value& key) {
        const Value value = m_heap.get(table, key);
        if (value.is<Nil>()) return Label::None;
        const auto body = [&] { return runBlock(loop.blocks[0], loop.variables, {key, value}); };
        if (!value.is<Unknown>()) return body();
        runInDoubt(site, body);
        return Label::None;
    };
    if (m_unordered.contains(&loop)) {
        repeatInDoubt(site, [&] {
            if (!table.isListed()) return runBlock(loop.blocks[0], loop.variables, {{Unknown::Many, &site, &site}});
            for (const Value& key : m_heap.keys(table)) runInDoubt(site, [&] { return runRound(key); });
            return Label::None;
        });
        return Label::None;
    }
    if (table.isInOrder || keys.size() < 2) {
        Label jump = Label::None;
        for (std::size_t at = 0; at < keys.size() && jump == Label::None; ++at) jump = runRound(keys[at]);
        if (!table.isListed() || m_heap.keys(table).size() > keys.size()) throw OrderMatters{&loop};
        return jump;
    }
    std::vector<OrderWatch>& watches = m_heap.watches();
    watches.emplace_back(loop, m_heap.nextSerial());
    watches.back().note(table.serial, Nil(), OrderWatch::Access::Read);
    const Serial start = m_heap.nextSerial();
    for (const Value& key : keys) {
        watches.back().nextRound();
        const Label jump = runRound(key);
        const bool mayHaveLeft = !m_heap.doubts().empty() && m_heap.doubts().back().since > start;
        if (jump != Label::None || mayHaveLeft) watches.back().giveUp();
    }
    watches.pop_back();
    return Label::None;
}

} // namespace welkin::lua
