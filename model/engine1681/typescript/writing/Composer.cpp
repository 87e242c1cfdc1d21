#include "model/engine1681/typescript/writing/Composer.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Colours.h"
#include "model/engine1681/typescript/TypeScriptDialect.h"
#include "model/engine1681/typescript/values/OperatorsAndFunctions.h"
#include "model/engine1681/typescript/writing/Enums.h"
#include "model/tree/LiteralPath.h"
#include "model/tree/LiteralWriter.h"
#include "model/tree/Restyle.h"

#include <ranges>

namespace welkin::typescript {
namespace {

constexpr std::size_t mostModels = 12;

/// Its members are named by the author, and are all of one sort.
bool holdsNamedRows(const Literal& value) {
    return value.kind == Literal::Kind::Object && (value.key == "places" || value.key == "skies");
}

/// Outwards from before `index`.
void addNearest(const std::vector<Literal>& rows, std::size_t index, Models& models) {
    index = std::min(index, rows.size());
    for (std::size_t distance = 0; distance < mostModels; ++distance) {
        if (distance < index) models.push_back(&rows[index - 1 - distance]);
        if (index + distance < rows.size()) models.push_back(&rows[index + distance]);
    }
}

std::string bracketed(const Literal& value, const std::vector<std::string>& parts, bool isOpen,
                      const CodeStyle& style) {
    const bool isObject = value.kind == Literal::Kind::Object;
    const std::string line = ascii::join(parts, ", ");
    const auto objects = std::ranges::count(value.children, Literal::Kind::Object, &Literal::kind);
    const std::size_t longest = style.followsPrettier ? SIZE_MAX : 120;
    isOpen |= objects > (isObject ? 0 : 1) || line.find('\n') != std::string::npos || line.size() > longest;
    std::string inside = isObject && style.padsBraces && !parts.empty() ? ' ' + line + ' ' : line;
    if (isOpen && !parts.empty()) {
        const std::string lineBreak = '\n' + style.indent();
        inside = QByteArray::fromStdString('\n' + ascii::join(parts, ",\n"))
                     .replace('\n', QByteArrayView(lineBreak))
                     .toStdString() +
                 (style.trailingCommas == CodeStyle::TrailingCommas::None ? "\n" : ",\n");
    }
    return isObject ? '{' + inside + '}' : '[' + inside + ']';
}

} // namespace

Models modelsWithin(const Models& parents, const PathStep& step) {
    Models models;
    for (const Literal* parent : parents) {
        if (parent->kind == Literal::Kind::Array || holdsNamedRows(*parent))
            addNearest(parent->children, step.index.value_or(SIZE_MAX), models);
        else if (const Literal* member = parent->member(step.key))
            models.push_back(member);
    }
    std::erase_if(models, [](const Literal* each) { return each->reason != nullptr; });
    models.resize(std::min(models.size(), mostModels));
    return models;
}

Models modelsOf(const ValueChain& chain) {
    Models models{chain.front()};
    for (std::size_t depth = 1; depth < chain.size(); ++depth) {
        const Literal& parent = *chain[depth - 1];
        models = modelsWithin(models, stepTo(parent, chain[depth] - parent.children.data()));
        std::erase(models, chain[depth]);
        models.insert(models.begin(), chain[depth]);
    }
    return models;
}

std::string plainCode(const Literal& value, const CodeStyle& style) {
    const bool isColour = isColourKey(value.key) && parseColour(value.text);
    if (value.kind == Literal::Kind::String && !isColour) return style.quoted(value.text);
    if (value.kind == Literal::Kind::Number && value.key.ends_with("Ms") && value.number >= 10'000)
        return groupedDigits(value.number);
    if (!isContainer(value)) return writeLiteral(value, dialect());
    std::vector<std::string> parts;
    parts.reserve(value.children.size());
    for (const Literal& each : value.children)
        parts.push_back((value.kind == Literal::Kind::Object ? style.keyText(each.key) + ": " : "") +
                        plainCode(each, style));
    return bracketed(value, parts, false, style);
}

Phrase Composer::value(const Literal& value, const Models& models) {
    return isContainer(value) ? list(value, models) : scalar(value, models.empty() ? namesakesOf(value) : models);
}

Phrase Composer::key(const std::string& key, const Literal* neighbour) {
    const CodeStyle& style = m_rephraser.styleAt(m_place);
    if (!neighbour) return {style.keyText(key)};
    Program& program = m_rephraser.program();
    const std::string_view written = program.sources().bytes(neighbour->keySpan);
    if (auto member = memberLikeOne(program.expressionAt(neighbour->keySpan), Literal::ofText(key)))
        return {'[' + member->text + ']', std::move(member->groundwork)};
    const bool quotesAll = written.find_first_of("\"'") == 0 && isPlainName(neighbour->key);
    return {quotesAll ? style.quoted(key) : style.keyText(key)};
}

std::optional<Phrase> Composer::enumMember(const Literal& text, const Models& models) {
    for (const Literal* model : models)
        if (auto member = memberLikeOne(expressionOf(*model), text)) return member;
    // A sky names its places as the table's keys do.
    const Literal* places = text.key.empty() ? m_root.member("places") : nullptr;
    const Literal* place = places ? places->member(text.text) : nullptr;
    return place ? memberLikeOne(m_rephraser.program().expressionAt(place->keySpan), text) : std::nullopt;
}

const Node* Composer::expressionOf(const Literal& model) const {
    const Node* node = m_rephraser.program().expressionAt(model.use);
    return node ? &node->unwrapped() : nullptr;
}

std::optional<Phrase> Composer::memberLikeOne(const Node* model, const Literal& value) {
    if (!model || !memberLike(m_rephraser.evaluator(), model->unwrapped(), value)) return std::nullopt;
    return m_rephraser.copy(model->unwrapped(), value, m_place);
}

Phrase Composer::scalar(const Literal& value, const Models& models) {
    const bool isName = value.kind == Literal::Kind::String || isColourKey(value.key);
    // A weight that equals another is no reason to share its constant, but the night between two keys of night is.
    const std::size_t kin = isName ? models.size() : value.key == "alpha" ? 2 : 0;
    for (const Literal* model : models | std::views::take(kin)) {
        const Node* node = saysTheSame(*model, value) && model->use != model->span ? expressionOf(*model) : nullptr;
        if (auto same = node ? m_rephraser.copy(*node, value, m_place) : std::nullopt) return *same;
    }
    if (auto member = isName ? enumMember(value, models) : std::nullopt) return *member;
    std::vector<const Node*> formulas;
    for (const Literal* model : models)
        if (const Node* node = expressionOf(*model);
            node && (node->is(Node::Kind::Call) || node->is(Node::Kind::Binary)))
            formulas.push_back(node);
    const bool isUsual = value.kind == Literal::Kind::Number && 3 * formulas.size() >= models.size();
    for (const Node* formula : isUsual ? formulas : std::vector<const Node*>())
        if (auto like = m_rephraser.copy(*formula, value, m_place)) return *like;
    const bool hasModel = !models.empty() && models[0]->kind == value.kind;
    return {m_rephraser.plainText(value, m_place, hasModel ? std::optional(models[0]->span) : std::nullopt)};
}

Phrase Composer::list(const Literal& value, const Models& models) {
    const bool isObject = value.kind == Literal::Kind::Object;
    const Node* nearest = models.empty() ? nullptr : expressionOf(*models[0]);
    for (const Literal* model : nearest && nearest->is(Node::Kind::Call) ? models : Models()) {
        const Node* call = expressionOf(*model);
        const bool hasArguments = call && call->is(Node::Kind::Call) && call->children.size() > 1;
        if (auto like = hasArguments ? m_rephraser.copy(*call, value, m_place) : std::nullopt) return *like;
    }
    const CodeStyle& style = m_rephraser.styleAt(m_place);
    Phrase whole;
    std::vector<std::string> parts;
    for (std::size_t index = 0; index < value.children.size(); ++index) {
        const Literal& child = value.children[index];
        const Phrase part = this->value(child, modelsWithin(models, stepTo(value, index)));
        parts.push_back((isObject ? style.keyText(child.key) + ": " : "") + part.text);
        appendNew(whole.groundwork, part.groundwork);
    }
    const std::string_view written =
        nearest && nearest->is(Node::Kind::Object) ? m_rephraser.program().textAt(nearest->span) : "";
    // A list of a new sort leaves room for more rows, unless Prettier would join its lines.
    const bool isFirstList = models.empty() && !style.followsPrettier &&
                             std::ranges::count(value.children, Literal::Kind::Object, &Literal::kind) > 0;
    const bool isOpen = isObject ? written.starts_with("{\n") || written.starts_with("{\r") : isFirstList;
    whole.text = bracketed(value, parts, isOpen, style);
    return whole;
}

/// For the first of its sort in a list: the first phase goes by the keys' hours, a sky's kinds by the places'.
Models Composer::namesakesOf(const Literal& value) const {
    constexpr int mostVisited = 500;
    const std::string key = value.key == "from" ? "at" : value.key;
    Models models;
    int visited = 0;
    walk(m_root, [&](const Literal& each, const Way& /*way*/) {
        if (!key.empty() && each.key == key && each.kind == value.kind && models.size() < mostModels)
            models.push_back(&each);
        return ++visited < mostVisited;
    });
    return models;
}

} // namespace welkin::typescript
