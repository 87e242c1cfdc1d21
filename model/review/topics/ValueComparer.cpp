#include "model/review/topics/ValueComparer.h"

#include "model/base/diagnostics/Messages.h"
#include "model/base/text/Colours.h"
#include "model/base/text/Numbers.h"
#include "model/review/topics/Pairing.h"
#include "model/tree/Dialect.h"

#include <ranges>
#include <set>

namespace welkin::review {
namespace {

/// What the members of a spread that is not known go by.
constexpr std::string_view spreadKey = "...";

const Literal* givenValue(const Literal* value) {
    return value && value->kind != Literal::Kind::Null ? value : nullptr;
}

std::string keyBelow(const std::string& key, const std::string& step) {
    return key.empty() ? step : key + '.' + step;
}

/// Those that count: of namesakes, the last.
std::vector<const Literal*> membersOf(const Literal* object) {
    std::vector<const Literal*> members;
    if (!object) return members;
    std::set<std::string_view> seen;
    for (const Literal& each : object->children | std::views::reverse)
        if ((seen.insert(each.key).second || each.key == spreadKey) && givenValue(&each)) members.push_back(&each);
    std::ranges::reverse(members);
    return members;
}

bool haveSameKey(const Literal* one, const Literal* other) {
    return one->key == other->key;
}

bool isSamePlainValue(const Literal& one, const Literal& other) {
    if (std::isnan(one.number) && std::isnan(other.number)) return true;
    const bool areHexColours = one.text.starts_with('#') && other.text.starts_with('#');
    const auto colour = areHexColours ? parseCssColour(one.text) : std::nullopt;
    return saysTheSame(one, other) || (colour && colour == parseCssColour(other.text));
}

/// The code without its comments and layout.
std::vector<std::string> wordsOfCode(const Document& document, Span span) {
    using Token = typescript::Token;
    const std::string_view code = document.sources().bytes(span);
    const Dialect* dialect = document.dialectOf(span.file);
    const auto tokens = dialect ? dialect->tokenize(code, span.file) : Result<typescript::Tokens>();
    if (!dialect || !tokens) return {std::string(code)};
    std::vector<std::string> words;
    for (const Token& each : *tokens) {
        if (each.closes() && !words.empty() && words.back() == ",") words.pop_back();
        const auto number = each.kind == Token::Kind::Number ? typescript::numberOf(each.text) : std::nullopt;
        if (number)
            words.push_back(javaScriptText(*number));
        else if (each.kind == Token::Kind::String)
            words.push_back('"' + typescript::stringOf(each.text));
        else if (!each.is(";"))
            words.emplace_back(each.text);
    }
    return words;
}

} // namespace

void ValueComparer::compare(const Literal* before, const Literal* after, const std::string& key) {
    before = givenValue(before);
    after = givenValue(after);
    const auto isObject = [](const Literal* each) {
        return !each || each->kind == Literal::Kind::Object || (each->isList() && each->children.empty());
    };
    const auto isList = [](const Literal* each) { return !each || each->isList(); };
    const auto hasParts = [](const Literal* each) {
        return each && std::ranges::any_of(each->children, [](const Literal& child) {
                   return child.kind == Literal::Kind::Object || holdsUnknown(child);
               });
    };
    const Literal none = Literal::array();
    if ((before && before->reason) || (after && after->reason))
        compareUnknown(before, after, key);
    else if (isObject(before) && isObject(after))
        compareMembers(before, after, key);
    else if (isList(before) && isList(after) && (hasParts(before) || hasParts(after)))
        compareElements(before ? *before : none, after ? *after : none, key);
    else if (!before || !after || !isSamePlainValue(*before, *after))
        m_list.changed(m_subject.at(after), changeOf(before, after, key));
}

void ValueComparer::compareMembers(const Literal* before, const Literal* after, const std::string& key) {
    const std::vector old = membersOf(before);
    const std::vector now = membersOf(after);
    for (const auto& [one, other] : Pairing(old, now).by(haveSameKey).pairs())
        compare(one ? *one : nullptr, other ? *other : nullptr, keyBelow(key, (*(other ? other : one))->key));
}

void ValueComparer::compareElements(const Literal& before, const Literal& after, const std::string& key) {
    Pairing pairing(before.children, after.children);
    if (before.children.size() != after.children.size()) pairing.by(std::bind_front(&ValueComparer::areAlike, this));
    for (const auto& [one, other] : pairing.by([](const Literal&, const Literal&) { return true; }).pairs()) {
        const std::string step =
            keyBelow(key, std::to_string(other ? other - after.children.data() : one - before.children.data()));
        if (one && other)
            compare(one, other, step);
        else
            m_list.changed(m_subject.at(other), changeOf(one, other, step));
    }
}

void ValueComparer::compareUnknown(const Literal* before, const Literal* after, const std::string& key) {
    const ValueChange change = changeOf(before, after, key);
    if (!before || !after || !isSameUnknown(*before, *after)) {
        const QString text =
            change.texts.before == change.texts.after
                ? tr("%1 may differ: something that goes into %2 has changed").arg(change.what, change.texts.after)
                : tr("%1 may differ: %2").arg(change.what, arrowText(change.texts));
        m_list.add(Change::Kind::MayDiffer, m_subject.at(after), change.key, text.trimmed(), change.texts);
        return;
    }
    const Option* option = optionAt(m_options, key);
    const bool isWhole = key.empty() || key.ends_with(spreadKey);
    const auto holdsIt = [&](const Option& each) {
        return key.starts_with(each.key + '.') || each.key.starts_with(key + '.');
    };
    const auto around = std::ranges::find_if(m_options, holdsIt);
    if (!option && around != m_options.end()) option = &*around;
    if (!m_options.empty() && !isWhole && (!option || option->leaf == Option::Leaf::Text)) return;
    const QString text =
        tr("%1 is not known, but is written alike on both sides: %2").arg(change.what, change.texts.after);
    m_list.add(Change::Kind::NotCompared, m_subject.at(after), change.key, text.trimmed(), change.texts);
}

bool ValueComparer::isSameUnknown(const Literal& before, const Literal& after) const {
    const auto isSameCode = [&](Span one, Span other) {
        return wordsOfCode(m_list.before(), one) == wordsOfCode(m_list.after(), other);
    };
    if (!before.reason || !after.reason || before.inputs != after.inputs || before.reason->code != after.reason->code)
        return false;
    if (!isSameCode(before.use, after.use) || !isSameCode(before.span, after.span)) return false;
    // What only the running game knows is often made from half of its code.
    if (severityOf(before.reason->code) == Severity::Note) return true;
    return std::ranges::equal(m_list.before().codeBehind(before.use), m_list.after().codeBehind(after.use), isSameCode);
}

bool ValueComparer::areAlike(const Literal& before, const Literal& after) const {
    if (before.reason || after.reason) return isSameUnknown(before, after);
    if (before.isList() && after.isList())
        return std::ranges::equal(before.children, after.children, std::bind_front(&ValueComparer::areAlike, this));
    if (before.kind != Literal::Kind::Object || after.kind != Literal::Kind::Object)
        return isSamePlainValue(before, after);
    const std::vector old = membersOf(&before);
    const std::vector now = membersOf(&after);
    return old.size() == now.size() &&
           std::ranges::all_of(Pairing(old, now).by(haveSameKey).pairs(), [&](const auto& pair) {
               return pair.before && pair.after && areAlike(**pair.before, **pair.after);
           });
}

ValueChange ValueComparer::changeOf(const Literal* before, const Literal* after, const std::string& key) const {
    const Option* option = optionAt(m_options, key);
    return {fromUtf8(key),
            option ? withinSentence(option->label) : excerptOf(key),
            {textOf(before, m_list.before(), key), textOf(after, m_list.after(), key)}};
}

QString ValueComparer::textOf(const Literal* value, const Document& document, const std::string& key) const {
    constexpr qsizetype longest = 160;
    if (!value) return notSetText();
    const Option* option = optionAt(m_options, key);
    const bool isColour = isColourKey(value->key) && (!option || option->leaf == Option::Leaf::Colour);
    switch (value->kind) {
    case Literal::Kind::Null: return notSetText();
    case Literal::Kind::Boolean: return switchText(value->number != 0);
    case Literal::Kind::String: return u'“' + excerptOf(value->text) + u'”';
    case Literal::Kind::Unfixed:
        return excerptOf(document.sources().bytes(value->use != Span() ? value->use : value->span));
    case Literal::Kind::Number:
        if (isColour && value->number >= 0 && value->number <= 0xFFFFFF && value->number == std::floor(value->number))
            return fromUtf8(colourText(static_cast<std::int32_t>(value->number)));
        return fromUtf8(javaScriptText(value->number)) + (option ? option->numbers.unit : QString());
    default: break;
    }
    QString text;
    for (const Literal& each : value->children) {
        if (text.size() > longest) return text + u'…';
        if (!text.isEmpty()) text += ", ";
        const bool isMember = value->kind == Literal::Kind::Object;
        const QString part = textOf(&each, document, isMember ? keyBelow(key, each.key) : key);
        text += isMember ? excerptOf(each.key) + u' ' + part : part;
    }
    return value->kind == Literal::Kind::Array ? u'[' + text + u']' : text;
}

bool holdsUnknown(const Literal& value) {
    return value.reason || std::ranges::any_of(value.children, holdsUnknown);
}

Literal without(Literal object, const std::function<bool(const std::string& key)>& isLeftOut) {
    std::erase_if(object.children, [&](const Literal& each) { return isLeftOut(each.key); });
    return object;
}

} // namespace welkin::review
