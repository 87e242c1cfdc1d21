#include "model/engine1681/typescript/values/ObjectBuilder.h"

#include "model/base/text/KeyOrder.h"

namespace welkin::typescript {

void unfix(Literal& value, const Literal& unknown) {
    value.inputs += unknown.inputs;
    // The graver reason is the one to tell.
    if (value.reason && severityOf(value.reason->code) >= severityOf(unknown.reason->code)) return;
    value = {.kind = Literal::Kind::Unfixed,
             .span = value.span,
             .use = value.use,
             .key = std::move(value.key),
             .keySpan = value.keySpan,
             .reason = unknown.reason,
             .inputs = value.inputs + std::hash<double>()(value.number)};
}

void ObjectBuilder::put(Literal member) {
    const auto [place, isNew] = m_places.try_emplace(member.key, m_object.children.size());
    m_knownPlaces.push_back(place->second);
    if (isNew)
        m_object.children.push_back(std::move(member));
    else
        m_object.children[place->second] = std::move(member);
}

void ObjectBuilder::spread(Literal object) {
    if (const Literal* unknown = object.member(unknownKeys, Literal::Kind::Unfixed)) putUnknownKeys(*unknown);
    for (Literal& member : object.children)
        if (member.key != unknownKeys || !member.reason) put(std::move(member));
}

void ObjectBuilder::putUnknownKeys(const Literal& unknown) {
    for (const std::size_t place : std::exchange(m_knownPlaces, {})) unfix(m_object.children[place], unknown);
    putUnknown(std::string(unknownKeys), unknown);
}

void ObjectBuilder::putUnknown(const std::string& key, const Literal& unknown) {
    if (has(key))
        unfix(m_object.children[m_places[key]], unknown);
    else
        put(unknown.named(key));
}

Literal ObjectBuilder::finish() {
    const auto rankOf = [](const Literal& member) { return javaScriptRank(member.key); };
    if (!std::ranges::is_sorted(m_object.children, {}, rankOf)) std::ranges::stable_sort(m_object.children, {}, rankOf);
    return std::move(m_object);
}

} // namespace welkin::typescript
