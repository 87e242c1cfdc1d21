#include "model/engine1681/typescript/values/Changes.h"

#include "model/base/text/Ascii.h"
#include "model/engine1681/typescript/Callee.h"
#include "model/engine1681/typescript/values/BuiltinEffects.h"
#include "model/engine1681/typescript/values/Classes.h"
#include "model/engine1681/typescript/values/MemberPaths.h"

#include <QSet>

// A points-to analysis, run backwards from each change. `a.b.c = 1` asks which literals `a.b` may be: the path
// `b, write c` is carried from the name `a` to everything that `a` is ever given, through members, choices, arguments
// and results, until it arrives at literals. The functions of a call, and the targets of a store, are found likewise.
// Order is ignored, so the answer holds whenever the code runs. The instances of a class count as one object.
// So do all others that no literal makes, and any of those may be an instance of any class.
namespace welkin::typescript {
namespace {

class ChangeSearch {
public:
    explicit ChangeSearch(Program& program) : m_program(program), m_classes(program) {}

    Changes run(const std::set<FileId>& owners) {
        m_changes.seen.resize(m_program.sources().ids().size());
        for (const auto& [file, module] : m_program.modules()) {
            m_changes.seen[static_cast<std::size_t>(file)].resize(module->nodes.size());
            for (const auto& [name, values] : module->fields)
                for (const Node* value : values) storeInInstance(module->classOfField(value), std::string(name), value);
            noteOverrides(*module);
        }
        // Any other module meets the objects only if one of its functions is called.
        for (const FileId file : m_program.withImporters(owners)) takeIn(file);
        followAll();
        for (const auto& [call, cause] : m_allCalls) {
            const CallSite& site = m_calls[call];
            if (site.isSeen || (site.hubCall && m_calls[site.hubCall].isSeen)) continue;
            const Node* callee = call->children[0];
            for (const Node* argument : std::span(call->children).subspan(1))
                follow(argument, {m_memberPaths.end(Goal::HandOver), callee->index == Node::madeUp ? cause : callee});
        }
        followAll();
        return std::move(m_changes);
    }

private:
    using Kind = Node::Kind;
    using Goal = MemberPath::Goal;

    struct Trail {
        const MemberPath* path;
        const Node* cause;

        Trail rest() const { return {path->rest, cause}; }
    };

    /// What is put into an object under one key after it is made, and the trails that go on from there.
    struct Slot {
        std::vector<const Node*> values;
        std::vector<Trail> trails;
    };

    struct Slots {
        std::map<std::string, Slot> byKey;
        Slot all;
    };

    /// What is put into the instances of a class.
    struct Instances {
        Slots own;
        Slots withSubclasses;
    };

    struct CallSite {
        bool isSeen = false;
        const Node* builtinResult = nullptr;
        const Node* hubCall = nullptr;
        std::vector<const Node*> functions;
        std::vector<Trail> trailsOfResult;
    };

    struct FunctionUse {
        std::vector<const Node*> calls;
        std::vector<std::pair<int, Trail>> trailsOfArguments;
    };

    /// Stands between all calls of a method on unknown objects and all methods of that name, which would otherwise be
    /// connected each with each.
    struct Hub {
        static constexpr int mostArguments = 8;

        const Node* function = nullptr; ///< What the calls call.
        const Node* call = nullptr;     ///< Its one statement, which calls the methods.
    };

    void noteOverrides(const Module& module) {
        for (const auto& [name, member] : module.classMembers)
            if (m_classes.lineageOf(name.type).size() != 1)
                m_changes.byMember[std::string(name.name)].push_back(
                    {name.type, member->value ? member->value : member->definition, true});
    }

    void see(const Node& node) {
        if (node.index != Node::madeUp) m_changes.seen[static_cast<std::size_t>(node.span.file)][node.index] = true;
    }

    void takeIn(FileId file) {
        const auto found = m_program.modules().find(file);
        if (found == m_program.modules().end() || !m_takenIn.insert(file).second) return;
        const Module& module = *found->second;
        // Real code takes a few steps for each expression. A large program gets less to spare.
        constexpr std::size_t filesOfSmallProgram = 100;
        m_stepsLeft += (m_takenIn.size() <= filesOfSmallProgram ? 24 : 6) * std::ssize(module.nodes);
        if (module.dynamicScope) m_changes.notFollowedAt = module.dynamicScope;

        for (const Module::Write& each : module.writes) {
            const BuiltinCall::Store write{each.member->children[0], each.member->key().value_or(""), each.value};
            if (each.isDefinition)
                addStore(write, each.cause);
            else
                addWrite(write, each.cause);
        }
        for (const Node* call : module.calls) addCall(call, call);
    }

    void addWrite(const BuiltinCall::Store& write, const Node* cause) {
        follow(write.target, {m_memberPaths.end(Goal::Write, write.key), cause});
        addStore(write, cause);
    }

    void addStore(const BuiltinCall::Store& store, const Node* cause) {
        if (mayHoldObjects(*store.value))
            follow(store.target, {m_memberPaths.end(Goal::Store, store.key, store.value), cause});
    }

    /// `cause` is the call itself, or for a made-up one that which brings it about.
    void addCall(const Node* call, const Node* cause) {
        m_allCalls.emplace_back(call, cause);
        CallSite& site = m_calls[call];
        site.isSeen = callsEngine(m_program, *call);
        if (site.isSeen && calleeOf(m_program, call->child(0)).origin == Callee::Origin::Engine) return;
        follow(call->children[0], {m_memberPaths.end(Goal::Call, {}, call), cause});
        const std::size_t madeBefore = m_madeUp.size();
        const std::optional<BuiltinCall> builtin = builtinCallOf(*call, m_madeUp);
        if (!builtin) return;
        for (std::size_t index = madeBefore; index < m_madeUp.size(); ++index)
            if (m_madeUp[index].is(Kind::Array) || m_madeUp[index].is(Kind::Object)) m_makers[&m_madeUp[index]] = cause;
        if (!builtin->writes.empty())
            for (const Node* argument : call->children) {
                see(*argument);
                see(argument->unwrapped());
            }
        site.isSeen = true;
        site.builtinResult = builtin->result;
        if (builtin->reordered) follow(builtin->reordered, {m_memberPaths.end(Goal::Reorder), cause});
        for (const BuiltinCall::Store& each : builtin->writes) addWrite(each, cause);
        for (const BuiltinCall::Store& each : builtin->additions) addStore(each, cause);
        if (builtin->callback && mayHoldObjects(builtin->callback->child(0))) addCall(builtin->callback, cause);
    }

    bool isFirstVisit(const void* place, Trail trail) {
        --m_stepsLeft;
        const qsizetype before = m_visited.size();
        if (trail.path) m_visited.insert({place, trail.path});
        return m_visited.size() > before;
    }

    void follow(const Node* node, Trail trail) {
        see(*node);
        if (mayHoldObjects(*node) && isFirstVisit(node, trail)) m_waiting.emplace_back(node, trail);
    }

    void followThrough(const Node* node, const std::string& key, Trail trail) {
        follow(node, {m_memberPaths.through(key, trail.path), trail.cause});
    }

    void followAll() {
        for (; !m_waiting.empty() && m_stepsLeft > 0; m_waiting.pop_front())
            step(*m_waiting.front().first, m_waiting.front().second);
        if (!m_waiting.empty()) m_changes.notFollowedAt = m_waiting.front().second.cause;
    }

    void step(const Node& node, Trail trail) {
        const bool isHandedOver = trail.path->goal == Goal::HandOver;
        switch (node.kind) {
        case Kind::Name: stepToName(node, trail); return;
        case Kind::Array:
        case Kind::Object: arriveAtLiteral(node, trail); return;
        case Kind::Member: followThrough(node.children[0], node.key().value_or(""), trail); return;
        case Kind::Spread: followThrough(node.children[0], {}, trail); return;
        case Kind::Call:
        case Kind::New: stepToResult(node, trail); return;
        case Kind::Argument: stepToArguments(node, trail); return;
        case Kind::Function:
            if (trail.path->goal == Goal::Call && !trail.path->rest) connect(trail.path->subject, &node);
            arriveAtOthers(trail);
            return;
        case Kind::Wrapper:
            // Its author has said that it does not change.
            if (isHandedOver && node.text == "const") return;
            break;
        case Kind::This:
            if (node.children.empty()) {
                arriveAtOthers(trail);
                return;
            }
            if (node.child(0).isClass()) {
                arriveAtInstance(node.children[0], trail);
                return;
            }
            break;
        case Kind::Either:
            if (trail.path->rest || trail.path->goal != Goal::Call) {
                if (node.isClass()) {
                    arriveAtInstance(&node, trail);
                    return;
                }
                if (node.text == "super" && !node.children.empty()) {
                    arriveAtInstance(m_classes.namedBy(node.child(0)), trail);
                    return;
                }
            }
            arriveAtOthers(trail);
            break;
        default: break;
        }
        const bool skipsFirst = node.is(Kind::Conditional) || node.text == "," || node.text == "=" || node.text == "&&";
        for (const Node* child : std::span(node.children).subspan(skipsFirst && !node.children.empty() ? 1 : 0))
            follow(child, trail);
    }

    void stepToName(const Node& name, Trail trail) {
        if (name.declaration) {
            stepToDeclaration(*name.declaration, trail);
            return;
        }
        if (name.text != "undefined" && name.text != "null" && name.text != "true" && name.text != "false")
            arriveAtOthers({m_memberPaths.through(std::string(name.text), trail.path), trail.cause});
    }

    void stepToDeclaration(const Declaration& declaration, Trail trail) {
        if (!isFirstVisit(&declaration, trail)) return;
        const Declaration& origin = m_program.originOf(declaration);
        for (const Node* source : origin.sources) follow(source, trail);
        if (const Module* module = m_program.wholeModuleOf(origin))
            stepToExports(*module, trail);
        else if (origin.sources.empty())
            arriveAtOthers(trail);
    }

    void stepToExports(const Module& module, Trail trail) {
        if (!trail.path->rest) return;
        const Program::Exports& exports = m_program.exportsOf(module);
        if (trail.path->key.empty())
            for (const auto& [name, each] : exports) stepToDeclaration(*each, trail.rest());
        else if (const auto found = exports.find(trail.path->key); found != exports.end())
            stepToDeclaration(*found->second, trail.rest());
        // CommonJS assigns to `exports`.
        if (exports.empty()) arriveAtOthers(trail);
    }

    void stepToResult(const Node& call, Trail trail) {
        takeIn(call.span.file);
        if (const Module* module = m_program.wholeModuleOf(call)) {
            stepToExports(*module, trail);
            return;
        }
        if (frozenBy(call) && trail.path->goal == Goal::HandOver && !trail.path->rest) {
            followThrough(frozenBy(call), {}, trail);
            return;
        }
        CallSite& site = m_calls[&call];
        site.trailsOfResult.push_back(trail);
        for (const Node* function : site.functions) followResults(call, *function, trail);
        if (site.builtinResult)
            follow(site.builtinResult, trail);
        else
            arriveAtInstance(call.is(Kind::New) ? m_classes.namedBy(call.child(0)) : nullptr, trail);
    }

    /// What a constructor returns is seldom anything, and never an object of unseen code.
    void followResults(const Node& call, const Node& function, Trail trail) {
        const Node& results = function.child(0);
        see(results);
        if (call.is(Kind::New) && results.children.empty()) return;
        follow(&results, trail);
    }

    void stepToArguments(const Node& argument, Trail trail) {
        FunctionUse& use = m_functions[argument.children[0]];
        use.trailsOfArguments.emplace_back(argument.position, trail);
        for (const Node* call : use.calls) followArgument(*call, argument.position, trail);
        arriveAtOthers(trail);
    }

    void followArgument(const Node& call, int position, Trail trail) {
        for (int index = 0; index + 1 < std::ssize(call.children); ++index) {
            const Node* given = call.children[index + 1];
            if (given->is(Kind::Spread) && index <= position) position = Node::anyPosition;
            if (position == Node::anyPosition || position == index) follow(given, trail);
        }
    }

    void connect(const Node* call, const Node* function) {
        takeIn(function->span.file);
        m_calls[call].isSeen = true;
        join(call, function);
    }

    void callThroughHub(const std::string& key, Trail trail) {
        const Node* call = trail.path->subject;
        Hub& hub = m_hubs[key];
        if (!hub.function) {
            const auto make = [&](Kind kind, std::vector<const Node*> children) {
                return &m_madeUp.emplace_back(Node{.kind = kind, .span = call->span, .children = std::move(children)});
            };
            Node* inner = make(Kind::Call, {make(Kind::Other, {})});
            hub = {make(Kind::Function, {inner}), inner};
            for (int position = 0; position < Hub::mostArguments; ++position) {
                Node* argument = make(Kind::Argument, {hub.function});
                argument->position = position;
                inner->children.push_back(argument);
            }
            listen(m_others.withSubclasses.byKey[key], {m_memberPaths.end(Goal::Call, {}, inner), trail.cause});
        }
        m_calls[call].hubCall = hub.call;
        join(call, hub.function);
    }

    void join(const Node* call, const Node* function) {
        CallSite& site = m_calls[call];
        FunctionUse& use = m_functions[function];
        site.functions.push_back(function);
        use.calls.push_back(call);
        for (const Trail trail : site.trailsOfResult) followResults(*call, *function, trail);
        for (const auto& [position, trail] : use.trailsOfArguments) followArgument(*call, position, trail);
    }

    void arriveAtLiteral(const Node& literal, Trail trail) {
        const MemberPath& path = *trail.path;
        if (path.rest) {
            passThroughLiteral(literal, trail);
            return;
        }
        if (path.goal == Goal::Store) {
            store(m_slots[&literal], path.key, path.subject);
            return;
        }
        const bool isList = literal.is(Kind::Array);
        const bool isBesideElements =
            isList && !path.key.empty() && path.key != "length" && !ascii::allDigits(path.key);
        if (path.goal == Goal::Call || (path.goal == Goal::Reorder && !isList) || isBesideElements) return;
        const auto maker = m_makers.find(&literal);
        LiteralChanges& changes = m_changes.byLiteral[maker == m_makers.end() ? &literal : maker->second];
        if (path.goal == Goal::HandOver) {
            changes.handedTo = trail.cause;
            followThrough(&literal, {}, trail);
        } else if (!path.key.empty()) {
            changes.byKey.emplace(path.key, trail.cause);
        } else if (!changes.toAnyMember) {
            changes.toAnyMember = trail.cause;
        }
    }

    void passThroughLiteral(const Node& literal, Trail trail) {
        const std::string& key = trail.path->key;
        const bool isList = literal.is(Kind::Array);
        // A method of a list.
        if (isList && !key.empty() && !ascii::allDigits(key)) return;
        m_stepsLeft -= std::ssize(literal.children) / 16;
        bool isInPlace = true;
        for (std::size_t index = 0; index < literal.children.size(); ++index) {
            const Node* part = literal.children[index];
            if (part->is(Kind::Spread)) {
                isInPlace = false;
                followThrough(part->children[0], isList ? "" : key, trail.rest());
            } else if (part->is(Kind::Property)) {
                if (key.empty() || part->key().value_or(key) == key) follow(part->children[0], trail.rest());
            } else if (key.empty() || !isInPlace || !part->is(Kind::Object) || key == std::to_string(index)) {
                // An element that has a name of its own is in sight even after its list is sorted.
                follow(part, trail.rest());
            }
        }
        listenToMember(m_slots[&literal], key, trail.rest());
    }

    static std::string keyInInstance(const MemberPath& path) { return ascii::allDigits(path.key) ? "" : path.key; }

    /// Of the class `type` or of a subclass. The class itself, with its static members, counts as one of them.
    void arriveAtInstance(const Node* type, Trail trail) {
        const std::span<const Node* const> lineage = m_classes.lineageOf(type);
        if (lineage.empty()) {
            arriveAtOthers(trail);
            return;
        }
        if (!isFirstVisit(&m_instances[type], trail)) return;
        const MemberPath& path = *trail.path;
        const std::string key = keyInInstance(path);
        if (!path.rest) {
            if (path.goal == Goal::Store) storeInInstance(type, key, path.subject);
            if (path.goal == Goal::Write) m_changes.byMember[path.key].push_back({type, trail.cause});
            return;
        }
        listenToMember(m_instances[type].withSubclasses, key, trail.rest());
        for (const Node* base : lineage.subspan(1)) listenToMember(m_instances[base].own, key, trail.rest());
        listen(m_others.own.byKey[key], trail.rest());
        // Unseen code, such as a package's base class, has given it that member.
        if (!m_classes.defines(type, key)) arriveAtOthers(trail.rest());
    }

    /// `type` is null where the class is not known.
    void storeInInstance(const Node* type, const std::string& key, const Node* value) {
        const std::span<const Node* const> lineage = m_classes.lineageOf(type);
        store(lineage.empty() ? m_others.own : m_instances[type].own, key, value);
        for (const Node* each : lineage) store(m_instances[each].withSubclasses, key, value);
        store(m_others.withSubclasses, key, value);
    }

    /// The members of such an object are others of its kind, too.
    void arriveAtOthers(Trail trail) {
        for (; isFirstVisit(&m_others, trail); trail = trail.rest()) {
            const MemberPath& path = *trail.path;
            const std::string key = keyInInstance(path);
            const bool callsMethod = path.goal == Goal::Call && path.length == 1 &&
                                     path.subject->index != Node::madeUp &&
                                     std::ssize(path.subject->children) <= Hub::mostArguments + 1;
            if (callsMethod)
                callThroughHub(key, trail.rest());
            else if (path.rest)
                listen(m_others.withSubclasses.byKey[key], trail.rest());
            else if (path.goal == Goal::Store)
                storeInInstance(nullptr, key, path.subject);
            else if (path.goal == Goal::Write && !key.empty())
                m_changes.byMember[key].push_back({nullptr, trail.cause});
        }
    }

    void store(Slots& stored, const std::string& key, const Node* value) {
        for (Slot* slot : {&stored.byKey[key], &stored.all}) {
            slot->values.push_back(value);
            for (const Trail trail : slot->trails) follow(value, trail);
        }
    }

    void listenToMember(Slots& stored, const std::string& key, Trail trail) {
        listen(stored.byKey[key], trail);
        listen(key.empty() ? stored.all : stored.byKey[{}], trail);
    }

    void listen(Slot& slot, Trail trail) {
        slot.trails.push_back(trail);
        for (const Node* value : slot.values) follow(value, trail);
    }

    Program& m_program;
    Classes m_classes;
    std::set<FileId> m_takenIn;
    MemberPaths m_memberPaths;
    std::deque<Node> m_madeUp;
    std::unordered_map<const Node*, const Node*> m_makers; ///< The call that each made-up literal stands for.
    std::deque<std::pair<const Node*, Trail>> m_waiting;
    QSet<std::pair<const void*, const MemberPath*>> m_visited;
    std::unordered_map<std::string, Hub> m_hubs;
    std::vector<std::pair<const Node*, const Node*>> m_allCalls;
    std::unordered_map<const Node*, CallSite> m_calls;
    std::unordered_map<const Node*, FunctionUse> m_functions;
    std::unordered_map<const Node*, Slots> m_slots;
    std::unordered_map<const Node*, Instances> m_instances; ///< By their class.
    Instances m_others;                                     ///< As if of a class that all others extend.
    std::ptrdiff_t m_stepsLeft = 200'000;
    Changes m_changes;
};

} // namespace

bool mayHoldObjects(const Node& node) {
    using Kind = Node::Kind;
    if (node.is(Kind::Binary)) return node.text == "&&" || node.text == "||" || node.text == "??" || node.text == ",";
    return !node.is(Kind::Number) && !node.is(Kind::String) && !node.is(Kind::Unary) && !node.is(Kind::Other);
}

Changes findChanges(Program& program, const std::set<FileId>& owners) {
    return ChangeSearch(program).run(owners);
}

} // namespace welkin::typescript
