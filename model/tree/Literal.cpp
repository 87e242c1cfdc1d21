#include "model/tree/Literal.h"

#include "model/base/text/Colours.h"

namespace welkin {

bool saysTheSame(const Literal& one, const Literal& other) {
    using Kind = Literal::Kind;
    if (one.kind == Kind::Number && other.kind == Kind::String) return saysTheSame(other, one);
    if (one.kind == Kind::String && other.kind == Kind::Number) return parseColour(one.text) == other.number;
    if (one.isList() && other.isList()) return std::ranges::equal(one.children, other.children, saysTheSame);
    if (one.kind != other.kind || one.reason) return false;
    if (one.kind != Kind::Object) return one.number == other.number && one.text == other.text;
    return one.children.size() == other.children.size() && std::ranges::all_of(one.children, [&](const Literal& each) {
               const Literal* twin = other.member(each.key);
               return twin && saysTheSame(each, *twin);
           });
}

bool isColourKey(std::string_view key) {
    return key == "color" || key == "tint" || key == "ambient" || key == "hazeColor";
}

} // namespace welkin
