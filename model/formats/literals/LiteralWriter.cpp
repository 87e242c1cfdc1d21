#include "model/formats/literals/LiteralWriter.h"

#include "model/ambient/Arithmetic.h"
#include "model/formats/ambient/AmbientReader.h"
#include "model/formats/literals/Json.h"
#include "model/formats/script/ScriptLexer.h"
#include "model/text/Ascii.h"
#include "model/text/Numbers.h"

namespace welkin {
namespace {

std::string writeString(std::string_view text, Syntax syntax) {
    return syntax == Syntax::Json ? json::quoted(text) : script::quotedWith('\'', text);
}

std::optional<ambient::Rgb> colourIn(const Literal& value) {
    if (value.key != "color") return std::nullopt;
    if (value.kind == Literal::Kind::String) return ambient::parseColour(value.text);
    const bool fits =
        value.kind == Literal::Kind::Number && value.number == (ambient::toUint32(value.number) & 0xFFFFFF);
    return fits ? std::optional(static_cast<ambient::Rgb>(value.number)) : std::nullopt;
}

std::string writeChildren(const Literal& parent, Syntax syntax, std::size_t indent) {
    const bool isObject = parent.kind == Literal::Kind::Object;
    std::vector<std::string> children;
    children.reserve(parent.children.size());
    for (const Literal& child : parent.children)
        children.push_back(isObject ? writeMember(child, syntax, indent + 2) : writeLiteral(child, syntax, indent + 2));
    const std::string line = ascii::join(children, ", ");
    const bool holdsObjects = std::ranges::count(parent.children, Literal::Kind::Object, &Literal::kind) > 0;
    if (line.empty()) return isObject ? "{}" : "[]";
    if (!holdsObjects && line.size() + indent < 90 && line.find('\n') == std::string::npos)
        return isObject ? "{ " + line + " }" : '[' + line + ']';
    const std::string inner = '\n' + std::string(indent + 2, ' ');
    return (isObject ? '{' : '[') + inner + ascii::join(children, ',' + inner) +
           (syntax == Syntax::Json ? "\n" : ",\n") + std::string(indent, ' ') + (isObject ? '}' : ']');
}

} // namespace

std::string writeLiteral(const Literal& value, Syntax syntax, std::size_t indent) {
    if (const auto colour = colourIn(value))
        return syntax == Syntax::Json ? json::quoted(ambient::colourText(*colour))
                                      : "0x" + ambient::colourText(*colour).substr(1);
    switch (value.kind) {
    case Literal::Kind::Boolean: return value.number != 0 ? "true" : "false";
    case Literal::Kind::Number: return javaScriptText(value.number);
    case Literal::Kind::String: return writeString(value.text, syntax);
    case Literal::Kind::Array:
    case Literal::Kind::Object: return writeChildren(value, syntax, indent);
    default: return syntax == Syntax::Json ? "null" : "undefined";
    }
}

std::string writeMember(const Literal& member, Syntax syntax, std::size_t indent) {
    const std::string& key = member.key;
    const bool isName = !key.empty() && !ascii::isDigit(key[0]) && std::ranges::all_of(key, [](char byte) {
        return ascii::isLetter(byte) || ascii::isDigit(byte) || byte == '_';
    });
    return (isName && syntax == Syntax::TypeScript ? key : writeString(key, syntax)) + ": " +
           writeLiteral(member, syntax, indent);
}

} // namespace welkin
