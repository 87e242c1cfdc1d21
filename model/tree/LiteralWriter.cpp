#include "model/tree/LiteralWriter.h"

#include "model/base/Arithmetic.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Colours.h"
#include "model/base/text/Numbers.h"

namespace welkin {
namespace {

std::optional<std::int32_t> colourIn(const Literal& value) {
    if (!isColourKey(value.key)) return std::nullopt;
    if (value.kind == Literal::Kind::String) return parseColour(value.text);
    // A LightLayer's tint is a share.
    if (value.key == "tint" && value.number <= 1) return std::nullopt;
    const bool fits = value.kind == Literal::Kind::Number && value.number == (toUint32(value.number) & 0xFFFFFF);
    return fits ? std::optional(static_cast<std::int32_t>(value.number)) : std::nullopt;
}

std::string writeChildren(const Literal& parent, const Dialect& dialect, std::size_t indent) {
    const bool isObject = parent.kind == Literal::Kind::Object;
    std::vector<std::string> children;
    children.reserve(parent.children.size());
    for (const Literal& child : parent.children)
        children.push_back(isObject ? writeMember(child, dialect, indent + 2)
                                    : writeLiteral(child, dialect, indent + 2));
    const std::string line = ascii::join(children, ", ");
    const bool holdsObjects = std::ranges::count(parent.children, Literal::Kind::Object, &Literal::kind) > 0;
    const std::string opener(isObject ? "{" : dialect.listOpener);
    const std::string closer(isObject ? "}" : dialect.listCloser);
    const std::string pad = opener == "{" && !line.empty() ? " " : "";
    // An element of a list reads best on one line, as a row of a table.
    const std::size_t longest = parent.key.empty() ? 140 : 90;
    if (!holdsObjects && line.size() + indent < longest && line.find('\n') == std::string::npos)
        return opener + pad + line + pad + closer;
    const std::string inner = '\n' + std::string(indent + 2, ' ');
    return opener + inner + ascii::join(children, ',' + inner) + (dialect.isCode ? ",\n" : "\n") +
           std::string(indent, ' ') + closer;
}

} // namespace

std::string writeLiteral(const Literal& value, const Dialect& dialect, std::size_t indent) {
    if (const auto colour = colourIn(value))
        return dialect.isCode ? "0x" + colourText(*colour).substr(1) : dialect.writeString(colourText(*colour));
    switch (value.kind) {
    case Literal::Kind::Boolean: return value.number != 0 ? "true" : "false";
    case Literal::Kind::Number: return javaScriptText(value.number);
    case Literal::Kind::String: return dialect.writeString(value.text);
    case Literal::Kind::Array:
    case Literal::Kind::Object: return writeChildren(value, dialect, indent);
    default: return std::string(dialect.null);
    }
}

std::string writeMember(const Literal& member, const Dialect& dialect, std::size_t indent) {
    return dialect.writeKey(member.key).append(dialect.assignment) + writeLiteral(member, dialect, indent);
}

} // namespace welkin
