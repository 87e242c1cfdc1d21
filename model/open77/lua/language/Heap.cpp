#include "model/open77/lua/language/Heap.h"

#include "model/base/diagnostics/codes/PresetCodes.h"
#include "model/open77/lua/language/Operators.h"

#include <QHashFunctions>

namespace welkin::lua {
namespace {

using Access = OrderWatch::Access;

/// `t[1.0]` is `t[1]`.
Value asKey(Value key) {
    if (const auto whole = toInteger(key)) key.datum = *whole;
    return key;
}

bool namesMetamethod(const Value& key) {
    return key.is<Text>() && key.as<Text>()->starts_with("__");
}

Value fieldOf(const Table& table, const Datum& key) {
    if (const Value* value = table.fields.find(key)) return *value;
    return table.isOpen ? Value{Unknown::One} : Value();
}

} // namespace

void Budget::spend(std::size_t count) {
    if (count > steps) throw Stop{{PresetCode::LuaTooLong, place}};
    steps -= count;
}

Value Heap::text(std::string bytes) {
    spend(bytes.size() / 16);
    return {m_texts.add(std::move(bytes))};
}

Table& Heap::newTable() {
    return m_tables.emplace_back(Table{m_nextSerial++});
}

Cell& Heap::newCell(VariableId variable, const Value& value, Cell* outer) {
    spend(1);
    return m_cells.emplace_back(Cell{m_nextSerial++, variable, value, outer});
}

Closure& Heap::newClosure(const Function& function, Cell* scope, const Expression* source) {
    return m_closures.emplace_back(Closure{m_nextSerial++, &function, scope, source});
}

Value Heap::read(const Cell& cell) {
    note(cell.serial, Nil(), Access::Read);
    return cell.value;
}

void Heap::write(Cell& cell, const Value& value) {
    note(cell.serial, Nil(), Access::Write);
    cell.value = isInDoubt(cell.serial) ? eitherOf(cell.serial, cell.value, value, m_doubts.back().cause) : value;
}

Value Heap::get(Table& table, const Value& key) {
    spend(1);
    if (table.lostAt) return {Unknown::One, table.lostAt};
    if (key.is<Unknown>()) {
        for (const Value& each : keys(table)) {
            alias(each);
            alias(get(table, each));
        }
        return {Unknown::One, key.source};
    }
    const Datum exact = asKey(key).datum;
    note(table.serial, exact, Access::Read);
    return fieldOf(table, exact);
}

void Heap::set(Table& table, const Value& key, const Value& value) {
    spend(1);
    if (key.is<Unknown>()) lose(table, key.use);
    if (table.isAliased) {
        alias(key);
        alias(value);
    }
    if (table.lostAt) return;
    const Value exact = asKey(key);
    if (!isInDoubt(table.serial)) {
        store(table, exact, value);
        return;
    }
    alias(key);
    store(table, exact, eitherOf(table.serial, fieldOf(table, exact.datum), value, m_doubts.back().cause));
}

void Heap::store(Table& table, const Value& key, const Value& value) {
    const Value old = fieldOf(table, key.datum);
    note(table.serial, key.datum, Access::Write);
    if (old.is<Nil>() || value.is<Nil>() || value.is<Unknown>()) {
        note(table.serial, Nil(), Access::Resize);
        const Integer end = table.fields.listSize().value_or(0) + (old.is<Nil>() ? 1 : 0);
        if (key.datum != Datum(end) || isWatched(table.serial)) table.isInOrder = false;
    }
    table.fields.assign(key, value);
    if (table.isAliased && namesMetamethod(key)) m_hasAliasedMetamethods = true;
}

std::optional<Integer> Heap::length(const Table& table) {
    note(table.serial, Nil(), Access::Read);
    return table.lostAt ? std::nullopt : table.fields.length();
}

Values Heap::keys(const Table& table) {
    spend(table.fields.all().size());
    note(table.serial, Nil(), Access::Read);
    Values found;
    for (const Fields::Field& each : table.fields.all())
        if (!each.value.is<Nil>()) found.push_back(each.key);
    return found;
}

bool Heap::hasOperators(const Value& value) {
    const Table* table = value.as<Table*>();
    if (!table || !table->metatable) return false;
    return !table->metatable->isListed() || std::ranges::any_of(keys(*table->metatable), [](const Value& key) {
        return namesMetamethod(key) && *key.as<Text>() != "__index" && *key.as<Text>() != "__newindex";
    });
}

bool Heap::isSurelyOurs(const Table& table) const {
    return !table.isAliased && !isInDoubt(table.serial) && !isWatched(table.serial);
}

Value Heap::eitherOf(Serial object, const Value& old, const Value& value, const Expression* cause) {
    if (old.isScalar() && old.datum == value.datum) return old;
    noteInputs(old.is<Unknown>() ? old.source : cause, std::array{old, value, Value{Unknown::One, cause}});
    if (old.datum == value.datum) return old;
    alias(old);
    alias(value);
    if (old.is<Unknown>()) return old;
    m_oldestForgotten = std::min(m_oldestForgotten, object);
    return {Unknown::One, cause, value.use ? value.use : cause};
}

void Heap::noteInputs(const Expression* cause, std::span<const Value> values) {
    std::size_t hash = inputsOf(cause);
    for (const Value& each : values) {
        if (each.is<Unknown>())
            hash = qHashMulti(hash, inputsOf(each.source));
        else if (each.is<Text>())
            hash = qHashMulti(hash, std::hash<std::string>()(*each.as<Text>()));
        else
            hash = qHashMulti(hash, each.datum.index(), each.as<Integer>(), each.as<double>(), each.as<bool>());
        spend(each.is<Text>() ? each.as<Text>()->size() / 64 : 0);
    }
    m_inputs[cause] = hash;
}

std::size_t Heap::inputsOf(const Expression* cause) const {
    const auto found = m_inputs.find(cause);
    return found == m_inputs.end() ? 0 : found->second;
}

void Heap::alias(const Value& value) {
    if (value.isScalar()) return;
    for (Values open{value}; !open.empty();) {
        spend(1);
        auto* const closure = open.back().as<Closure*>();
        auto* const table = open.back().as<Table*>();
        open.pop_back();
        if (closure && !closure->isAliased) {
            closure->isAliased = true;
            m_oldestForgotten = std::min(m_oldestForgotten, closure->serial);
            m_callbacks.push_back(closure);
        }
        if (!table || table->isAliased) continue;
        table->isAliased = true;
        noteForgotten(table->serial);
        m_aliased.push_back(table);
        if (table->metatable) open.push_back({table->metatable});
        for (const auto& [key, inner] : table->fields.all()) {
            if (namesMetamethod(key)) m_hasAliasedMetamethods = true;
            open.push_back(key);
            open.push_back(inner);
        }
    }
}

void Heap::setInAliased(const Value& key, const Value& value) {
    alias(key);
    alias(value);
    const Expression* cause = value.use ? value.use : key.use;
    if (key.is<Unknown>()) {
        loseAliased(*cause);
        return;
    }
    // What is forgotten was within an aliased table, so the list does not grow meanwhile.
    for (Table* table : m_aliased) forget(*table, asKey(key), *cause);
}

void Heap::forget(Table& table, const Value& key, const Expression& cause) {
    spend(1);
    store(table, key, eitherOf(table.serial, fieldOf(table, key.datum), {Unknown::One}, &cause));
}

void Heap::loseAliased(const Expression& cause) {
    for (Table* table : std::exchange(m_aliased, {})) lose(*table, &cause);
}

void Heap::lose(Table& table, const Expression* cause) {
    if (table.lostAt) return;
    alias({&table});
    noteForgotten(table.serial);
    table.lostAt = cause;
}

void Heap::note(Serial object, const Datum& key, Access access) {
    spend(m_watches.size());
    for (OrderWatch& watch : m_watches) watch.note(object, key, access);
}

void Heap::noteForgotten(Serial object) {
    m_oldestForgotten = std::min(m_oldestForgotten, object);
    for (const OrderWatch& watch : m_watches)
        if (watch.covers(object)) watch.giveUp();
}

Value Heap::fail(const Expression& place) const {
    if (m_doubts.empty()) throw Stop{{PresetCode::LuaFails, place.span}};
    return {Unknown::One, &place};
}

} // namespace welkin::lua
