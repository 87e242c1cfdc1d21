#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/text/KeyOrder.h"
#include "model/engine1681/typescript/values/Evaluator.h"
#include "model/engine1681/typescript/values/ObjectBuilder.h"
#include "model/engine1681/typescript/values/OperatorsAndFunctions.h"
#include "model/tree/ScriptLexer.h"

#include <QScopedValueRollback>

// The evaluator's members: of objects and lists, of classes and their instances, and of namespaces and modules.
namespace welkin::typescript {
namespace {

/// Whether a value without a member of that name gives `undefined` for it.
bool plainlyLacks(const Literal& whole, const std::string& key) {
    static const std::set<std::string_view> inherited{"constructor", "hasOwnProperty",       "isPrototypeOf",
                                                      "valueOf",     "propertyIsEnumerable", "toLocaleString",
                                                      "toString"};
    if (whole.kind == Literal::Kind::Array) return ascii::allDigits(key);
    return whole.kind == Literal::Kind::Object && !whole.isGivenToClass && !inherited.contains(key) &&
           !key.starts_with("__");
}

} // namespace

const Literal* Evaluator::constantPart(const Node& node) {
    const QScopedValueRollback deeper(m_depth, m_depth + 1);
    if (m_depth > 4 * maxNesting) return nullptr;
    const Node& named = node.unwrapped();
    if (const Declaration* origin = m_program.meaningOf(named)) {
        const bool isBeforeItsValue =
            origin->isVar && origin->nameSpan.file == named.span.file && named.span.begin < origin->nameSpan.begin;
        return isBeforeItsValue ? nullptr : &valueOf(*origin);
    }
    if (named.is(Node::Kind::This) && !named.children.empty() && named.child(0).isClass())
        return &handleOfClass(named.child(0), named.text == staticMark ? Handle::Kind::Class : Handle::Kind::Instance,
                              true);
    const std::optional<std::string> key = named.is(Node::Kind::Member) ? named.key() : std::nullopt;
    const Literal* whole = key ? constantPart(named.child(0)) : nullptr;
    return whole ? partOfConstant(*whole, *key) : nullptr;
}

Literal Evaluator::valueOfMember(const Node& member) {
    if (const Literal* constant = constantPart(member)) return copyOf(*constant, member.span);
    const Node& owner = member.child(0);
    if (owner.is(Node::Kind::Name) && !owner.declaration)
        if (const std::optional<double> number = constantOf(owner.text, member.text))
            return madeBy(member, Literal::ofNumber(*number));
    const Literal* constant = constantPart(owner);
    if (!constant) return memberOf(evaluate(owner), member);
    const std::optional<std::string> key = keyOf(member);
    const Literal* part = key ? partOfConstant(*constant, *key) : nullptr;
    return part ? copyOf(*part, member.span) : memberOf(*constant, member);
}

Literal Evaluator::memberOf(const Literal& whole, const Node& member) {
    if (whole.reason && !handleIn(whole)) {
        const Code code = whole.reason->code;
        return code == TypeScriptCode::NotFixed || code == TypeScriptCode::NotRead ? unknown(member) : because(whole);
    }
    if (member.text.empty() && member.children.size() < 2) return unknown(member);
    const Literal written = member.text.empty() ? evaluate(member.child(1)) : Literal::ofText(member.text);
    if (written.reason) return because(written);
    const std::optional<std::string> key = toText(written);
    if (!key) return unknown(member);
    if (const Literal* part = partOf(whole, *key)) return copyOf(*part, member.span);
    if (const Literal* others = whole.member(ObjectBuilder::unknownKeys, Literal::Kind::Unfixed))
        return because(*others);
    const std::span operands(&whole, 1);
    if (key == "length" && whole.kind == Literal::Kind::Array)
        return madeBy(member, Literal::ofNumber(static_cast<double>(whole.children.size())), operands);
    const bool isCutShort =
        whole.kind == Literal::Kind::Null && m_program.textAt(member.span).find("?.") != std::string_view::npos;
    return isCutShort || plainlyLacks(whole, *key) ? madeBy(member, Literal(), operands) : unknown(member);
}

/// Null for a clock, whose options are not its members.
const Literal* Evaluator::partOf(const Literal& whole, const std::string& key) {
    if (const Handle* handle = handleIn(whole)) return memberOfClass(*handle, key);
    if (whole.kind == Literal::Kind::Object) return !whole.isGivenToClass ? whole.member(key) : nullptr;
    const std::size_t index = javaScriptRank(key);
    return index < whole.children.size() ? &whole.children[index] : nullptr;
}

/// A constant stays where it is, so a large one can be indexed.
const Literal* Evaluator::partOfConstant(const Literal& whole, const std::string& key) {
    constexpr std::size_t mostSearched = 32;
    if (whole.kind != Literal::Kind::Object || whole.children.size() <= mostSearched || whole.isGivenToClass)
        return partOf(whole, key);
    const auto [entry, isNew] = m_largeObjects.try_emplace(&whole);
    if (isNew)
        for (const Literal& each : whole.children) entry->second[each.key] = &each;
    const auto found = entry->second.find(key);
    return found == entry->second.end() ? nullptr : found->second;
}

const Literal* Evaluator::memberOfClass(const Handle& owner, const std::string& key) {
    if (owner.kind == Handle::Kind::Function) return nullptr;
    const Declaration* member = m_classes.memberOf(owner.node, key, owner.kind == Handle::Kind::Class);
    if (!member || member->kind == Declaration::Kind::Parameter) return nullptr;
    const MemberRead read{&owner, member};
    m_owners.insert(member->nameSpan.file);
    m_memberReads.push_back(read);
    const Node* cause = m_changes ? changeTo(read, *m_changes) : nullptr;
    return cause ? &m_changedMembers.emplace_back(changedBy(*cause, key)) : &valueOf(*member);
}

/// The code that may give it another value, or null.
const Node* Evaluator::changeTo(const MemberRead& read, const Changes& changes) {
    const Node* type = read.owner->node;
    const auto applies = [&](const MemberChange& change) {
        if (!change.type) return !read.member->isSealed;
        if (!change.isOverride) return m_classes.areRelated(change.type, type);
        const std::span<const Node* const> lineage = m_classes.lineageOf(change.type);
        return read.owner->mayBeSubclass && change.type != type &&
               (lineage.empty() || std::ranges::count(lineage, type) > 0);
    };
    for (const std::string& key : {std::string(read.member->name), std::string()}) {
        const auto found = changes.byMember.find(key);
        if (found == changes.byMember.end()) continue;
        if (const auto change = std::ranges::find_if(found->second, applies); change != found->second.end())
            return change->cause;
    }
    return nullptr;
}

/// A namespace or a whole module, as an object.
Literal Evaluator::valueOfExports(const Declaration& origin) {
    std::vector<std::pair<std::string_view, const Declaration*>> members;
    if (const Module* module = m_program.wholeModuleOf(origin)) {
        const Program::Exports& exports = m_program.exportsOf(*module);
        members.assign(exports.begin(), exports.end());
        std::ranges::sort(members);
        const auto isFound = [&](const std::string& path) { return m_program.fileAt(module->file, path).has_value(); };
        if (!std::ranges::all_of(module->passedOn, isFound)) members.clear();
    } else if (origin.kind == Declaration::Kind::Namespace) {
        const auto& namespaces = m_program.modules().at(origin.nameSpan.file)->namespaceMembers;
        if (const auto found = namespaces.find(&origin); found != namespaces.end())
            members.assign(found->second.begin(), found->second.end());
        std::ranges::sort(members, {}, [](const auto& each) { return each.second->nameSpan; });
    }
    if (members.empty()) return unfixed(TypeScriptCode::NotRead, origin.nameSpan);
    ObjectBuilder builder;
    for (const auto& [name, declaration] : members) {
        Literal member = copyOf(valueOf(m_program.originOf(*declaration)), origin.nameSpan);
        member.key = name;
        member.keySpan = declaration->nameSpan;
        builder.put(std::move(member));
    }
    Literal object = builder.finish();
    object.span = origin.nameSpan;
    return object;
}

std::optional<std::string> Evaluator::keyOf(const Node& node) {
    if (!node.text.empty()) return std::string(node.text);
    return node.children.size() > 1 ? toText(evaluate(node.child(1))) : std::nullopt;
}

const Literal& Evaluator::makeHandle(Handle handle, Literal value) {
    const Diagnostic* identity = value.reason.get();
    handle.value = std::move(value);
    return m_handles.emplace(identity, std::move(handle)).first->second.value;
}

const Literal& Evaluator::handleOfClass(const Node& type, Handle::Kind kind, bool mayBeSubclass) {
    const Literal*& known = m_classHandles[{&type, kind, mayBeSubclass}];
    if (!known)
        known = &makeHandle({kind, &type, nullptr, mayBeSubclass}, unfixed(TypeScriptCode::NotFixed, type.span));
    return *known;
}

const Evaluator::Handle* Evaluator::handleIn(const Literal& value) const {
    const auto found = value.reason ? m_handles.find(value.reason.get()) : m_handles.end();
    return found == m_handles.end() ? nullptr : &found->second;
}

} // namespace welkin::typescript
