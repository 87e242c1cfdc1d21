#pragma once

#include "model/engine1681/objects/EffectCall.h"

#include <QHash>

namespace welkin::ambient {

/// The engine does not know which code belongs to which place, so Welkin goes by names: `woods`, `WOODS_GRADE`,
/// `Place.Woods` and `WoodsScene` all mention the place `woods`.
class PlaceNames {
public:
    /// A place, or a sky that stands for its places.
    struct Mention {
        std::string name;
        bool isSky = false;
    };

    /// It points into the table, which may be null.
    explicit PlaceNames(const Literal* table);

    /// What the innermost piece of code that mentions any place does.
    std::vector<Mention> mentionsIn(const NamesAround& code) const;

private:
    void add(const Literal* members, bool isSky);
    std::optional<Mention> mentionIn(std::string_view name) const;

    QHash<std::string, std::pair<std::string_view, bool>> m_byLetters;
};

} // namespace welkin::ambient
