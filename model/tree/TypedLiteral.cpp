#include "model/tree/TypedLiteral.h"

#include "model/base/text/Colours.h"
#include "model/tree/ScriptLexer.h"

#include <cmath>

namespace welkin {

Literal literalOf(const QStringList& words, const Literal& like) {
    const std::string text = words.join(u' ').toStdString();
    if ((like.kind == Literal::Kind::String && !isColourKey(like.key)) || like.key == "kind" || like.key == "id")
        return Literal::ofText(text);
    if (words.size() != 1 || like.kind == Literal::Kind::Array) {
        Literal list = Literal::array();
        for (const QString& word : words)
            list.children.push_back(literalOf({word}, like.children.empty() ? Literal() : like.children[0]));
        return list;
    }
    if (text == "true" || text == "false") return Literal::ofBoolean(text == "true");
    const bool negative = text.starts_with('-');
    std::optional<double> number = typescript::numberOf(std::string_view(text).substr(negative ? 1 : 0));
    if (const auto colour = parseColour(text)) number = *colour;
    return number && std::isfinite(*number) ? Literal::ofNumber(negative ? -*number : *number) : Literal::ofText(text);
}

} // namespace welkin
