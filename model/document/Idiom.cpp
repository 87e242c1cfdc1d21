#include "model/document/Idiom.h"

#include <cmath>

namespace welkin {

bool comesTo(const Literal& value, const Literal& wanted, double slack) {
    using Kind = Literal::Kind;
    if (value.kind == Kind::Number && wanted.kind == Kind::Number) {
        const bool isWhole = wanted.number == std::floor(wanted.number);
        return std::abs(value.number - wanted.number) <= slack + (isWhole ? 0 : 1e-13 * std::abs(wanted.number));
    }
    if (value.kind != wanted.kind || value.children.empty()) return saysTheSame(value, wanted);
    if (value.children.size() != wanted.children.size()) return false;
    for (std::size_t index = 0; index < value.children.size(); ++index) {
        const Literal& child = value.children[index];
        const Literal* twin = value.kind == Kind::Array ? &wanted.children[index] : wanted.member(child.key);
        if (!twin || !comesTo(child, *twin, slack)) return false;
    }
    return true;
}

} // namespace welkin
