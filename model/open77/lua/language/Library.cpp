#include "model/open77/lua/language/Library.h"

#include "model/base/text/Ascii.h"
#include "model/open77/lua/language/Operators.h"

#include <cmath>
#include <numbers>

namespace welkin::lua {
namespace {

using Call = Builtin::Call;
using Answer = std::optional<Values>;

Answer one(Datum datum) {
    return Values{{datum}};
}

bool areKnownScalars(const Call& call) {
    return std::ranges::all_of(call.arguments, &Value::isScalar);
}

/// The first argument, if it is a known table whose metatable has a say only in indexing.
Table* listedTableOf(const Call& call) {
    auto* const table = call[0].as<Table*>();
    const bool fits = table && table->isListed() && !call.heap.hasOperators(call[0]) && !endsInMany(call.arguments);
    return fits ? table : nullptr;
}

/// The same, without any metatable.
Table* plainTableOf(const Call& call) {
    Table* table = listedTableOf(call);
    return table && !table->metatable ? table : nullptr;
}

std::optional<Integer> lengthOf(const Call& call) {
    const Table* table = plainTableOf(call);
    return table ? call.heap.length(*table) : std::nullopt;
}

Answer noAnswer(const Call& /*call*/) {
    return std::nullopt;
}

Answer runAssert(const Call& call) {
    if (!call[0].isTrue()) return Values{call.heap.fail(call.site)};
    return call.arguments;
}

Answer runError(const Call& call) {
    return Values{call.heap.fail(call.site)};
}

Answer runType(const Call& call) {
    // In the order of `Datum`.
    constexpr std::array names{"nil", "boolean", "number", "number", "string", "table", "function", "function"};
    if (call[0].is<Unknown>()) return std::nullopt;
    return Values{call.heap.text(names.at(call[0].datum.index()))};
}

Answer runToString(const Call& call) {
    if (!call[0].isScalar()) return std::nullopt;
    const char* word = call[0].isTrue() ? "true" : "false";
    return Values{call.heap.text(toText(call[0]).value_or(call[0].is<Nil>() ? "nil" : word))};
}

Answer runToNumber(const Call& call) {
    if (call[0].is<Unknown>() || !call[1].is<Nil>()) return std::nullopt;
    return Values{toNumber(call[0])};
}

Answer runSelect(const Call& call) {
    if (call.arguments.empty() || endsInMany(call.arguments)) return std::nullopt;
    const Integer count = std::ssize(call.arguments) - 1;
    if (call[0].datum == call.heap.text("#").datum) return one(count);
    const Integer first = toInteger(call[0]).value_or(0);
    if (first < 1) return std::nullopt;
    return Values(call.arguments.begin() + std::min(first, count + 1), call.arguments.end());
}

Answer runIpairsStep(const Call& call) {
    Table* table = plainTableOf(call);
    if (!table) return std::nullopt;
    const auto next = calculate("+", call[1], {Integer(1)});
    const Value index = next ? Value{*next} : Value{Unknown::One, &call.site};
    const Value element = call.heap.get(*table, index);
    if (element.is<Nil>()) return Values(1);
    return Values{element.is<Unknown>() ? element : index, element};
}

Answer runIpairs(const Call& call) {
    static constexpr Builtin step{"", "", "t", Builtin::Effect::Any, runIpairsStep};
    return Values{{&step}, call[0], {Integer(0)}};
}

Answer runNext(const Call& call) {
    Table* table = listedTableOf(call);
    if (!table) return std::nullopt;
    if (call.heap.keys(*table).empty()) return Values(1);
    const Value any = call.heap.get(*table, {Unknown::One, &call.site});
    return Values{any, any};
}

Answer runPairs(const Call& call) {
    if (!listedTableOf(call)) return std::nullopt;
    return Values{{&nextBuiltin()}, call[0], {}};
}

Answer runRawGet(const Call& call) {
    if (!call[0].is<Table*>()) return std::nullopt;
    return Values{call.heap.get(*call[0].as<Table*>(), call[1])};
}

Answer runRawSet(const Call& call) {
    if (!call[0].is<Table*>()) return std::nullopt;
    if (call[1].is<Nil>() || std::isnan(call[1].as<double>()) || call.arguments.size() < 2) return runError(call);
    call.heap.set(*call[0].as<Table*>(), call[1], call[2]);
    return Values{call[0]};
}

Answer runSetMetatable(const Call& call) {
    Table* table = listedTableOf(call);
    auto* const metatable = call[1].as<Table*>();
    if (!table || !metatable || !call.heap.isSurelyOurs(*table)) return std::nullopt;
    // The collector acts when it likes.
    for (const char* key : {"__gc", "__mode"})
        if (!call.heap.get(*metatable, call.heap.text(key)).is<Nil>()) return std::nullopt;
    table->metatable = metatable;
    return Values{call[0]};
}

Answer runInsert(const Call& call) {
    const auto length = lengthOf(call);
    if (!length || (call.arguments.size() == 3 && call[1].is<Unknown>())) return std::nullopt;
    Integer place = call.arguments.size() == 2 ? *length + 1 : 0;
    if (call.arguments.size() == 3) place = toInteger(toNumber(call[1])).value_or(0);
    if (place < 1 || place > *length + 1) return runError(call);
    Table& table = *call[0].as<Table*>();
    for (Integer at = *length; at >= place; --at) call.heap.set(table, {at + 1}, call.heap.get(table, {at}));
    call.heap.set(table, {place}, call.arguments.back());
    return Values();
}

Answer runRemove(const Call& call) {
    const auto length = lengthOf(call);
    const auto place = call[1].is<Nil>() ? length : toInteger(toNumber(call[1]));
    if (!length || !place) return std::nullopt;
    if (*place != *length && (*place < 1 || *place > *length + 1)) return runError(call);
    Table& table = *call[0].as<Table*>();
    const Value removed = call.heap.get(table, {*place});
    for (Integer at = *place; at < *length; ++at) call.heap.set(table, {at}, call.heap.get(table, {at + 1}));
    call.heap.set(table, {std::max(*place, *length)}, {});
    return Values{removed};
}

Answer runUnpack(const Call& call) {
    const auto length = lengthOf(call);
    if (!length || call.arguments.size() > 1) return std::nullopt;
    Values elements;
    for (Integer at = 1; at <= *length; ++at) elements.push_back(call.heap.get(*call[0].as<Table*>(), {at}));
    return elements;
}

Answer runConcat(const Call& call) {
    const auto length = lengthOf(call);
    const auto separator = call[1].is<Nil>() ? std::string() : toText(call[1]);
    if (!length || !separator || call.arguments.size() > 2) return std::nullopt;
    std::string text;
    for (Integer at = 1; at <= *length; ++at) {
        const auto part = toText(call.heap.get(*call[0].as<Table*>(), {at}));
        if (!part) return runError(call);
        call.heap.spend((separator->size() + part->size()) / 16);
        text.append(at > 1 ? *separator : "").append(*part);
    }
    return Values{call.heap.text(std::move(text))};
}

Answer rounded(const Call& call, double (*round)(double)) {
    if (!call[0].isNumber()) return std::nullopt;
    if (call[0].is<Integer>()) return one(call[0].datum);
    const Value whole{round(call[0].as<double>())};
    const auto integer = toInteger(whole);
    return one(integer ? Datum(*integer) : whole.datum);
}

Answer runFloor(const Call& call) {
    return rounded(call, [](double number) { return std::floor(number); });
}

Answer runCeil(const Call& call) {
    return rounded(call, [](double number) { return std::ceil(number); });
}

Answer runAbs(const Call& call) {
    if (call[0].is<double>()) return one(std::abs(call[0].as<double>()));
    if (!call[0].is<Integer>()) return std::nullopt;
    return one(call[0].as<Integer>() < 0 ? calculate("-", call[0]).value_or(Nil()) : call[0].datum);
}

Answer extreme(const Call& call, std::string_view beats) {
    if (!std::ranges::all_of(call.arguments, &Value::isNumber)) return std::nullopt;
    Value best = call[0];
    for (const Value& each : call.arguments)
        if (calculate(beats, each, best) == Datum(true)) best = each;
    return Values{best};
}

Answer runMin(const Call& call) {
    return extreme(call, "<");
}

Answer runMax(const Call& call) {
    return extreme(call, ">");
}

Answer runLower(const Call& call) {
    const auto text = toText(call[0]);
    return text ? Answer(Values{call.heap.text(ascii::lowered(*text))}) : std::nullopt;
}

Answer runUpper(const Call& call) {
    const auto text = toText(call[0]);
    return text ? Answer(Values{call.heap.text(ascii::uppered(*text))}) : std::nullopt;
}

/// Only `%s`, `%d` and `%%`.
Answer runFormat(const Call& call) {
    if (!areKnownScalars(call)) return std::nullopt;
    const std::string format = toText(call[0]).value_or("");
    std::string text;
    for (std::size_t at = 0, argument = 0; at < format.size(); ++at) {
        if (format[at] != '%') {
            text += format[at];
            continue;
        }
        const char kind = format[++at];
        if (kind == '%') {
            text += kind;
            continue;
        }
        const Value value = call[++argument];
        const auto whole = toInteger(toNumber(value));
        if (argument >= call.arguments.size() || (kind == 'd' && !whole)) return runError(call);
        const auto part = kind == 'd' && whole ? toText({*whole}) : toText(value);
        if (!part || (kind != 's' && kind != 'd')) return std::nullopt;
        text += *part;
    }
    return Values{call.heap.text(std::move(text))};
}

using Effect = Builtin::Effect;

constexpr std::array builtins{
    Builtin{"", "next", "t", Effect::Any, runNext},
    Builtin{"", "assert", "", Effect::Any, runAssert},
    Builtin{"", "error", "", Effect::Any, runError},
    Builtin{"", "ipairs", "t", Effect::Any, runIpairs},
    Builtin{"", "pairs", "t", Effect::Any, runPairs},
    Builtin{"", "print", "", Effect::GivesMany, noAnswer},
    Builtin{"", "rawget", "t", Effect::Any, runRawGet},
    Builtin{"", "rawset", "t", Effect::Any, runRawSet},
    Builtin{"", "select", "", Effect::Any, runSelect},
    Builtin{"", "setmetatable", "t", Effect::Any, runSetMetatable},
    Builtin{"", "tonumber", "", Effect::GivesOne, runToNumber},
    Builtin{"", "tostring", "", Effect::GivesOne, runToString},
    Builtin{"", "type", "", Effect::GivesOne, runType},
    Builtin{"math", "abs", "n", Effect::GivesOne, runAbs},
    Builtin{"math", "ceil", "n", Effect::GivesOne, runCeil},
    Builtin{"math", "floor", "n", Effect::GivesOne, runFloor},
    Builtin{"math", "max", "n", Effect::GivesOne, runMax},
    Builtin{"math", "min", "n", Effect::GivesOne, runMin},
    Builtin{"string", "format", "s", Effect::GivesOne, runFormat},
    Builtin{"string", "lower", "s", Effect::GivesOne, runLower},
    Builtin{"string", "upper", "s", Effect::GivesOne, runUpper},
    Builtin{"table", "concat", "t", Effect::Any, runConcat},
    Builtin{"table", "insert", "t", Effect::Any, runInsert},
    Builtin{"table", "remove", "t", Effect::Any, runRemove},
    Builtin{"table", "unpack", "", Effect::Any, runUnpack},
};

bool isAmong(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

} // namespace

Table& openLibrary(Heap& heap) {
    std::unordered_map<std::string_view, Table*> libraries;
    const auto add = [&](std::string_view library, std::string_view name, Datum value) {
        heap.set(*libraries.at(library), heap.text(std::string(name)), {value});
    };
    for (const std::string_view name : {"", "math", "string", "table"}) {
        Table& table = heap.newTable();
        table.isOpen = true;
        libraries[name] = &table;
        add("", name.empty() ? "_G" : name, &table);
    }
    for (const Builtin& each : builtins) add(each.library, each.name, &each);
    add("math", "huge", std::numeric_limits<double>::infinity());
    add("math", "pi", std::numbers::pi);
    return *libraries[""];
}

bool accepts(const Builtin& builtin, const Values& arguments) {
    for (std::size_t at = 0; at < builtin.needs.size(); ++at) {
        const Value given = valueAt(arguments, at);
        const bool fits = builtin.needs[at] == 't'   ? given.is<Table*>()
                          : builtin.needs[at] == 'n' ? toNumber(given).isNumber()
                                                     : given.is<Text>() || given.isNumber();
        if (!fits && !given.is<Unknown>()) return false;
    }
    return true;
}

const Builtin& nextBuiltin() {
    return builtins.front();
}

PlatformCall platformCallOf(std::string_view name) {
    if (isAmong(name, {"json.encode", "TriggerClientEvent", "TriggerEvent", "TriggerServerEvent"}))
        return PlatformCall::Copies;
    if (isAmong(name, {"AddEventHandler", "Citizen.CreateThread", "CreateThread", "RegisterCommand", "RegisterNetEvent",
                       "SetTimeout", "exports"}))
        return PlatformCall::Registers;
    return PlatformCall::Other;
}

bool isPlatformTable(std::string_view name) {
    return isAmong(
        name, {"Citizen", "GlobalState", "LocalPlayer", "Open77", "coroutine", "exports", "io", "json", "os", "utf8"});
}

bool loadsCode(std::string_view name) {
    return isAmong(name, {"debug", "dofile", "load", "loadfile", "package", "require"});
}

} // namespace welkin::lua
