#include "model/engine1681/typescript/values/ObjectBuilder.h"

#include "model/base/text/KeyOrder.h"
#include "model/base/text/Numbers.h"

namespace welkin::typescript {

void unfix(Literal& value, const Literal& unknown) {
    value.inputs += unknown.inputs;
    // The graver reason is the one to tell. The evaluator knows a function by its reason, so that is always a new one.
    const bool keepsReason = value.reason && severityOf(value.reason->code) >= severityOf(unknown.reason->code);
    auto reason = std::make_shared<const Diagnostic>(keepsReason ? *value.reason : *unknown.reason);
    if (keepsReason) {
        value.reason = std::move(reason);
        return;
    }
    value = {.kind = Literal::Kind::Unfixed,
             .span = value.span,
             .use = value.use,
             .key = std::move(value.key),
             .keySpan = value.keySpan,
             .reason = std::move(reason),
             .inputs = value.inputs + std::hash<double>()(value.number)};
}

Literal* ObjectBuilder::find(const std::string& key) {
    constexpr std::size_t mostSearched = 12;
    std::vector<Literal>& members = m_object.children;
    if (members.size() <= mostSearched) {
        const auto found = std::ranges::find(members, key, &Literal::key);
        return found == members.end() ? nullptr : &*found;
    }
    if (m_places.empty()) m_places.reserve(static_cast<qsizetype>(members.capacity()));
    for (std::size_t place = m_places.size(); place < members.size(); ++place)
        m_places.insert(members[place].key, place);
    const auto found = m_places.constFind(key);
    return found == m_places.cend() ? nullptr : &members[*found];
}

void ObjectBuilder::put(Literal&& member) {
    Literal* earlier = find(member.key);
    if (!earlier) {
        m_object.children.push_back(std::move(member));
        return;
    }
    m_placesPutAgain.push_back(static_cast<std::size_t>(earlier - m_object.children.data()));
    *earlier = std::move(member);
}

void ObjectBuilder::putNamesOfNumbers() {
    for (const Literal& member : std::vector(m_object.children)) {
        if (member.kind != Literal::Kind::Number) continue;
        put({.kind = Literal::Kind::String,
             .span = member.keySpan,
             .use = member.keySpan,
             .key = javaScriptText(member.number),
             .keySpan = member.use,
             .text = member.key});
    }
}

void ObjectBuilder::spread(Literal object) {
    if (const Literal* unknown = object.member(unknownKeys, Literal::Kind::Unfixed)) putUnknownKeys(*unknown);
    for (Literal& member : object.children)
        if (member.key != unknownKeys || !member.reason) put(std::move(member));
}

void ObjectBuilder::putUnknownKeys(const Literal& unknown) {
    for (const std::size_t place : std::exchange(m_placesPutAgain, {})) unfix(m_object.children[place], unknown);
    for (; m_firstKnown < m_object.children.size(); ++m_firstKnown) unfix(m_object.children[m_firstKnown], unknown);
    putUnknown(std::string(unknownKeys), unknown);
}

void ObjectBuilder::putUnknown(const std::string& key, const Literal& unknown) {
    if (Literal* earlier = find(key))
        unfix(*earlier, unknown);
    else
        put(unknown.named(key));
}

Literal ObjectBuilder::finish() {
    const auto rankOf = [](const Literal& member) { return javaScriptRank(member.key); };
    if (!std::ranges::is_sorted(m_object.children, {}, rankOf)) std::ranges::stable_sort(m_object.children, {}, rankOf);
    return std::move(m_object);
}

} // namespace welkin::typescript
