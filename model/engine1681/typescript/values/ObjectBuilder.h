#pragma once

#include "model/tree/Literal.h"

#include <QHash>

namespace welkin::typescript {

/// Builds an object as JavaScript does: a repeated key keeps its first place and takes its last value.
class ObjectBuilder {
public:
    /// The key of a member that stands for others whose keys are not known.
    static constexpr std::string_view unknownKeys = "...";

    explicit ObjectBuilder(std::size_t expectedSize = 0) { m_object.children.reserve(expectedSize); }

    void put(Literal&& member);
    void spread(Literal object);
    /// For something that may replace any member so far, and add others.
    void putUnknownKeys(const Literal& unknown);
    /// For something that may replace or add that member.
    void putUnknown(const std::string& key, const Literal& unknown);
    /// An enum also gives each member's name for its number.
    void putNamesOfNumbers();
    bool has(const std::string& key) { return find(key) != nullptr; }
    Literal finish();

private:
    Literal* find(const std::string& key);

    Literal m_object{Literal::Kind::Object};
    QHash<std::string, std::size_t> m_places; ///< Only of a large object.
    std::size_t m_firstKnown = 0;             ///< Those before it are unknown, unless they have been put again.
    std::vector<std::size_t> m_placesPutAgain;
};

/// Makes `value` unknown for the reason of `unknown`. It keeps its key and its place.
void unfix(Literal& value, const Literal& unknown);

} // namespace welkin::typescript
