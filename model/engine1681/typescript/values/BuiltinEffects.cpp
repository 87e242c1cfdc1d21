#include "model/engine1681/typescript/values/BuiltinEffects.h"

#include <algorithm>

namespace welkin::typescript {
namespace {

class BuiltinModel {
public:
    BuiltinModel(const Node& call, std::deque<Node>& madeUp)
        : m_call(call), m_callee(call.child(0).unwrapped()), m_madeUp(madeUp) {}

    std::optional<BuiltinCall> describe() {
        if (m_callee.is(Kind::Name)) return m_callee.declaration ? std::nullopt : ofGlobal();
        if (!m_callee.is(Kind::Member)) return std::nullopt;
        const Node& owner = m_callee.child(0).unwrapped();
        for (const std::string_view reader : {"console", "JSON", "Math", "Number", "String", "Date"})
            if (owner.isGlobal(reader)) return BuiltinCall();
        if (owner.isGlobal("Object") || owner.isGlobal("Reflect") || owner.isGlobal("Array")) return ofStatic();
        if (auto changing = ofChangingMethod(&owner)) return changing;
        if (auto calling = ofCallingMethod(&owner)) return calling;
        if (isNamed({"then", "catch"})) return ofPromiseMethod(&owner);
        return ofReadingMethod(&owner);
    }

private:
    using Kind = Node::Kind;
    using Nodes = std::vector<const Node*>;

    bool isNamed(std::initializer_list<std::string_view> names) const {
        return std::ranges::find(names, m_callee.text) != names.end();
    }
    Node* make(Kind kind, Nodes children) {
        return &m_madeUp.emplace_back(Node{.kind = kind, .span = m_call.span, .children = std::move(children)});
    }
    const Node* elementOf(const Node* list) { return make(Kind::Member, {list}); }
    /// The position of none of its elements is known.
    const Node* listOf(Nodes elements) {
        return make(Kind::Array, {make(Kind::Spread, {make(Kind::Array, std::move(elements))})});
    }
    std::size_t count() const { return m_call.children.size() - 1; }
    const Node* argument(std::size_t index) {
        if (index >= count()) return make(Kind::Other, {});
        const Node* given = m_call.children[index + 1];
        return given->is(Kind::Spread) ? elementOf(given->children[0]) : given;
    }
    const Node* anyArgument() {
        Nodes all;
        for (std::size_t index = 0; index < count(); ++index) all.push_back(argument(index));
        return make(Kind::Either, std::move(all));
    }
    /// `[key, value]`, where only the value can be an object.
    const Node* entryOf(const Node* value) {
        Node* second = make(Kind::Property, {value});
        second->text = "1";
        return make(Kind::Object, {second});
    }
    /// With the elements of those that are lists.
    const Node* flatListOf(const Node* element) { return listOf({element, elementOf(element)}); }

    std::optional<BuiltinCall> ofGlobal() {
        if (isNamed({"Map", "WeakMap", "Set", "WeakSet", "Array"})) {
            const Node* given = anyArgument();
            return BuiltinCall{flatListOf(make(Kind::Either, {given, elementOf(given)}))};
        }
        if (isNamed({"structuredClone", "String", "Number", "Boolean", "parseInt", "parseFloat", "isNaN", "isFinite",
                     "Error", "Date", "require", "import"}))
            return BuiltinCall();
        return std::nullopt;
    }

    std::optional<BuiltinCall> ofStatic() {
        const Node* first = argument(0);
        if (isNamed({"freeze", "seal", "preventExtensions"})) return BuiltinCall{first};
        if (isNamed({"create"})) return BuiltinCall{make(Kind::Either, {first})};
        if (isNamed({"assign"})) return ofAssign(first);
        if (isNamed({"set", "deleteProperty", "defineProperty", "defineProperties", "setPrototypeOf"})) {
            const Node* given = argument(2);
            return BuiltinCall{.result = first, .writes = {{first, {}, make(Kind::Either, {given, elementOf(given)})}}};
        }
        if (isNamed({"get"})) return BuiltinCall{elementOf(first)};
        if (isNamed({"keys"})) return BuiltinCall{listOf({})};
        if (isNamed({"values"})) return BuiltinCall{listOf({elementOf(first)})};
        if (isNamed({"entries"})) return BuiltinCall{listOf({entryOf(elementOf(first))})};
        if (isNamed({"fromEntries"}))
            return BuiltinCall{make(Kind::Object, {make(Kind::Property, {elementOf(elementOf(first))})})};
        if (isNamed({"of"})) return BuiltinCall{listOf({anyArgument()})};
        if (isNamed({"from"})) {
            const Node* callback = count() > 1 ? make(Kind::Call, {argument(1), elementOf(first)}) : nullptr;
            return BuiltinCall{.result = listOf({callback ? callback : elementOf(first)}), .callback = callback};
        }
        return isNamed({"apply", "construct"}) ? std::nullopt : std::optional(BuiltinCall());
    }

    BuiltinCall ofAssign(const Node* target) {
        BuiltinCall assign{target};
        for (std::size_t index = 1; index < count(); ++index) {
            const Node& source = argument(index)->unwrapped();
            if (!source.is(Kind::Object)) {
                assign.writes.push_back({target, {}, elementOf(&source)});
                continue;
            }
            for (const Node* part : source.children) {
                const bool isProperty = part->is(Kind::Property);
                assign.writes.push_back({target, isProperty ? part->key().value_or("") : "",
                                         isProperty ? part->children[0] : elementOf(&source)});
            }
        }
        return assign;
    }

    std::optional<BuiltinCall> ofChangingMethod(const Node* list) {
        if (isNamed({"push", "unshift", "splice", "fill"}))
            return BuiltinCall{.result = isNamed({"fill"}) ? list : listOf({elementOf(list)}),
                               .reordered = list,
                               .additions = {{list, {}, anyArgument()}}};
        if (isNamed({"pop", "shift"})) return BuiltinCall{elementOf(list), list};
        if (isNamed({"sort", "reverse", "copyWithin"})) {
            const Node* element = elementOf(list);
            return BuiltinCall{
                .result = list, .reordered = list, .callback = make(Kind::Call, {argument(0), element, element})};
        }
        if (isNamed({"add"}) && count() == 1)
            return BuiltinCall{.result = list, .additions = {{list, {}, argument(0)}}};
        // A map gives its values to `get`, and its entries to a loop.
        if (isNamed({"set"}) && count() == 2)
            return BuiltinCall{.result = list,
                               .additions = {{list, {}, argument(1)}, {list, {}, entryOf(argument(1))}}};
        return std::nullopt;
    }

    std::optional<BuiltinCall> ofCallingMethod(const Node* list) {
        const bool folds = isNamed({"reduce", "reduceRight"});
        if (!folds && !isNamed({"forEach", "map", "flatMap", "filter", "find", "findLast", "findIndex", "findLastIndex",
                                "some", "every", "toSorted"}))
            return std::nullopt;
        const Node* element = elementOf(list);
        const Node* index = isNamed({"toSorted"}) ? element : make(Kind::Other, {});
        Node* callback = make(Kind::Call, {argument(0), element, index, list});
        BuiltinCall call{.result = isNamed({"find", "findLast"}) ? element : listOf({element}), .callback = callback};
        if (isNamed({"forEach", "findIndex", "findLastIndex", "some", "every"})) call.result = nullptr;
        if (isNamed({"map"})) call.result = listOf({callback});
        if (isNamed({"flatMap"})) call.result = flatListOf(callback);
        if (folds) {
            call.result = make(Kind::Either, {count() > 1 ? argument(1) : element, callback});
            callback->children.insert(callback->children.begin() + 1, call.result);
        }
        return call;
    }

    /// A promise stands for its value, as it does after `await`.
    BuiltinCall ofPromiseMethod(const Node* promise) {
        Node* thrown = make(Kind::Name, {});
        thrown->text = thrownName;
        const Node* callback = make(Kind::Call, {argument(0), isNamed({"then"}) ? promise : thrown});
        const Node* result = isNamed({"then"}) ? callback : make(Kind::Either, {promise, callback});
        return BuiltinCall{.result = result, .callback = callback};
    }

    std::optional<BuiltinCall> ofReadingMethod(const Node* list) {
        if (isNamed({"at", "get"})) return BuiltinCall{elementOf(list)};
        if (isNamed({"slice", "values", "toReversed"})) return BuiltinCall{listOf({elementOf(list)})};
        if (isNamed({"entries"})) return BuiltinCall{listOf({entryOf(elementOf(list))})};
        if (isNamed({"flat"})) return BuiltinCall{flatListOf(elementOf(list))};
        if (isNamed({"concat", "with", "toSpliced"})) {
            const Node* given = anyArgument();
            return BuiltinCall{listOf({elementOf(list), given, elementOf(given)})};
        }
        // `update` is how the engine's effects are given the air and the weather.
        if (isNamed({"includes", "indexOf", "lastIndexOf", "has", "delete", "postMessage", "update"}))
            return BuiltinCall();
        return std::nullopt;
    }

    const Node& m_call;
    const Node& m_callee;
    std::deque<Node>& m_madeUp;
};

} // namespace

std::optional<BuiltinCall> builtinCallOf(const Node& call, std::deque<Node>& madeUp) {
    return BuiltinModel(call, madeUp).describe();
}

const Node* frozenBy(const Node& call) {
    if (!call.is(Node::Kind::Call) || call.children.size() != 2) return nullptr;
    const Node& callee = call.child(0);
    const bool freezes = callee.is(Node::Kind::Member) && callee.text == "freeze" && callee.child(0).isGlobal("Object");
    return freezes ? call.children[1] : nullptr;
}

} // namespace welkin::typescript
