#include "model/engine1681/typescript/Objects.h"

#include "model/engine1681/typescript/Callee.h"
#include "model/engine1681/typescript/EngineCalls.h"
#include "model/engine1681/typescript/EngineTypes.h"
#include "model/engine1681/typescript/values/BuiltinEffects.h"

#include <QHashFunctions>

namespace welkin::typescript {
namespace {

using Type = ambient::Object::Type;

/// The way from a declaration's value to a part of it: each child's index and key.
using Steps = std::vector<std::pair<std::size_t, std::string>>;

/// The part that `steps` lead to, or what is unknown on the way there.
Literal partAt(const Literal& whole, const Steps& steps) {
    const Literal* part = &whole;
    for (const auto& [index, key] : steps) {
        const bool isInPlace = index < part->children.size() && part->children[index].key == key;
        const Literal* next = isInPlace ? &part->children[index] : part->member(key);
        if (!next) break;
        part = next;
    }
    return *part;
}

/// The path is empty for the whole, and otherwise starts with a dot.
using ObjectVisitor = std::function<void(const std::string& path, Type, const Literal&, const Steps&)>;

void visitParts(const std::string& path, const Literal& value, std::optional<Type> declared, Steps& steps,
                const ObjectVisitor& visit) {
    if (const std::optional<Type> type = typeOf(value, declared)) {
        visit(path, *type, value, steps);
        return;
    }
    for (std::size_t index = 0; index < value.children.size(); ++index) {
        const Literal& child = value.children[index];
        if (child.children.empty() && !child.isGivenToClass) continue;
        steps.emplace_back(index, child.key);
        const std::string step = value.kind == Literal::Kind::Array ? std::to_string(index) : child.key;
        visitParts(std::string(path).append(".").append(step), child, declared, steps, visit);
        steps.pop_back();
    }
}

/// Visits a value if it is one of the engine's objects, and otherwise those that it holds.
void visitObjectsIn(const Literal& value, DeclaredType declared, const ObjectVisitor& visit) {
    const bool isTable =
        declared.type == Type::WeatherTable && declared.isOfWhole && value.kind == Literal::Kind::Object;
    if (isTable) {
        visit({}, Type::WeatherTable, value, {});
        return;
    }
    Steps steps;
    visitParts({}, value, declared.type, steps, visit);
}

bool hasProperties(const Node& node, std::initializer_list<std::string_view> keys) {
    return node.is(Node::Kind::Object) && std::ranges::all_of(keys, [&](std::string_view key) {
               return std::ranges::count(node.children, key, &Node::text) > 0;
           });
}

std::size_t countUnfixed(const Literal& value) {
    std::size_t count = value.reason ? 1 : 0;
    for (const Literal& child : value.children) count += countUnfixed(child);
    return count;
}

/// The objects of all modules so far.
class Findings {
public:
    /// Of the names of one object, the first of these is the best.
    enum class Source { Home, Elsewhere, Result };

    Findings(Evaluator& evaluator, Naming naming) : m_evaluator(evaluator), m_naming(naming) {}

    bool has(Type type, Span place) const { return m_byPlace.contains({type, place}); }
    bool has(Type type) const {
        const auto first = m_byPlace.lower_bound({type, Span()});
        return first != m_byPlace.end() && first->first.first == type;
    }

    void add(FoundObject found, FileId file, Source source) {
        const Literal& value = wholeOf(found);
        // One function may make several objects, which differ in where their members are written.
        std::size_t members = 0;
        for (const Literal& each : value.children)
            members = qHashMulti(members, std::size_t(each.span.file), each.span.begin);
        m_byPlace[{found.object.type, value.span}].push_back(m_all.size());
        const auto [twin, isNew] =
            m_firsts.try_emplace({found.object.type, value.span, members}, First{m_all.size(), file, source});
        First& first = twin->second;
        if (isNew || first.file == file || found.object.prefix) {
            m_all.push_back(std::move(found));
            return;
        }
        m_byPlace[{found.object.type, value.span}].pop_back();
        if (m_naming == Naming::FirstMention || source >= first.source) return;
        m_all[first.index] = std::move(found);
        first = {first.index, file, source};
    }

    /// What a function makes is found there too, without the values that its callers give it. That one is left out.
    std::vector<FoundObject> take() {
        std::vector<bool> isLeftOut(m_all.size());
        for (const auto& [place, indices] : m_byPlace) {
            const auto isWhole = [&](std::size_t index) { return countUnfixed(wholeOf(m_all[index])) == 0; };
            if (indices.size() < 2 || place.first >= Type::ColorGrade || std::ranges::none_of(indices, isWhole))
                continue;
            for (const std::size_t index : indices) {
                const Literal& value = m_all[index].object.value;
                isLeftOut[index] = !isWhole(index) && value.use.holds(value.span);
            }
        }
        std::vector<FoundObject> kept;
        for (std::size_t index = 0; index < m_all.size(); ++index)
            if (!isLeftOut[index]) kept.push_back(std::move(m_all[index]));
        return kept;
    }

private:
    struct First {
        std::size_t index;
        FileId file;
        Source source;
    };

    const Literal& wholeOf(const FoundObject& found) const {
        return found.holder ? m_evaluator.valueOf(*found.holder) : found.object.value;
    }

    Evaluator& m_evaluator;
    Naming m_naming;
    std::vector<FoundObject> m_all;
    std::map<std::pair<Type, Span>, std::vector<std::size_t>> m_byPlace;
    std::map<std::tuple<Type, Span, std::size_t>, First> m_firsts;
};

class ObjectFinder {
public:
    ObjectFinder(Evaluator& evaluator, const Module& module, Findings& found)
        : m_program(evaluator.program()), m_evaluator(evaluator), m_module(module), m_found(found) {
        for (const Node* call : module.calls)
            if (call->is(Node::Kind::New) && call->children.size() > 1)
                m_firstArguments[call->span] = call->child(1).span;
    }

    void run() {
        m_evaluator.addFile(m_module.file);
        std::vector<const Declaration*> declarations;
        for (const Declaration& each : m_module.declarations)
            if (each.value || !each.importedFrom.empty()) declarations.push_back(&each);
        std::ranges::sort(declarations, {},
                          [](const Declaration* each) { return std::pair(!each->value, each->nameSpan); });
        for (const Declaration* each : declarations) takeDeclaration(*each);
        // An edit must not reach what `export const { a } = b` gives, either.
        for (const Declaration& each : m_module.declarations)
            if (each.isExported && each.kind == Declaration::Kind::Variable) m_evaluator.valueOf(each);

        std::vector<const Node*> candidates = m_module.calls;
        std::vector<const Node*> functions;
        const bool mayHaveAir = m_module.text.find("gustSeconds") != std::string_view::npos;
        for (const Node& node : m_module.nodes) {
            if (mayHaveAir && hasProperties(node, {"gustSeconds"})) candidates.push_back(&node);
            if (node.is(Node::Kind::Function)) functions.push_back(&node);
        }
        std::ranges::stable_sort(candidates, {}, [](const Node* each) { return each->span.begin; });
        for (const Node* each : candidates) {
            if (each->is(Node::Kind::Object))
                takeAir(*each);
            else
                takeCall(*each);
        }
        for (const Declaration* each : declarations) takeIfUnread(*each);
        m_isAtResults = true;
        for (const Node* each : functions) takeResults(*each);
    }

private:
    void add(std::string name, Type type, Literal value, std::function<Literal(Evaluator&)> read,
             std::optional<std::string> prefix = {}, const Declaration* holder = nullptr) {
        using Source = Findings::Source;
        const Source source = m_isAtResults                      ? Source::Result
                              : value.span.file == m_module.file ? Source::Home
                                                                 : Source::Elsewhere;
        if (const auto argument = m_firstArguments.find(value.use);
            type == Type::DayClock && argument != m_firstArguments.end())
            value.use = argument->second;
        m_found.add({{std::move(name), type, std::move(value), std::move(prefix)}, std::move(read), holder},
                    m_module.file, source);
    }

    void takeDeclaration(const Declaration& declaration) {
        const Declaration& origin = m_program.originOf(declaration);
        if (!origin.value || origin.kind == Declaration::Kind::Enumeration) return;
        const Literal& value = m_evaluator.valueOf(origin);
        const std::string name(declaration.name);
        for (const ambient::TypeTraits& type : ambient::objectTypes()) {
            if (!type.optionsAt || value.kind != Literal::Kind::Object || name != optionsName(type)) continue;
            if (!type.several) {
                addPart(name, type.type, origin, value, {});
                return;
            }
            for (std::size_t index = 0; const Literal& each : value.children)
                addPart(name + '.' + each.key, type.type, origin, each, {{index++, each.key}});
            return;
        }
        const DeclaredType declared = declaredTypeOf(origin, *m_program.modules().at(origin.nameSpan.file));
        visitObjectsIn(value, declared,
                       [&](const std::string& path, Type type, const Literal& part, const Steps& steps) {
                           addPart(name + path, type, origin, part, steps);
                       });
    }

    void addPart(const std::string& name, Type type, const Declaration& origin, const Literal& value,
                 const Steps& steps) {
        const auto read = [&origin, steps](Evaluator& evaluator) { return partAt(evaluator.valueOf(origin), steps); };
        if (type == Type::WeatherTable && steps.empty())
            add(name, type, {.kind = value.kind, .span = value.span, .use = value.use, .doubt = value.doubt}, read, {},
                &origin);
        else
            add(name, type, value, read);
    }

    /// What is written into a `return` has no declaration to be found by, and is named after its function.
    void takeResults(const Node& function) {
        const std::vector<const Node*>& returned = function.child(0).children;
        for (std::vector waiting(returned.rbegin(), returned.rend()); !waiting.empty();) {
            const Node& result = *waiting.back();
            waiting.pop_back();
            const Node& bare = result.unwrapped();
            if (bare.is(Node::Kind::Conditional)) waiting.insert(waiting.end(), {bare.children[2], bare.children[1]});
            if (!bare.is(Node::Kind::Object) && !bare.is(Node::Kind::Array) && !frozenBy(bare)) continue;
            const DeclaredType declared = declaredTypeOf({.type = function.text, .value = &result}, m_module);
            const auto addResult = [&](const std::string& path, Type type, const Literal& part, const Steps& steps) {
                const auto isKnown = [](const Literal& each) { return !each.reason; };
                if (m_found.has(type, part.span) || std::ranges::none_of(part.children, isKnown)) return;
                add(std::string(function.label.empty() ? traits(type).name : function.label) + path, type, part,
                    [&result, steps](Evaluator& evaluator) { return partAt(evaluator.evaluate(result), steps); });
            };
            visitObjectsIn(m_evaluator.evaluate(result), declared, addResult);
        }
    }

    /// A declaration that plainly makes one of the engine's objects, in a way that Welkin cannot work out.
    void takeIfUnread(const Declaration& declaration) {
        if (!declaration.value) return;
        const Literal& value = m_evaluator.valueOf(declaration);
        const Literal* unknown = value.reason ? &value : value.member("...", Literal::Kind::Unfixed);
        if (!unknown || declaration.value->unwrapped().is(Node::Kind::Function)) return;
        const bool isNoted = severityOf(unknown->reason->code) == Severity::Note;
        const DeclaredType declared = declaredTypeOf(declaration, m_module);
        std::optional<Type> type = value.reason && !isNoted ? declared.type : std::nullopt;
        if (!type) type = typeWrittenIn(*declaration.value);
        if (!type || m_found.has(*type, value.span) || m_found.has(*type, unknown->span)) return;
        add(std::string(declaration.name), *type, *unknown,
            [reason = *unknown](Evaluator& /*evaluator*/) { return reason; });
    }

    /// The type of a table or a grade that is written inside an expression, and has not been found otherwise.
    std::optional<Type> typeWrittenIn(const Node& expression) {
        for (std::vector waiting{&expression}; !waiting.empty();) {
            const Node& node = *waiting.back();
            waiting.pop_back();
            if (hasProperties(node, {"slotMs", "places"}) || hasProperties(node, {"color", "day", "night"})) {
                const std::optional<Type> type = typeOf(m_evaluator.evaluate(node), std::nullopt);
                if (type && !m_found.has(*type, node.span)) return type;
            } else if (!node.is(Node::Kind::Function) && !node.is(Node::Kind::Either) && !node.is(Node::Kind::This)) {
                waiting.insert(waiting.end(), node.children.begin(), node.children.end());
            }
        }
        return std::nullopt;
    }

    /// It is named after what it is assigned to, if anything.
    void addExpression(Type type, const Node& expression, Literal value) {
        if (m_found.has(type, value.span)) return;
        add(std::string(expression.label.empty() ? traits(type).name : expression.label), type, std::move(value),
            [&expression](Evaluator& evaluator) { return evaluator.evaluate(expression); });
    }

    void takeAir(const Node& object) {
        Literal value = m_evaluator.evaluate(object);
        if (value.member("gustSeconds", Literal::Kind::Number)) addExpression(Type::SwayAir, object, std::move(value));
    }

    /// An object that is written into the call itself has no declaration to be found by.
    void takeArgument(const Node& call, std::size_t position, Type type) {
        if (position + 1 >= call.children.size()) return;
        const Node& argument = call.child(position + 1);
        if (const Literal* named = m_evaluator.constantPart(argument); named && m_found.has(type, named->span)) return;
        Literal value = m_evaluator.evaluate(argument);
        const bool isOnlyTable = type == Type::WeatherTable && !m_found.has(type);
        const bool isUnread = value.reason && severityOf(value.reason->code) != Severity::Note;
        if (typeOf(value, type) == type || (isUnread && isOnlyTable)) addExpression(type, argument, std::move(value));
    }

    void takeCall(const Node& call) {
        const Callee callee = calleeOf(m_program, call.child(0));
        if (callee.origin == Callee::Origin::Own || m_evaluator.exhaustedAt()) return;
        const bool isEngine = callee.origin == Callee::Origin::Engine;
        if (callee.name == "DayClock") {
            Literal value = m_evaluator.evaluate(call);
            if (value.isGivenToClass) addExpression(Type::DayClock, call, std::move(value));
        }
        if (isEngine && callee.name == "weatherAt") takeArgument(call, 2, Type::WeatherTable);
        if (isEngine && callee.name == "gradeAt") takeArgument(call, 0, Type::Grade);
        if (isEngine && callee.name == "SwayProp") takeArgument(call, 1, Type::SwayDef);
        const auto type = std::ranges::find(ambient::objectTypes(), callee.name, &ambient::TypeTraits::name);
        if (type == ambient::objectTypes().end() || !type->optionsAt) return;
        std::optional<Literal> options = optionsOfCall(m_evaluator, call, *type);
        if (!options || (!isEngine && !hasOptionOf(*options, type->type))) return;
        std::optional<std::string> prefix = prefixOfCall(m_evaluator, call, *type);
        if (m_found.has(type->type, options->span) && !prefix && type->type != Type::Darkness) return;
        add(
            std::string(call.label.empty() ? type->name : call.label), type->type, std::move(*options),
            [&call, type](Evaluator& evaluator) { return optionsOfCall(evaluator, call, *type).value_or(Literal()); },
            std::move(prefix));
    }

    Program& m_program;
    Evaluator& m_evaluator;
    const Module& m_module;
    Findings& m_found;
    bool m_isAtResults = false;
    std::map<Span, Span> m_firstArguments; ///< By the span of each `new`.
};

} // namespace

std::vector<FoundObject> findObjects(Evaluator& asWritten, const std::vector<const Module*>& modules, Naming naming) {
    Findings found(asWritten, naming);
    for (const Module* module : modules) ObjectFinder(asWritten, *module, found).run();
    return found.take();
}

} // namespace welkin::typescript
