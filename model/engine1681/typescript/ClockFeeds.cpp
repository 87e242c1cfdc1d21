#include "model/engine1681/typescript/ClockFeeds.h"

#include "model/engine1681/typescript/Callee.h"
#include "model/engine1681/typescript/Origins.h"

namespace welkin::typescript {
namespace {

using ambient::ClockFeed;

bool isNothing(const Node& node) {
    return node.isGlobal("null") || node.isGlobal("undefined");
}

/// A method goes by its name, so its namesakes are among the origins. One reading of a clock is enough.
bool isDayState(Program& program, const Node& expression) {
    return std::ranges::any_of(originsOf(program, expression), [](const Node* each) { return readsClock(*each); });
}

/// Behind a few names, as after `const { alpha } = clock.at(now)`.
const Node& behindNames(const Node& expression) {
    const Node* node = &expression.unwrapped();
    for (int steps = 0; steps < 4 && node->declaration && node->declaration->sources.size() == 1; ++steps)
        node = &node->declaration->sources[0]->unwrapped();
    return *node;
}

bool isOfDay(Program& program, const Node& node, std::string_view key) {
    return node.is(Node::Kind::Member) && node.text == key && isDayState(program, node.child(0));
}

struct FedColour {
    std::optional<Rgb> fixed; ///< Nothing means the clock's.
};

std::optional<FedColour> colourOf(Evaluator& evaluator, const Node& expression) {
    if (isOfDay(evaluator.program(), behindNames(expression), "color")) return FedColour();
    const Literal fixed = evaluator.evaluate(expression);
    if (fixed.kind != Literal::Kind::Number) return std::nullopt;
    return FedColour{static_cast<Rgb>(toUint32(fixed.number) & 0xFFFFFF)};
}

ClockFeed timesFactor(ClockFeed feed, double factor) {
    return {{}, feed.constant * factor, feed.perAlpha * factor, feed.perNight * factor};
}

std::optional<ClockFeed> combined(std::string_view sign, const ClockFeed& left, const ClockFeed& right) {
    const auto isConstant = [](const ClockFeed& each) { return each.perAlpha == 0 && each.perNight == 0; };
    if (sign == "-") return combined("+", left, timesFactor(right, -1));
    if (sign == "+")
        return ClockFeed{
            {}, left.constant + right.constant, left.perAlpha + right.perAlpha, left.perNight + right.perNight};
    if (sign == "*" && isConstant(left)) return timesFactor(right, left.constant);
    if (sign == "*" && isConstant(right)) return timesFactor(left, right.constant);
    if (sign == "/" && isConstant(right) && right.constant != 0) return timesFactor(left, 1 / right.constant);
    return std::nullopt;
}

std::optional<ClockFeed> strengthOf(Evaluator& evaluator, const Node& expression, int depth = 0) {
    constexpr int deepest = 6;
    const Node& node = behindNames(expression);
    if (isOfDay(evaluator.program(), node, "alpha")) return ClockFeed{.perAlpha = 1};
    if (isOfDay(evaluator.program(), node, "night")) return ClockFeed{.perNight = 1};
    const Literal fixed = evaluator.evaluate(expression);
    if (fixed.kind == Literal::Kind::Number && std::isfinite(fixed.number)) return ClockFeed{.constant = fixed.number};
    if (!node.is(Node::Kind::Binary) || depth == deepest) return std::nullopt;
    const std::optional<ClockFeed> left = strengthOf(evaluator, node.child(0), depth + 1);
    const std::optional<ClockFeed> right = strengthOf(evaluator, node.child(1), depth + 1);
    return left && right ? combined(node.text, *left, *right) : std::nullopt;
}

/// As in `{ color: day.color, alpha: day.alpha }` and `{ ...day, alpha: 0.2 }`.
std::optional<ClockFeed> feedOfObject(Evaluator& evaluator, const Node& object) {
    std::optional<ClockFeed> strength;
    std::optional<FedColour> colour;
    for (const Node* part : object.children) {
        if (part->is(Node::Kind::Spread)) {
            if (!isDayState(evaluator.program(), part->child(0))) return std::nullopt;
            strength = ClockFeed{.perAlpha = 1};
            colour.emplace();
        } else if (part->text == "alpha") {
            strength = strengthOf(evaluator, part->child(0));
        } else if (part->text == "color") {
            colour = colourOf(evaluator, part->child(0));
        }
    }
    if (!strength || !colour) return std::nullopt;
    strength->color = colour->fixed;
    return strength;
}

} // namespace

std::optional<ClockFeed> feedOf(Evaluator& evaluator, const Node& colour, const Node& strength) {
    const std::optional<FedColour> fed = colourOf(evaluator, colour);
    std::optional<ClockFeed> feed = fed ? strengthOf(evaluator, strength) : std::nullopt;
    if (feed) feed->color = fed->fixed;
    return feed;
}

GradeReading readingOf(Evaluator& evaluator, const Node& function) {
    std::vector<const Node*> results = resultsOf(evaluator.program(), function);
    const bool isFunction = !results.empty();
    std::erase_if(results, [](const Node* each) { return isNothing(*each); });
    if (results.empty()) return {isFunction, isFunction ? std::optional(ClockFeed()) : std::nullopt};
    for (const Node* each : results) {
        if (readsClock(*each)) return {true, ClockFeed{.perAlpha = 1}};
        if (each->is(Node::Kind::Call) && calleeOf(evaluator.program(), each->child(0)).name == "gradeAt")
            return {true};
    }
    const std::optional<ClockFeed> feed =
        results.size() == 1 && results[0]->is(Node::Kind::Object) ? feedOfObject(evaluator, *results[0]) : std::nullopt;
    return {feed.has_value(), feed};
}

} // namespace welkin::typescript
