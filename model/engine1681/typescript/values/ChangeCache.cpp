#include "model/engine1681/typescript/values/ChangeCache.h"

// The search depends only on a module's declarations, writes, calls and classes, and on the nodes that it came to from
// them. If an edit leaves all of those alike, a new search would take the same steps. Its result is then the old one,
// with each node replaced by its twin.
namespace welkin::typescript {
namespace {

class Twins {
public:
    Twins(const Module& before, const Module& after, const std::vector<bool>& seen)
        : m_before(before), m_after(after), m_seen(seen), m_seenAfter(after.nodes.size()) {}

    /// Whether the search could not tell the two modules apart.
    bool match() {
        if (!matchDeclarations() || !matchWrites() || !matchCalls() || !matchClasses()) return false;
        while (!m_waiting.empty()) {
            const Pair next = m_waiting.back();
            m_waiting.pop_back();
            if (!matchInside(next)) return false;
        }
        return true;
    }

    /// False if one of its nodes has no twin.
    bool moveOver(Changes& changes) {
        std::unordered_map<const Node*, LiteralChanges> byLiteral;
        for (auto& [literal, each] : changes.byLiteral) {
            const Node* key = literal;
            replace(key);
            replace(each.toAnyMember);
            replace(each.handedTo);
            for (auto& [name, cause] : each.byKey) replace(cause);
            byLiteral.emplace(key, std::move(each));
        }
        changes.byLiteral = std::move(byLiteral);
        for (auto& [name, list] : changes.byMember)
            for (MemberChange& each : list) {
                replace(each.type);
                replace(each.cause);
            }
        replace(changes.notFollowedAt);
        changes.seen[static_cast<std::size_t>(m_after.file)] = std::move(m_seenAfter);
        return !m_lacksTwin;
    }

private:
    using Kind = Node::Kind;
    using Nodes = std::vector<const Node*>;
    /// The name of a callee or of a base class counts even where no trail leads to it.
    enum class Compared { IfSeen, Always };

    struct Pair {
        const Node* old;
        const Node* now;
        Compared compared;
    };

    void replace(const Node*& node) {
        if (!node || node->span.file != m_before.file) return;
        const auto twin = m_twins.find(node);
        m_lacksTwin |= twin == m_twins.end();
        if (twin != m_twins.end()) node = twin->second;
    }

    bool pair(const Node* old, const Node* now, Compared compared = Compared::IfSeen) {
        if (!old || !now) return old == now;
        const auto [twin, isNew] = m_twins.try_emplace(old, now);
        if (isNew || compared == Compared::Always) m_waiting.push_back({old, now, compared});
        return twin->second == now;
    }

    bool pairAll(const Nodes& old, const Nodes& now) {
        return std::ranges::equal(old, now, [this](const Node* one, const Node* other) { return pair(one, other); });
    }

    bool matchInside(const Pair& both) {
        const Node& old = *both.old;
        const Node& now = *both.now;
        if (m_seen[old.index]) m_seenAfter[now.index] = true;
        if (!m_seen[old.index] && both.compared == Compared::IfSeen) return true;
        if (!mayHoldObjects(old) && !mayHoldObjects(now)) return true;
        if (old.kind != now.kind || old.text != now.text || old.position != now.position) return false;
        if (old.is(Kind::Name)) return m_declarations[old.declaration] == now.declaration;
        if (old.is(Kind::Function)) return pair(old.children[0], now.children[0]);
        if (old.is(Kind::Member) || old.is(Kind::Property) || old.is(Kind::Spread))
            return (old.is(Kind::Spread) || old.key() == now.key()) &&
                   pair(old.children[0], now.children[0], both.compared);
        if (old.is(Kind::Wrapper)) return pair(old.children[0], now.children[0], both.compared);
        if (old.is(Kind::Call) || old.is(Kind::New)) return matchCall(old, now);
        const bool isLiteral = old.is(Kind::Object) || old.is(Kind::Array);
        return std::ranges::equal(old.children, now.children, [&](const Node* one, const Node* other) {
            // A literal's keys and spreads are looked at on the way to its values.
            const bool isPart =
                isLiteral && (one->is(Kind::Property) || one->is(Kind::Spread) || other->is(Kind::Spread));
            return isPart ? matchPart(*one, *other) : pair(one, other);
        });
    }

    bool matchPart(const Node& old, const Node& now) {
        return old.kind == now.kind && (old.is(Kind::Spread) || old.key() == now.key()) &&
               pair(old.children[0], now.children[0]);
    }

    bool matchCall(const Node& old, const Node& now) {
        return old.kind == now.kind && pair(old.children[0], now.children[0], Compared::Always) &&
               std::ranges::equal(old.children, now.children, [this](const Node* one, const Node* other) {
                   if (one->is(Kind::Spread) || other->is(Kind::Spread))
                       return matchPart(*one, *other) && pair(one, other);
                   return mayHoldObjects(*one) == mayHoldObjects(*other) && pair(one, other);
               });
    }

    bool matchDeclarations() {
        const auto areAlike = [this](const Declaration& old, const Declaration& now) {
            m_declarations[&old] = &now;
            const auto identity = [](const Declaration& each) {
                return std::tie(each.kind, each.name, each.isExported, each.importedName, each.importedFrom);
            };
            return identity(old) == identity(now) && pairAll(old.sources, now.sources) && pair(old.value, now.value) &&
                   pair(old.definition, now.definition) && pair(old.owner, now.owner);
        };
        const auto areSameExport = [this](const auto& old, const auto& now) {
            return old.first == now.first && m_declarations[old.second] == now.second;
        };
        return std::ranges::equal(m_before.declarations, m_after.declarations, areAlike) &&
               std::ranges::equal(m_before.exports, m_after.exports, areSameExport) &&
               m_before.passedOn == m_after.passedOn && pair(m_before.dynamicScope, m_after.dynamicScope);
    }

    bool matchWrites() {
        return std::ranges::equal(m_before.writes, m_after.writes, [this](const auto& old, const auto& now) {
            return old.isDefinition == now.isDefinition && matchPart(*old.member, *now.member) &&
                   mayHoldObjects(*old.value) == mayHoldObjects(*now.value) && pair(old.value, now.value) &&
                   pair(old.cause, now.cause);
        });
    }

    /// Without those like `hour(19)`, which hand nothing over, and which edits add and remove.
    static Nodes callsThatMatter(const Module& module) {
        Nodes calls;
        std::ranges::copy_if(module.calls, std::back_inserter(calls), [](const Node* call) {
            return !call->child(0).declaration || std::any_of(call->children.begin() + 1, call->children.end(),
                                                              [](const Node* each) { return mayHoldObjects(*each); });
        });
        return calls;
    }

    bool matchCalls() {
        return std::ranges::equal(
            callsThatMatter(m_before), callsThatMatter(m_after),
            [this](const Node* old, const Node* now) { return pair(old, now) && matchCall(*old, *now); });
    }

    static std::vector<std::pair<const Node*, const Node*>> classesInOrder(const Module& module) {
        std::vector<std::pair<const Node*, const Node*>> classes(module.classes.begin(), module.classes.end());
        std::ranges::sort(classes, {}, [](const auto& each) { return each.first->index; });
        return classes;
    }

    bool matchClasses() {
        const auto areSameClass = [this](const auto& old, const auto& now) {
            return pair(old.first, now.first) && pair(old.second, now.second, Compared::Always);
        };
        const auto areSameField = [this](const Node* old, const Node* now) {
            return pair(old, now) && pair(m_before.classOfField(old), m_after.classOfField(now));
        };
        return std::ranges::equal(classesInOrder(m_before), classesInOrder(m_after), areSameClass) &&
               std::ranges::equal(m_before.fields, m_after.fields, [&](const auto& old, const auto& now) {
                   return old.first == now.first && std::ranges::equal(old.second, now.second, areSameField);
               });
    }

    const Module& m_before;
    const Module& m_after;
    const std::vector<bool>& m_seen;
    std::vector<bool> m_seenAfter;
    std::unordered_map<const Node*, const Node*> m_twins;
    std::unordered_map<const Declaration*, const Declaration*> m_declarations;
    std::vector<Pair> m_waiting;
    bool m_lacksTwin = false;
};

} // namespace

void ChangeCache::follow(const Program& program, const Program::Update& update) {
    if (update.isRelinked) m_changes.reset();
    for (const ParsedText& old : update.replaced) {
        if (!m_changes) return;
        const FileId file = old.module->file;
        Twins twins(*old.module, *program.modules().at(file), m_changes->seen[static_cast<std::size_t>(file)]);
        if (!twins.match() || !twins.moveOver(*m_changes)) m_changes.reset();
    }
}

const Changes& ChangeCache::changesTo(Program& program, const std::set<FileId>& owners) {
    if (m_changes && std::ranges::includes(m_owners, owners)) return *m_changes;
    ++m_searches;
    m_owners = owners;
    return m_changes.emplace(findChanges(program, owners));
}

} // namespace welkin::typescript
