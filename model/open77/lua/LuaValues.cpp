#include "model/open77/lua/LuaValues.h"

#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/files/Sources.h"
#include "model/open77/lua/language/Evaluator.h"
#include "model/open77/lua/language/Operators.h"
#include "model/open77/lua/language/Parser.h"
#include "model/tree/ScriptLexer.h"

namespace welkin::lua {
namespace {

Span spanOf(const Expression* expression) {
    return expression ? expression->span : Span();
}

std::string keyText(const Value& key) {
    return toText(key).value_or("?");
}

/// Turns the evaluator's values into a tree. A table that has several names is copied for each.
class LiteralMaker {
public:
    LiteralMaker(Chunk& chunk, const Heap& heap)
        : m_chunk(chunk), m_heap(heap), m_indexKey(chunk.texts.add("__index")) {}

    Literal make(const Value& value) {
        constexpr std::size_t mostValues = 500'000;
        m_count += 1 + (value.is<Text>() ? value.as<Text>()->size() / 64 : 0);
        if (m_count > mostValues) throw Stop{{TypeScriptCode::TooManyValues, spanOf(value.use)}};
        Literal literal;
        if (value.is<Table*>())
            literal = makeTable(*value.as<Table*>(), value);
        else if (value.is<bool>())
            literal = Literal::ofBoolean(value.as<bool>());
        else if (value.isNumber())
            literal = Literal::ofNumber(toFloat(value));
        else if (value.is<Text>())
            literal = Literal::ofText(*value.as<Text>());
        else if (!value.is<Nil>())
            literal = unfixedBy(value.source);
        literal.isFloat = value.is<double>();
        if (value.is<Unknown>()) literal.inputs = m_heap.inputsOf(value.source);
        if (!literal.reason) literal.span = spanOf(value.source);
        literal.use = value.use && !(literal.reason && value.is<Table*>()) ? value.use->span : literal.span;
        return literal;
    }

    /// From now on, a table that has been made already is left out.
    void stopRepeating() {
        m_repeats = false;
        m_count = 0;
    }

private:
    Literal unfixedBy(const Expression* cause) const {
        const Span span = spanOf(cause);
        return Literal::unfixed(
            {TypeScriptCode::NotFixed, span, {excerptOf(m_chunk.textOf(span), Encoding::Utf8, 60)}});
    }

    Literal makeTable(const Table& table, const Value& value) {
        const bool isNew = m_made.insert(&table).second;
        if (!isNew && !m_repeats) return {};
        if (table.lostAt) return unfixedBy(table.lostAt);
        if (table.isOpen || m_open.size() > typescript::maxNesting || std::ranges::count(m_open, &table) > 0)
            return unfixedBy(value.use);
        const std::optional<Fields> inherited = table.metatable ? withInherited(table) : std::nullopt;
        if (table.metatable && !inherited) return unfixedBy(value.use);
        m_open.push_back(&table);
        Literal literal = makeFields(inherited ? *inherited : table.fields);
        m_open.pop_back();
        return literal;
    }

    Literal makeFields(const Fields& fields) {
        const auto isGiven = [](const Fields::Field& each) { return !each.value.is<Nil>(); };
        const Integer count = std::ranges::count_if(fields.all(), isGiven);
        m_count += fields.all().size() - static_cast<std::size_t>(count);
        const bool isList = count > 0 && fields.listSize() == count;
        Literal literal = isList ? Literal::array() : Literal::object();
        literal.children.reserve(static_cast<std::size_t>(count));
        for (Integer index = 1; isList && index <= count; ++index)
            literal.children.push_back(make(*fields.find(index)));
        if (isList) return literal;
        for (const Fields::Field& each : fields.all()) {
            if (!isGiven(each)) continue;
            Literal& member = literal.children.emplace_back(make(each.value));
            member.key = keyText(each.key);
            member.keySpan = spanOf(each.key.source);
            m_count += member.key.size() / 64;
        }
        return literal;
    }

    /// The fields as an index finds them. Nothing if a function or an unknown table has a say.
    std::optional<Fields> withInherited(const Table& table) {
        Fields fields;
        const Table* next = &table;
        for (std::size_t depth = 0; next && !next->lostAt && !next->isOpen && depth < typescript::maxNesting; ++depth) {
            m_count += next->fields.all().size();
            for (const auto& [key, value] : next->fields.all()) {
                const Value* own = fields.find(key.datum);
                if (!own || own->is<Nil>()) fields.assign(key, value);
            }
            if (next->metatable && next->metatable->lostAt) break;
            const Value* handler = next->metatable ? next->metatable->fields.find(m_indexKey) : nullptr;
            if (!handler || handler->is<Nil>()) return fields;
            next = handler->as<Table*>();
        }
        return std::nullopt;
    }

    const Chunk& m_chunk;
    const Heap& m_heap;
    Text m_indexKey;
    std::vector<const Table*> m_open;
    std::unordered_set<const Table*> m_made;
    bool m_repeats = true;
    std::size_t m_count = 0;
};

std::vector<Constant> constantsOf(const Evaluator& evaluator) {
    // Enough to tell that it is shared, and to name its users.
    constexpr std::ptrdiff_t mostUses = 16;
    std::vector<Constant> constants;
    for (const auto& [value, definition] : evaluator.definitions()) {
        const std::vector<Span>& reads = *definition.reads;
        constants.push_back({std::string(definition.name),
                             value,
                             {reads.begin(), reads.begin() + std::min(std::ssize(reads), mostUses)},
                             definition.isGlobal});
    }
    return constants;
}

GlobalReading evaluateOnce(Chunk& chunk, Budget& budget, std::string_view name,
                           const std::set<const Statement*>& unordered) {
    Evaluator evaluator(chunk, budget, name, unordered);
    const Values results = evaluator.runFile();
    const Table& globals = evaluator.globals();
    const Text key = chunk.texts.add(std::string(name));
    LiteralMaker maker(chunk, evaluator.heap());
    GlobalReading reading{maker.make(globals.lostAt ? Value{Unknown::One, globals.lostAt} : *globals.fields.find(key)),
                          constantsOf(evaluator)};

    maker.stopRepeating();
    Literal others = Literal::object();
    // The names of the library stand nowhere in the file.
    for (const auto& [global, value] : globals.fields.all())
        if (global.source && !value.is<Nil>()) others.children.push_back(maker.make(value).named(keyText(global)));
    for (const Value& each : results) others.children.push_back(maker.make(each).named("return"));
    reading.constants.push_back({.name = "_G", .isExported = true, .result = std::move(others)});

    const auto namesake = std::ranges::find(chunk.variables, name, &Variable::name);
    if (namesake != chunk.variables.end()) reading.localNamesake = namesake->declaration;
    for (const auto& [place, twice] : evaluator.duplicateKeys())
        reading.warnings.push_back({TreeCode::DuplicateKey, place, {excerptOf(keyText(twice))}});
    return reading;
}

} // namespace

Result<GlobalReading> readGlobal(std::string_view text, std::string_view name) {
    const auto chunk = parse(text);
    if (!chunk) return tl::make_unexpected(chunk.error());
    Budget budget{500'000 + 8 * (*chunk)->tokenCount};
    std::set<const Statement*> unordered;
    while (true) {
        try {
            return evaluateOnce(**chunk, budget, name, unordered);
        } catch (const OrderMatters& found) {
            unordered.insert(found.loop);
        } catch (const Stop& stop) {
            return tl::make_unexpected(stop.reason);
        }
    }
}

} // namespace welkin::lua
