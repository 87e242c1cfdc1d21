#include "model/base/text/Slips.h"
#include "model/open77/lua/language/Evaluator.h"
#include "model/open77/lua/language/Library.h"
#include "model/open77/lua/language/Operators.h"

#include <cmath>

namespace welkin::lua {
namespace {

bool canBeKey(const Value& key) {
    return !key.is<Nil>() && !std::isnan(key.as<double>());
}

Value givenBy(const Expression& expression, Value value) {
    if (!value.source) value.source = &expression;
    value.use = &expression;
    return value;
}

} // namespace

QScopedValueRollback<std::size_t> Evaluator::descend(Span place) {
    constexpr std::size_t deepest = 300;
    if (m_depth >= deepest) giveUp(place);
    m_budget.spend();
    return QScopedValueRollback(m_depth, m_depth + 1);
}

Cell& Evaluator::cellOf(VariableId variable) {
    Cell* cell = m_frame->scope;
    std::size_t passed = 0;
    for (; cell->variable != variable; cell = cell->outer) ++passed;
    m_budget.spend(passed / 64);
    return *cell;
}

Value Evaluator::evaluate(const Expression& expression) {
    const auto deeper = descend(expression.span);
    return givenBy(expression, compute(expression));
}

Values Evaluator::evaluateAll(std::span<const Expression* const> expressions) {
    Values values;
    for (const Expression* each : expressions) {
        if (each != expressions.back() || (!each->isCall() && each->kind != Expression::Kind::Varargs)) {
            values.push_back(evaluate(*each));
            continue;
        }
        const auto deeper = descend(each->span);
        const Values rest = each->isCall() ? evaluateCall(*each) : m_frame->varargs;
        m_budget.spend(rest.size());
        for (const Value& value : rest) values.push_back(givenBy(*each, value));
    }
    return values;
}

Value Evaluator::compute(const Expression& expression) {
    using Kind = Expression::Kind;
    switch (expression.kind) {
    case Kind::Constant: return {expression.constant};
    case Kind::Varargs: return valueAt(m_frame->varargs, 0);
    case Kind::Function: return {&m_heap.newClosure(m_chunk.functions[expression.id], m_frame->scope, &expression)};
    case Kind::Constructor: return construct(expression);
    case Kind::Local: return m_heap.read(cellOf(expression.id));
    case Kind::Global: return readGlobal(expression);
    case Kind::Index: {
        const Value object = evaluate(*expression.operands[0]);
        const Value key = evaluate(*expression.operands[1]);
        requireUnchanged(*expression.operands[0], object);
        return index(object, key, expression);
    }
    case Kind::Call:
    case Kind::MethodCall: return valueAt(evaluateCall(expression), 0);
    case Kind::Parenthesis: return evaluate(*expression.operands[0]);
    case Kind::Unary: return computeUnary(expression);
    case Kind::Binary: break;
    }
    return expression.sign == "and" || expression.sign == "or" ? computeLogical(expression) : computeBinary(expression);
}

/// In `n + grow()`, Lua does not say whether `n` is read before the call changes it.
void Evaluator::requireUnchanged(const Expression& operand, const Value& before) {
    if (operand.kind == Expression::Kind::Parenthesis) {
        requireUnchanged(*operand.operands[0], before);
        return;
    }
    if (operand.kind != Expression::Kind::Local || std::isnan(before.as<double>())) return;
    if (cellOf(operand.id).value.datum != before.datum) giveUp(operand.span);
}

Value Evaluator::readGlobal(const Expression& name) {
    const Value value = index(m_heap.read(cellOf(name.id)), {name.constant, &name, &name}, name);
    if (!value.is<Unknown>() || value.source) return value;
    const std::string& word = *std::get<Text>(name.constant);
    if (loadsCode(word)) m_loadsCode = true;
    // Nothing defines a misspelt name.
    return slipsBetween(word, m_ownGlobal) ? Value() : value;
}

/// For `Name.key = …` and `Name or {}`. The file has not set `Name`, and the platform has no such table: it is nil.
Value Evaluator::evaluateAsOwnTable(const Expression& expression) {
    if (expression.kind == Expression::Kind::Index) {
        const auto deeper = descend(expression.span);
        const Value object = evaluateAsOwnTable(*expression.operands[0]);
        const Value key = evaluate(*expression.operands[1]);
        requireUnchanged(*expression.operands[0], object);
        return givenBy(expression, index(object, key, expression));
    }
    const Value value = evaluate(expression);
    const bool isUnset = expression.kind == Expression::Kind::Global && value.is<Unknown>() && !m_loadsCode &&
                         !m_globals.lostAt && expression.id == Chunk::environment &&
                         !m_globals.fields.find(expression.constant);
    return isUnset && !isPlatformTable(*std::get<Text>(expression.constant)) ? givenBy(expression, {}) : value;
}

Value Evaluator::construct(const Expression& constructor) {
    // Lua stores the elements of the list in batches, so they win over a keyed field that follows closely.
    constexpr std::size_t batchSize = 50;
    Table& table = m_heap.newTable();
    const auto put = [&](const Value& key, const Value& value) {
        const Value* earlier = table.fields.find(key.datum);
        if (earlier && !earlier->is<Nil>()) m_duplicateKeys.emplace(value.use->span, key);
        m_heap.set(table, key, value);
    };
    Values batch;
    Integer size = 0;
    const auto storeBatch = [&] {
        for (const Value& each : std::exchange(batch, {})) {
            ++size;
            const bool isMany = each.datum == Datum(Unknown::Many);
            put(isMany ? each : Value{size}, each);
        }
    };
    const std::span operands(constructor.operands);
    for (std::size_t at = 0; at < operands.size(); at += 2) {
        if (batch.size() == batchSize) storeBatch();
        if (operands[at]) {
            const Value key = evaluate(*operands[at]);
            const Value value = evaluate(*operands[at + 1]);
            requireUnchanged(*operands[at], key);
            table.isInOrder = false;
            put(canBeKey(key) ? key : givenBy(*operands[at], m_heap.fail(*operands[at])), value);
        } else if (at + 2 < operands.size()) {
            batch.push_back(evaluate(*operands[at + 1]));
        } else {
            std::ranges::copy(evaluateAll(operands.last(1)), std::back_inserter(batch));
        }
    }
    storeBatch();
    return {&table};
}

/// Whether an operator on it may do anything at all.
bool Evaluator::isOpaque(const Value& value) {
    return value.is<Unknown>() || (value.is<Table*>() && value.as<Table*>()->lostAt) || m_heap.hasOperators(value);
}

Value Evaluator::computeUnary(const Expression& expression) {
    const Value operand = evaluate(*expression.operands[0]);
    if (expression.sign == "not") {
        if (!operand.is<Unknown>()) return {!operand.isTrue()};
        m_heap.noteInputs(&expression, std::array{operand});
        return {Unknown::One};
    }
    if (isOpaque(operand)) return operateOnUnknown(expression, {operand});
    if (expression.sign != "#") {
        const auto result = calculate(expression.sign, operand);
        return result ? Value{*result} : m_heap.fail(expression);
    }
    if (operand.is<Text>()) return {static_cast<Integer>(operand.as<Text>()->size())};
    if (!operand.is<Table*>()) return m_heap.fail(expression);
    const auto length = m_heap.length(*operand.as<Table*>());
    return length ? Value{*length} : Value{Unknown::One};
}

Value Evaluator::computeLogical(const Expression& expression) {
    const Expression& first = *expression.operands[0];
    const Expression& second = *expression.operands[1];
    const bool isOr = expression.sign == "or";
    const bool startsTable = isOr && first.kind == Expression::Kind::Global &&
                             second.kind == Expression::Kind::Constructor && second.operands.empty();
    const Value left = startsTable ? evaluateAsOwnTable(first) : evaluate(first);
    if (!left.is<Unknown>()) return left.isTrue() == isOr ? left : evaluate(second);
    runInDoubt(*left.source, [&] {
        const Value right = evaluate(second);
        m_heap.alias(right);
        m_heap.noteInputs(&expression, std::array{left, right});
        return Label::None;
    });
    return {Unknown::One};
}

Value Evaluator::computeBinary(const Expression& expression) {
    const Value left = evaluate(*expression.operands[0]);
    const Value right = evaluate(*expression.operands[1]);
    requireUnchanged(*expression.operands[0], left);
    // A table never equals a value of another type, whatever its metatable says.
    const bool isPlainComparison = (expression.sign == "==" || expression.sign == "~=") &&
                                   (left.isScalar() || right.isScalar()) && !left.is<Unknown>() && !right.is<Unknown>();
    if (!isPlainComparison && (isOpaque(left) || isOpaque(right))) return operateOnUnknown(expression, {left, right});
    if (left.is<Text>()) m_budget.spend(left.as<Text>()->size() / 64);
    if (right.is<Text>()) m_budget.spend(right.as<Text>()->size() / 64);
    if (expression.sign == "..") {
        const auto start = toText(left);
        const auto end = toText(right);
        return start && end ? m_heap.text(*start + *end) : m_heap.fail(expression);
    }
    const auto result = calculate(expression.sign, left, right);
    return result ? Value{*result} : m_heap.fail(expression);
}

Value Evaluator::index(const Value& object, const Value& key, const Expression& site) {
    if (object.is<Unknown>()) return operateOnUnknown(site, {object, key});
    auto* const table = (object.is<Text>() ? m_stringLibrary : object).as<Table*>();
    if (!table) return m_heap.fail(site);
    if (table->lostAt) operateOnUnknown(site, {object, key});
    const Value found = m_heap.get(*table, key);
    if (!table->metatable || table->lostAt || (!found.is<Nil>() && !found.is<Unknown>())) return found;
    const Value handler = m_heap.get(*table->metatable, m_heap.text("__index"));
    if (handler.is<Nil>()) return found;
    if (found.is<Unknown>() && !handler.is<Table*>()) return valueAt(callUnknown(site, {object, key}), 0);
    const auto deeper = descend(site.span);
    if (!handler.is<Table*>()) return valueAt(call(handler, {object, key}, site), 0);
    if (found.is<Nil>()) return index(handler, key, site);
    // The unknown value may be nil.
    runInDoubt(site, [&] {
        m_heap.alias(index(handler, key, site));
        return Label::None;
    });
    return found;
}

void Evaluator::store(const Value& object, const Value& key, const Value& value, const Expression& site) {
    auto* const table = object.as<Table*>();
    if (!object.is<Unknown>() && (!table || !canBeKey(key))) {
        m_heap.fail(site);
        return;
    }
    if (!table && canBeKey(key)) m_heap.setInAliased(key, value);
    if (!table || table->lostAt) {
        m_heap.alias(key);
        m_heap.alias(value);
        operateOnUnknown(site, {object, key, value});
        return;
    }
    const Value handler = table->metatable ? m_heap.get(*table->metatable, m_heap.text("__newindex")) : Value();
    const Value old = handler.is<Nil>() ? Value{true} : m_heap.get(*table, key);
    const auto deeper = descend(site.span);
    if (old.is<Unknown>())
        callUnknown(site, {object, key, value});
    else if (!old.is<Nil>())
        m_heap.set(*table, key, value);
    else if (handler.is<Table*>())
        store(handler, key, value, site);
    else
        call(handler, {object, key, value}, site);
}

} // namespace welkin::lua
