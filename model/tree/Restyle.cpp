#include "model/tree/Restyle.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Numbers.h"
#include "model/tree/LiteralWriter.h"
#include "model/tree/ScriptLexer.h"
#include "model/tree/WrittenList.h"

#include <cmath>

namespace welkin {
namespace {

/// Puts underscores between groups of `size` digits, from the right.
std::string grouped(std::string digits, std::size_t size) {
    for (std::size_t at = digits.size(); size > 0 && at > size;) digits.insert(at -= size, 1, '_');
    return digits;
}

std::string numberLike(std::string_view old, double number) {
    const bool isWhole = number >= 0 && number < 0x1p53 && number == std::floor(number);
    const std::size_t underscore = old.rfind('_');
    std::string text = javaScriptText(number);
    if (ascii::sameWord(old.substr(0, 2), "0x") && isWhole) {
        const auto digits = static_cast<int>(old.size() - 2 - std::ranges::count(old, '_'));
        text = QStringLiteral("%1").arg(static_cast<qint64>(number), digits, 16, QChar(u'0')).toStdString();
        if (old.find_first_of("ABCDEF") != std::string_view::npos) text = ascii::uppered(text);
        return std::string(old.substr(0, 2)) +
               (underscore == std::string_view::npos ? text : grouped(text, old.size() - underscore - 1));
    }
    if (underscore != std::string_view::npos && isWhole) return grouped(text, 3);
    if (old.ends_with(".0") && isWhole) return text + ".0";
    return old.starts_with('.') && text.starts_with("0.") ? text.substr(1) : text;
}

/// A member that is written as its key alone needs the key to stay.
Patch replacementOfUse(const Literal& value, const std::string& text) {
    return {value.use, value.use == value.keySpan ? value.key + ": " + text : text};
}

class Restyler {
public:
    Restyler(const Sources& sources, const Dialect& dialect) : m_sources(sources), m_dialect(dialect) {}

    std::string inStyleOf(Span old, const Literal& wanted) const {
        std::string_view text = m_sources.bytes(old);
        if (text.starts_with('-')) text.remove_prefix(1);
        std::string plain = fittedTo(m_sources.bytes(old.file), old.begin, writeLiteral(wanted, m_dialect));
        if (!m_dialect.isCode) return plain;
        if (wanted.kind == Literal::Kind::String && text.find_first_of("\"'`") == 0)
            return typescript::quotedWith(text[0], wanted.text);
        if (wanted.kind != Literal::Kind::Number) return plain;
        if (wanted.isFloat) return plain.find_first_of(".e") == std::string::npos ? plain + ".0" : plain;
        if (typescript::numberOf(text)) return numberLike(text, wanted.number);
        const bool hasGroups = m_dialect.hasDigitGroups && text.find("0_0") != std::string_view::npos;
        return hasGroups && !isColourKey(wanted.key) ? groupedDigits(wanted.number) : plain;
    }

    /// In a product, the smallest number is the count and the others are units.
    std::optional<Patch> rescaled(const Literal& old, double wanted) const {
        using typescript::numberOf;
        const std::string_view text = m_sources.bytes(old.span);
        const typescript::Tokens tokens = typescript::tokenize(text, old.span.file).value_or(typescript::Tokens());
        const typescript::Token* count = nullptr;
        for (const typescript::Token& token : tokens)
            if (token.kind == typescript::Token::Kind::Number &&
                (!count || numberOf(token.text) < numberOf(count->text)))
                count = &token;
        if (!count || tokens.size() < 4 || old.number == 0 || wanted / old.number <= 0) return std::nullopt;
        const double scaled =
            QString::number(numberOf(count->text).value_or(0) * wanted / old.number, 'g', 6).toDouble();
        const std::size_t begin = old.span.begin + static_cast<std::size_t>(count->text.data() - text.data());
        return Patch{{old.span.file, begin, begin + count->text.size()}, numberLike(count->text, scaled)};
    }

    /// Where two lists or objects have one shape, only the parts that differ are written.
    void patchParts(const Literal& old, const Literal& wanted, Edit& edit) const {
        if (saysTheSame(old, wanted)) return;
        if (old.kind != wanted.kind || old.children.empty() ||
            !std::ranges::equal(old.children, wanted.children, {}, &Literal::key, &Literal::key)) {
            edit.push_back({old.span, inStyleOf(old.span, wanted)});
            return;
        }
        for (std::size_t index = 0; index < old.children.size(); ++index)
            patchParts(old.children[index], wanted.children[index], edit);
    }

private:
    const Sources& m_sources;
    const Dialect& m_dialect;
};

} // namespace

std::string groupedDigits(double number) {
    return numberLike("_", number);
}

std::string textInStyleOf(const Sources& sources, Span old, const Literal& wanted, const Dialect& dialect) {
    return Restyler(sources, dialect).inStyleOf(old, wanted);
}

std::vector<Edit> waysToWrite(const Sources& sources, const Literal& old, const Literal& wanted,
                              const Dialect& dialect) {
    const Restyler restyler(sources, dialect);
    std::vector<Edit> ways;
    const bool numbers = old.kind == Literal::Kind::Number && wanted.kind == Literal::Kind::Number;
    if (const auto patch = numbers ? restyler.rescaled(old, wanted.number) : std::nullopt) ways.push_back({*patch});
    if (!old.children.empty()) restyler.patchParts(old, wanted, ways.emplace_back());
    ways.push_back({{old.span, restyler.inStyleOf(old.span, wanted)}});
    return ways;
}

std::vector<Edit> waysToOverride(const Sources& sources, const std::vector<Constant>& constants, const Literal& parent,
                                 const Literal& old, const Literal& wanted, const Dialect& dialect,
                                 const std::string& spreadText) {
    const Restyler restyler(sources, dialect);
    const std::string text = restyler.inStyleOf(old.span, wanted);
    std::vector<Edit> ways;
    // After `const FADE = MINUTE`, the place for a new fade is that line.
    for (const Constant& each : constants)
        if (each.value.size() > 0 && !each.value.holds(old.span) && std::ranges::count(each.uses, old.use) > 0)
            ways.push_back({{each.value, text}});
    if (old.use != old.span) ways.push_back({replacementOfUse(old, text)});

    const bool isNamed = !parent.use.holds(parent.span);
    if (parent.kind == Literal::Kind::Array && isNamed && std::ranges::all_of(parent.children, [](const Literal& each) {
            return !each.reason && each.children.empty();
        })) {
        Literal list = parent;
        list.children.at(&old - parent.children.data()) = wanted.named({});
        ways.push_back({replacementOfUse(
            parent, fittedTo(sources.bytes(parent.use.file), parent.use.begin, writeLiteral(list, dialect)))});
    }
    if (!dialect.hasSpread || parent.kind != Literal::Kind::Object) return ways;
    // A later member wins over one that is spread in.
    const std::string member = dialect.writeKey(old.key) + ": " + (spreadText.empty() ? text : spreadText);
    if (const auto written = WrittenList::of(sources, parent, dialect); written && !written->entryOf(old))
        ways.push_back(written->insertion(written->size(), member));
    // A copy would miss whatever the game does to the object later.
    const bool mayChange =
        std::ranges::any_of(parent.children, [](const Literal& each) { return each.reason || each.doubt; });
    if (isNamed && !mayChange)
        ways.push_back(
            {replacementOfUse(parent, "{ ..." + std::string(sources.bytes(parent.use)) + ", " + member + " }")});
    return ways;
}

} // namespace welkin
