#include "model/engine1681/typescript/writing/Rephraser.h"

#include "model/base/text/Lines.h"
#include "model/base/text/Numbers.h"
#include "model/engine1681/typescript/TypeScriptDialect.h"
#include "model/engine1681/typescript/values/BuiltinEffects.h"
#include "model/engine1681/typescript/writing/Enums.h"
#include "model/engine1681/typescript/writing/ImportEdit.h"
#include "model/engine1681/typescript/writing/Layout.h"
#include "model/engine1681/typescript/writing/Operands.h"
#include "model/tree/LiteralWriter.h"
#include "model/tree/Restyle.h"

#include <QDir>

#include <cmath>

namespace welkin::typescript {
namespace {

bool isProduct(const Node& node) {
    return node.is(Node::Kind::Binary) && (node.text == "*" || node.text == "/");
}

bool isReference(const Node& node) {
    return node.is(Node::Kind::Name) || node.is(Node::Kind::Member);
}

/// Each with whether it divides.
void collectFactors(const Node& expression, bool divides, std::vector<std::pair<const Node*, bool>>& factors) {
    const Node& node = expression.unwrapped();
    if (!isProduct(node)) {
        factors.emplace_back(&node, divides);
        return;
    }
    collectFactors(node.child(0), divides, factors);
    collectFactors(node.child(1), divides != (node.text == "/"), factors);
}

bool looksLikeUnit(double number) {
    return number >= 1000 || number == 24 || number == 60 || number == 100 || number == 255 || number == 360 ||
           number == 0.01 || number == 0.001;
}

/// In hundredths, or for an hour in minutes.
bool isRoundCount(double count, bool mayBeHour) {
    const auto isWhole = [](double number) { return std::abs(number - std::round(number)) < 1e-6; };
    return isWhole(count * 100) || (mayBeHour && isWhole(count * 60));
}

/// `20 + 10 / 60`, for an hour that no decimal gives.
std::optional<std::string> hoursAndMinutes(double hours) {
    const double minutes = std::round(hours * 60);
    if (hours != minutes / 60 || hours < 0 || hours > 24 || std::fmod(minutes, 3) == 0) return std::nullopt;
    return javaScriptText(std::floor(hours)) + " + " + javaScriptText(std::fmod(minutes, 60)) + " / 60";
}

/// Without brackets that only its operators needed.
Span placeOfLiteral(const Node& expression, std::string_view written) {
    const bool isBracketed = expression.is(Node::Kind::Wrapper) && expression.text.empty() && written.starts_with('(');
    return isBracketed ? expression.span : expression.unwrapped().span;
}

} // namespace

void appendNew(Edit& edit, const Edit& more) {
    for (const Patch& patch : more)
        if (std::ranges::count(edit, patch) == 0) edit.push_back(patch);
}

const CodeStyle& Rephraser::styleAt(Span place) {
    if (!m_styles.contains(place.file)) m_styles[place.file] = styleOf(program().sources()[place.file]);
    return m_styles[place.file];
}

std::optional<Rewrite> Rephraser::change(const Node& expression, const Literal& wanted, int namesToFollow) {
    Rewrite rewrite;
    if (!rephrase(expression, wanted, {namesToFollow, m_slack}, rewrite)) return std::nullopt;
    return rewrite;
}

std::optional<Phrase> Rephraser::copy(const Node& model, const Literal& wanted, Span place) {
    return copyWith(model, wanted, {.slack = m_slack, .copiedTo = place});
}

std::string Rephraser::plainText(const Literal& value, Span place, std::optional<Span> model) {
    const Sources& sources = program().sources();
    const bool isJson = sources[place.file].path.endsWith(u".json", Qt::CaseInsensitive);
    if (value.kind == Literal::Kind::String) {
        const std::string_view old = model && model->file == place.file ? sources.bytes(*model) : "";
        const bool keepsQuote = !styleAt(place).followsPrettier && !isJson && old.find_first_of("\"'`") == 0;
        return keepsQuote ? quotedWith(old[0], value.text) : styleAt(place).quoted(value.text);
    }
    if (isJson) return writeLiteral(value.named({}), json::dialect());
    const bool hasModel = model && !sources[model->file].path.endsWith(u".json", Qt::CaseInsensitive);
    return hasModel ? textInStyleOf(sources, *model, value, dialect()) : writeLiteral(value, dialect());
}

const Node* Rephraser::definitionOf(const Node& expression) {
    const Node& name = expression.unwrapped();
    if (!isReference(name)) return nullptr;
    if (const Declaration* origin = program().meaningOf(name); origin && origin->value) return origin->value;
    const Literal* known = m_evaluator.constantPart(name);
    const Span span = known ? known->span : m_evaluator.evaluate(name).span;
    return span == name.span ? nullptr : program().expressionAt(span);
}

bool Rephraser::rephrase(const Node& expression, const Literal& wanted, const Goal& goal, Rewrite& rewrite) {
    const Literal old = m_evaluator.evaluate(expression);
    if (old.reason) return false;
    if (comesTo(old, wanted, 0)) return true;
    const Node& node = expression.unwrapped();
    if (Rewrite trial = rewrite; old.kind == wanted.kind && keepShape(node, wanted, goal, trial)) {
        rewrite = std::move(trial);
        return true;
    }
    if (wanted.kind == Literal::Kind::Object || wanted.kind == Literal::Kind::Array) return false;
    const Span place = placeOfLiteral(expression, program().textAt(expression.span));
    const Span home = goal.copiedTo.value_or(place);
    std::string text = plainText(wanted, home, old.span);
    const bool isHour = wanted.kind == Literal::Kind::Number && m_slack > 0 && goal.slack == 0 && !styleAt(home).isJson;
    if (const auto sum = isHour ? hoursAndMinutes(wanted.number) : std::nullopt)
        text = goal.isOperand ? '(' + *sum + ')' : *sum;
    rewrite.edit.push_back({place, text});
    return true;
}

bool Rephraser::keepShape(const Node& node, const Literal& wanted, const Goal& goal, Rewrite& rewrite) {
    if (const Node* frozen = frozenBy(node)) return rephrase(*frozen, wanted, goal, rewrite);
    if (const Node* branch = chosenBranchOf(node)) return !goal.copiedTo && rephrase(*branch, wanted, goal, rewrite);
    if (isReference(node)) return rephraseName(node, wanted, goal, rewrite);
    if (node.is(Node::Kind::Array) || node.is(Node::Kind::Object)) return rephraseParts(node, wanted, goal, rewrite);
    if (node.is(Node::Kind::Call)) return rephraseCall(node, wanted, goal, rewrite);
    if (!node.is(Node::Kind::Binary) || wanted.kind != Literal::Kind::Number) return false;
    if (node.text == "+" || node.text == "-") return rephraseSum(node, wanted.number, goal, rewrite);
    const Node* count = isProduct(node) ? countOf(node) : nullptr;
    return count && rephraseOperand(node, node.child(0).span.holds(count->span) ? 0 : 1, wanted.number, goal, rewrite);
}

bool Rephraser::rephraseParts(const Node& list, const Literal& wanted, const Goal& goal, Rewrite& rewrite) {
    if (list.children.size() != wanted.children.size()) return false;
    for (std::size_t index = 0; index < list.children.size(); ++index) {
        const Node& part = list.child(index);
        const bool isProperty = part.is(Node::Kind::Property);
        const Literal* value = isProperty ? wanted.member(part.key().value_or("")) : &wanted.children[index];
        if (!value || part.is(Node::Kind::Spread)) return false;
        const Node& written = isProperty ? part.child(0) : part;
        if (!rephrase(written, *value, {goal.namesToFollow, goal.slack, goal.copiedTo}, rewrite)) return false;
        // A member that is written as its key alone needs the key to stay.
        for (Patch& patch : rewrite.edit)
            if (isProperty && patch.span == part.span) patch.bytes.insert(0, value->key + ": ");
    }
    return true;
}

bool Rephraser::rephraseName(const Node& name, const Literal& wanted, const Goal& goal, Rewrite& rewrite) {
    const std::optional<Phrase> member = memberLike(m_evaluator, name, wanted);
    const Node* definition = definitionOf(name);
    // Nobody means to make `Kind.Snow` stand for fog, but they may mean to change `Palette.dusk`.
    if (definition && goal.namesToFollow > 0 && (!member || wanted.kind != Literal::Kind::String))
        return rephrase(*definition, wanted, {goal.namesToFollow - 1, goal.slack}, rewrite);
    if (member) {
        Patch patch{{name.span.file, name.span.end - name.text.size(), name.span.end}, member->text};
        if (const Node& taken = behindPattern(program(), name); &taken != &name) {
            const Node& owner = taken.child(0).unwrapped();
            // The object of a pattern within a pattern is written nowhere.
            const bool isNamed =
                isReference(owner) && (owner.children.empty() || owner.span.holds(owner.child(0).span));
            if (!isNamed || !reachNames(owner, {}, goal.copiedTo.value_or(name.span), rewrite.groundwork)) return false;
            patch = {name.span, std::string(program().textAt(owner.span)) + '.' + member->text};
        }
        rewrite.edit.push_back(std::move(patch));
        appendNew(rewrite.groundwork, member->groundwork);
        return true;
    }
    // In place of `DAY`, which is `40 * MINUTE`, comes `30 * MINUTE`.
    const bool hasShape =
        definition && wanted.children.empty() &&
        (definition->unwrapped().is(Node::Kind::Call) || (isProduct(definition->unwrapped()) && !goal.isOperand));
    const Goal borrowed{.slack = goal.slack, .copiedTo = goal.copiedTo.value_or(name.span)};
    const auto phrase = hasShape ? copyWith(definition->unwrapped(), wanted, borrowed) : std::nullopt;
    if (!phrase) return false;
    rewrite.edit.push_back({name.span, phrase->text});
    appendNew(rewrite.groundwork, phrase->groundwork);
    return true;
}

bool Rephraser::rephraseCall(const Node& call, const Literal& wanted, const Goal& goal, Rewrite& rewrite) {
    if (call.children.size() < 2) return false;
    const auto arguments = OperandSolver(m_evaluator, call, goal.slack).argumentsFor(wanted);
    if (!arguments) return false;
    for (std::size_t index = 0; index < arguments->size(); ++index) {
        const Literal& value = (*arguments)[index];
        if (index + 1 >= call.children.size())
            rewrite.edit.push_back({call.children.back()->span.back(), ", " + javaScriptText(value.number)});
        else if (!value.reason &&
                 !rephrase(call.child(index + 1), value, {goal.namesToFollow, 0, goal.copiedTo}, rewrite))
            return false;
    }
    return true;
}

bool Rephraser::rephraseSum(const Node& sum, double wanted, const Goal& goal, Rewrite& rewrite) {
    const auto writtenCountOf = [this](const Node& term) {
        const Node* count = isProduct(term.unwrapped()) ? countOf(term.unwrapped()) : &term.unwrapped();
        return count && count->is(Node::Kind::Number) ? count : nullptr;
    };
    const Node* first = writtenCountOf(sum.child(0));
    const Node* second = writtenCountOf(sum.child(1));
    // In `19 * 60 + 30`, the second term is what is left over.
    if (first && second && sum.text == "+") {
        const double unit = m_evaluator.evaluate(sum.child(0)).number / m_evaluator.evaluate(*first).number;
        const double whole = std::floor(wanted / unit) * unit;
        const Goal term{0, goal.slack + 1e-12, goal.copiedTo, true};
        if (m_evaluator.evaluate(sum.child(1)).number < unit && wanted >= 0)
            return rephrase(sum.child(0), Literal::ofNumber(whole), term, rewrite) &&
                   rephrase(sum.child(1), Literal::ofNumber(wanted - whole), term, rewrite);
    }
    // A new value owes nothing to the constant that its neighbour is counted from.
    return !goal.copiedTo && (first || second) && rephraseOperand(sum, second ? 1 : 0, wanted, goal, rewrite);
}

bool Rephraser::rephraseOperand(const Node& node, std::size_t operand, double wanted, const Goal& goal,
                                Rewrite& rewrite) {
    const std::optional<double> number = OperandSolver(m_evaluator, node, goal.slack).operandFor(operand, wanted);
    if (!number || (operand == 1 && *number < 0)) return false;
    if (node.text == "/" && !isRoundCount(*number, m_slack > 0)) return false;
    return rephrase(node.child(operand), Literal::ofNumber(*number), {goal.namesToFollow, 0, goal.copiedTo, true},
                    rewrite);
}

/// In a product, one factor is the count and the others are units. Null for a mere fraction, as `2 / 3`.
const Node* Rephraser::countOf(const Node& product) {
    std::vector<std::pair<const Node*, bool>> factors;
    collectFactors(product, false, factors);
    for (const auto& [factor, isDivisor] : factors)
        if (isDivisor && !looksLikeUnit(m_evaluator.evaluate(*factor).number)) return nullptr;
    const auto rankOf = [this](const std::pair<const Node*, bool>& factor) {
        const double size = std::abs(m_evaluator.evaluate(*factor.first).number);
        const bool isPlainCount = factor.first->is(Node::Kind::Number) && !factor.second && !looksLikeUnit(size);
        return std::tuple(!isPlainCount, size < 1 && looksLikeUnit(size), size, factor.second);
    };
    const auto [count, divides] = *std::ranges::min_element(factors, {}, rankOf);
    return divides ? nullptr : count;
}

/// Of `a ? b : c` and `a ?? b`. Null for any other expression.
const Node* Rephraser::chosenBranchOf(const Node& node) {
    const bool isChoice = node.is(Node::Kind::Conditional);
    if (!isChoice && !(node.is(Node::Kind::Binary) && (node.text == "??" || node.text == "||"))) return nullptr;
    const Literal first = m_evaluator.evaluate(node.child(0));
    const bool isTrue = first.number != 0 || !first.text.empty() || first.kind == Literal::Kind::Object ||
                        first.kind == Literal::Kind::Array;
    if (isChoice) return node.children[isTrue ? 1 : 2];
    return node.children[(node.text == "??" ? first.kind != Literal::Kind::Null : isTrue) ? 0 : 1];
}

std::optional<Phrase> Rephraser::copyWith(const Node& model, const Literal& wanted, const Goal& goal) {
    const Sources& sources = program().sources();
    const Span place = *goal.copiedTo;
    Rewrite rewrite;
    if (styleAt(place).isJson || !rephrase(model, wanted, goal, rewrite)) return std::nullopt;
    if (!reachNames(model, rewrite.edit, place, rewrite.groundwork)) return std::nullopt;
    const std::string_view file = sources.bytes(model.span.file);
    QByteArray text = QByteArray::fromStdString(patchedText(file, model.span, rewrite.edit));
    const std::string gap =
        std::string(lines::breakAt(file, model.span.begin)).append(lines::indentAt(file, model.span.begin));
    return Phrase{text.replace(QByteArrayView(gap), "\n").toStdString(), std::move(rewrite.groundwork)};
}

/// Whether the names in `node` that are not replaced can mean the same at `place`.
bool Rephraser::reachNames(const Node& node, const Edit& replaced, Span place, Edit& groundwork) {
    if (std::ranges::any_of(replaced, [&](const Patch& each) { return each.span.holds(node.span); })) return true;
    if (node.is(Node::Kind::This)) return node.span.file == place.file;
    if (node.is(Node::Kind::Function)) return false;
    if (node.is(Node::Kind::Name)) return !node.declaration || reachName(*node.declaration, node, place, groundwork);
    return std::ranges::all_of(node.children,
                               [&](const Node* each) { return reachNames(*each, replaced, place, groundwork); });
}

bool Rephraser::reachName(const Declaration& name, const Node& mention, Span place, Edit& groundwork) {
    using Kind = Declaration::Kind;
    if (name.nameSpan.file == place.file)
        return name.kind == Kind::Import || name.kind == Kind::Function || name.nameSpan.begin < place.begin ||
               mention.span.begin < name.nameSpan.begin;
    const Sources& sources = program().sources();
    const Declaration& origin = program().originOf(name);
    const FileId home = origin.nameSpan.file;
    if (home == place.file) return origin.name == name.name && origin.nameSpan.begin < place.begin;
    std::string from;
    for (const Declaration& each : program().modules().at(place.file)->declarations) {
        if (each.name == name.name) return &program().originOf(each) == &origin;
        if (each.kind == Kind::Import && program().fileAt(place.file, each.importedFrom) == home)
            from = each.importedFrom;
    }
    const Module& module = *program().modules().at(home);
    const auto exported = module.exports.find(name.name);
    if (exported == module.exports.end() || exported->second != &origin) return false;
    if (from.empty()) {
        // A module that imports nothing cannot close a circle.
        if (!std::ranges::all_of(module.imports, &Module::Import::isOfTypes)) return false;
        const QString path = QFileInfo(sources[place.file].path)
                                 .dir()
                                 .relativeFilePath(QFileInfo(sources[home].path).absoluteFilePath());
        const bool namesSuffix =
            std::ranges::any_of(program().modules().at(place.file)->imports,
                                [](const Module::Import& each) { return each.path.ends_with(".js"); });
        from = (path.startsWith(u"../") ? "" : "./") + path.section(u'.', 0, -2).toStdString() +
               (namesSuffix ? ".js" : "");
    }
    appendNew(groundwork, additionOfImport(sources, place.file, {std::string(name.name), from}, styleAt(place)));
    return true;
}

} // namespace welkin::typescript
