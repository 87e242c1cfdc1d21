#include "model/engine1681/typescript/writing/Enums.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/FreeName.h"
#include "model/engine1681/typescript/TypeScriptDialect.h"
#include "model/engine1681/typescript/values/BuiltinEffects.h"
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

/// The objects that are declared as `Record<owner, …>`, in files that may be edited.
std::set<const Node*> recordsOver(const Program& program, std::string_view owner) {
    const QRegularExpression head(
        QStringLiteral(R"(^\W*(Readonly<\s*)?Record<\s*%1\s*,)").arg(QRegularExpression::escape(fromUtf8(owner))));
    std::set<const Node*> records;
    const auto consider = [&](std::string_view type, const Node* value) {
        if (!value || type.empty() || !head.match(fromUtf8(type)).hasMatch()) return;
        const Node* frozen = frozenBy(value->unwrapped());
        if (const Node& object = (frozen ? frozen : value)->unwrapped(); object.is(Node::Kind::Object))
            records.insert(&object);
    };
    for (const auto& [file, module] : program.modules()) {
        if (!program.sources()[file].editable || program.errors().contains(file) ||
            module->text.find("Record<") == std::string_view::npos)
            continue;
        for (const Declaration& each : module->declarations) consider(each.type, each.value);
        for (const Node& each : module->nodes)
            if (each.is(Node::Kind::Wrapper)) consider(each.text, &each);
    }
    return records;
}

/// The `Zone.Town` of `[Zone.Town]: …`, or null.
const Node* memberAsKeyOf(const Node& entry) {
    const Node* key =
        entry.is(Node::Kind::Property) && entry.children.size() > 1 ? &entry.child(1).unwrapped() : nullptr;
    return key && key->is(Node::Kind::Member) && !key->text.empty() ? key : nullptr;
}

/// A record must have each member of its enum, so it gets a copy of its last entry. The one at `edited` gets its own.
Edit entriesForRecords(Program& program, const Declaration& owner, const std::string& member, Span edited) {
    Edit edit;
    for (const Node* record : recordsOver(program, owner.name)) {
        const Node* key = record->children.empty() ? nullptr : memberAsKeyOf(*record->children.back());
        if (!key || program.meaningOf(key->child(0)) != &owner || record->span.holds(edited)) continue;
        const auto entries = WrittenList::of(program.sources(), {.span = record->span}, dialect());
        if (!entries) continue;
        std::string text = entries->textOf(entries->size() - 1);
        text.replace(text.rfind(key->text, text.find(']')), key->text.size(), member);
        append(edit, entries->insertion(entries->size(), text));
    }
    return edit;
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
    Phrase added{name, members->insertion(members->size(), head + style.quoted(wanted.text))};
    if (origin) append(added.groundwork, entriesForRecords(evaluator.program(), *origin, name, written.span));
    return added;
}

std::vector<Edit> removalsOfCopiedEntries(Program& program, std::string_view owner, std::string_view member) {
    std::vector<Edit> removals;
    for (const Node* record : recordsOver(program, owner)) {
        const auto entries = WrittenList::of(program.sources(), {.span = record->span}, dialect());
        for (std::size_t index = 1; entries && index < record->children.size(); ++index) {
            const Node* key = memberAsKeyOf(record->child(index));
            if (!key || key->text != member || !memberAsKeyOf(record->child(index - 1))) continue;
            const Node& value = record->child(index).child(0);
            // A list may be a place of the table itself.
            if (program.textAt(value.span) == program.textAt(record->child(index - 1).child(0).span) &&
                Evaluator(program).evaluate(value).kind != Literal::Kind::Array)
                removals.push_back(entries->removal(index));
        }
    }
    return removals;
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
