#include "model/engine1681/typescript/writing/Enums.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/FreeName.h"
#include "model/engine1681/typescript/TypeScriptDialect.h"
#include "model/engine1681/typescript/writing/CodeStyle.h"
#include "model/tree/WrittenList.h"

#include <QRegularExpression>

namespace welkin::typescript {
namespace {

/// `old-town` and `oldTown` both have `old` and `town`.
QStringList wordsOfName(const std::string& name) {
    static const QRegularExpression boundary(QStringLiteral(R"([^\p{L}\p{Nd}]+|(?<=\p{Ll})(?=\p{Lu}))"));
    QStringList words = fromUtf8(name).split(boundary, Qt::SkipEmptyParts);
    for (QString& each : words) each = each.toLower();
    return words;
}

bool isNamedAfterItsText(const Literal& member) {
    return wordsOfName(member.key).join(QString()) == wordsOfName(member.text).join(QString());
}

/// `OldTown`, `OLD_TOWN`, `old_town` or `oldTown`, as `model` is.
std::string nameLike(const std::string& model, const std::string& text) {
    const bool isUpper = model.size() > 1 && model == ascii::uppered(model);
    const bool hasUnderscores = isUpper || model.find('_') != std::string::npos;
    QStringList words = wordsOfName(text);
    for (qsizetype index = 0; index < words.size(); ++index) {
        const bool hasCapital = ascii::lower(model[0]) != model[0] || (index > 0 && !hasUnderscores);
        if (hasCapital) words[index][0] = words[index][0].toUpper();
        if (isUpper) words[index] = words[index].toUpper();
    }
    const std::string name = words.join(hasUnderscores ? u"_" : u"").toStdString();
    return name.empty() || ascii::isDigit(name[0]) ? '_' + name : name;
}

bool declaresMember(const Tokens& tokens, std::size_t at, std::string_view member) {
    return tokens[at].is(member) && at + 2 < tokens.size() && tokens[at + 1].isAny({"=", ":"}) &&
           tokens[at + 2].kind == Token::Kind::String;
}

/// The member's name, and the braces that it stands in.
std::optional<std::pair<Span, Span>> memberIn(std::string_view text, FileId file, std::string_view owner,
                                              std::string_view member) {
    constexpr std::size_t longestHead = 6; ///< As in `Kind = Object.freeze({`.
    const Tokens tokens = tokenize(text, file).value_or(Tokens());
    const auto spanOf = [&](std::size_t at) {
        const auto begin = static_cast<std::size_t>(tokens[at].text.data() - text.data());
        return Span{file, begin, begin + tokens[at].text.size()};
    };
    for (std::size_t name = 1; name < tokens.size(); ++name) {
        if (!tokens[name].is(owner) || !tokens[name - 1].isAny({"enum", "const"})) continue;
        std::size_t opener = name;
        while (opener + 1 < tokens.size() && opener < name + longestHead && !tokens[opener].is("{")) ++opener;
        for (std::size_t at = opener; tokens[opener].is("{") && at < tokens[opener].partner; ++at)
            if (declaresMember(tokens, at, member))
                return std::pair(spanOf(at), spanOf(opener).through(spanOf(tokens[opener].partner)));
    }
    return std::nullopt;
}

} // namespace

const Node& behindPattern(Program& program, const Node& expression) {
    const Declaration* origin = program.meaningOf(expression);
    const Node* taken = origin && origin->kind == Declaration::Kind::Variable ? origin->definition : nullptr;
    if (taken && taken->is(Node::Kind::Either) && taken->text == defaultMark) taken = taken->children[0];
    return taken && taken->is(Node::Kind::Member) ? *taken : expression;
}

std::optional<Phrase> memberLike(Evaluator& evaluator, const Node& written, const Literal& wanted) {
    const Node& model = behindPattern(evaluator.program(), written);
    const bool isText = wanted.kind == Literal::Kind::String;
    if (!model.is(Node::Kind::Member) || model.text.empty() || !(isText || isColourKey(wanted.key)))
        return std::nullopt;
    const Literal owner = evaluator.evaluate(model.child(0));
    const Literal* sibling = owner.member(model.text, wanted.kind);
    if (!sibling) return std::nullopt;
    const Declaration* origin = evaluator.program().meaningOf(model.child(0));
    const bool isEnum = origin && origin->kind == Declaration::Kind::Enumeration;
    if (isText && !isEnum && !isNamedAfterItsText(*sibling)) return std::nullopt;
    for (const Literal& each : owner.children)
        if (saysTheSame(each, wanted) && dialect().tokenize(each.key, {}).value_or(Tokens()).size() == 2 &&
            !ascii::isDigit(each.key[0]))
            return Phrase{each.key};

    const Sources& sources = evaluator.program().sources();
    const Node* braces = evaluator.program().expressionAt(owner.span);
    const bool isList = isEnum || (braces && braces->is(Node::Kind::Object));
    const auto members = isText && isList ? WrittenList::of(sources, owner, dialect()) : std::nullopt;
    if (!members || !sources[owner.span.file].editable) return std::nullopt;
    const CodeStyle style = styleOf(sources[owner.span.file]);
    const std::string name = freeName(nameLike(sibling->key, wanted.text),
                                      [&](const std::string& each) { return owner.member(each) != nullptr; });
    const std::string head = isEnum ? name + " = " : (style.isJson ? style.quoted(name) : name) + ": ";
    return Phrase{name, members->insertion(members->size(), head + style.quoted(wanted.text))};
}

Edit removalOfUnsavedMember(const Sources& sources, FileId file, std::string_view owner, std::string_view member) {
    if (sources.bytes(file).find(owner) == std::string_view::npos) return {};
    const auto found = memberIn(sources.bytes(file), file, owner, member);
    if (!found || memberIn(viewOf(sources[file].saved), file, owner, member)) return {};
    const auto members = WrittenList::of(sources, {.span = found->second}, dialect());
    const auto entry = members ? members->entryOf({.use = found->first}) : std::nullopt;
    return entry ? members->removal(*entry) : Edit();
}

} // namespace welkin::typescript
