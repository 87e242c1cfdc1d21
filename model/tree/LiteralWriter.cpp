#include "model/tree/LiteralWriter.h"

#include "model/base/Arithmetic.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Colours.h"
#include "model/base/text/Numbers.h"
#include "model/open77/lua/LuaLexer.h"
#include "model/tree/Json.h"

namespace welkin {
namespace {

std::string writeString(std::string_view text, Syntax syntax) {
    return syntax == Syntax::Json ? json::quoted(text) : script::quotedWith(syntax == Syntax::Lua ? '"' : '\'', text);
}

std::optional<std::int32_t> colourIn(const Literal& value) {
    if (!isColourKey(value.key)) return std::nullopt;
    if (value.kind == Literal::Kind::String) return parseColour(value.text);
    const bool fits =
        value.kind == Literal::Kind::Number && value.number == (ambient::toUint32(value.number) & 0xFFFFFF);
    return fits ? std::optional(static_cast<std::int32_t>(value.number)) : std::nullopt;
}

std::string writeChildren(const Literal& parent, Syntax syntax, std::size_t indent) {
    const bool isObject = parent.kind == Literal::Kind::Object;
    std::vector<std::string> children;
    children.reserve(parent.children.size());
    for (const Literal& child : parent.children)
        children.push_back(isObject ? writeMember(child, syntax, indent + 2) : writeLiteral(child, syntax, indent + 2));
    const std::string line = ascii::join(children, ", ");
    const bool holdsObjects = std::ranges::count(parent.children, Literal::Kind::Object, &Literal::kind) > 0;
    const std::string opener = isObject || syntax == Syntax::Lua ? "{" : "[";
    const std::string closer = opener == "{" ? "}" : "]";
    const std::string pad = opener == "{" && !line.empty() ? " " : "";
    // An element of a list reads best on one line, as a row of a table.
    const std::size_t longest = parent.key.empty() ? 140 : 90;
    if (!holdsObjects && line.size() + indent < longest && line.find('\n') == std::string::npos)
        return opener + pad + line + pad + closer;
    const std::string inner = '\n' + std::string(indent + 2, ' ');
    return opener + inner + ascii::join(children, ',' + inner) + (syntax == Syntax::Json ? "\n" : ",\n") +
           std::string(indent, ' ') + closer;
}

} // namespace

std::string writeLiteral(const Literal& value, Syntax syntax, std::size_t indent) {
    if (const auto colour = colourIn(value))
        return syntax == Syntax::Json ? json::quoted(colourText(*colour)) : "0x" + colourText(*colour).substr(1);
    switch (value.kind) {
    case Literal::Kind::Boolean: return value.number != 0 ? "true" : "false";
    case Literal::Kind::Number: return javaScriptText(value.number);
    case Literal::Kind::String: return writeString(value.text, syntax);
    case Literal::Kind::Array:
    case Literal::Kind::Object: return writeChildren(value, syntax, indent);
    default: return syntax == Syntax::Json ? "null" : syntax == Syntax::Lua ? "nil" : "undefined";
    }
}

std::string writeKey(const std::string& key, Syntax syntax) {
    const bool isName = !key.empty() && !ascii::isDigit(key[0]) && std::ranges::all_of(key, [](char byte) {
        return ascii::isLetter(byte) || ascii::isDigit(byte) || byte == '_';
    });
    if (syntax == Syntax::Lua) return isName && !lua::isKeyword(key) ? key : '[' + writeString(key, syntax) + ']';
    return isName && syntax == Syntax::TypeScript ? key : writeString(key, syntax);
}

std::string writeMember(const Literal& member, Syntax syntax, std::size_t indent) {
    return writeKey(member.key, syntax) + (syntax == Syntax::Lua ? " = " : ": ") + writeLiteral(member, syntax, indent);
}

} // namespace welkin
