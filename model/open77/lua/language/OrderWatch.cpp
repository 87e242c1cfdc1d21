#include "model/open77/lua/language/OrderWatch.h"

namespace welkin::lua {

void OrderWatch::note(Serial object, const Datum& key, Access access) {
    if (!covers(object)) return;
    Rounds& rounds = m_touched[object][key];
    if (access != Access::Read && rounds.read.value_or(m_round) != m_round) giveUp();
    if (access != Access::Resize && rounds.changed.value_or(m_round) != m_round) giveUp();
    std::optional<std::size_t>& first = access == Access::Read ? rounds.read : rounds.changed;
    if (!first) first = m_round;
}

} // namespace welkin::lua
