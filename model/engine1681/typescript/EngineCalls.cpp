#include "model/engine1681/typescript/EngineCalls.h"

#include "model/engine1681/objects/EffectOptions.h"

namespace welkin::typescript {
namespace {

/// The options that are arguments of their own, from `optionsAt` on.
std::vector<std::string_view> keysByPosition(ambient::Object::Type type) {
    using enum ambient::Object::Type;
    switch (type) {
    case GradeAt: return {"max"};
    case Heartbeat: return {"steps", "slowMs", "fastMs"};
    case Darkness: return {"color", "alpha"};
    case Lamp: return {"x", "y", "glowSize", "color", "flicker"};
    case CaveLamp: return {"x", "y", "radius", "flicker", "color"};
    default: return {};
    }
}

std::span<const Node* const> argumentsOf(const Node& call) {
    return std::span(call.children).subspan(1);
}

} // namespace

std::optional<Literal> optionsOfCall(Evaluator& evaluator, const Node& call, const ambient::TypeTraits& type) {
    const std::span<const Node* const> arguments = argumentsOf(call);
    const auto spread = std::ranges::find(arguments, Node::Kind::Spread, &Node::kind);
    if (spread != arguments.end()) return evaluator.evaluate(**spread);
    if (arguments.empty()) return std::nullopt;
    const std::size_t first = type.optionsAt.value_or(0);
    const std::vector<std::string_view> keys = keysByPosition(type.type);
    if (arguments.size() < first + (keys.empty() ? 0 : 1)) return std::nullopt;

    // An empty span is where the options would go.
    const Span end = arguments.back()->span.back();
    Literal options{.kind = Literal::Kind::Object, .span = end, .use = end};
    const bool takesObject = keys.empty() || type.type == ambient::Object::Type::Darkness;
    if (takesObject && arguments.size() > first + keys.size())
        options = evaluator.evaluate(*arguments[first + keys.size()]);
    if (keys.empty()) return options;

    if (options.reason)
        options = {.kind = Literal::Kind::Object, .span = options.use, .children = {options.named("...")}};
    options.kind = Literal::Kind::Object;
    options.use = arguments[first]->span.through(end);
    if (!takesObject) options.span = options.use;
    std::erase_if(options.children, [&](const Literal& each) { return std::ranges::count(keys, each.key) > 0; });
    for (std::size_t index = 0; index < keys.size() && first + index < arguments.size(); ++index)
        options.children.insert(options.children.begin() + static_cast<std::ptrdiff_t>(index),
                                evaluator.evaluate(*arguments[first + index]).named(keys[index]));
    return options;
}

bool hasOptionOf(const Literal& options, ambient::Object::Type type) {
    if (type == ambient::Object::Type::GradeAt || type == ambient::Object::Type::Heartbeat) return false;
    if (options.member("looks") || options.member("clock")) return true;
    ambient::AnyEffect effect;
    return std::ranges::any_of(effect.optionsOf(type), [&](const Option& option) {
        const Literal* given = options.member(option.key);
        return given && (given->reason || option.set(*given));
    });
}

std::optional<std::string> prefixOfCall(Evaluator& evaluator, const Node& call, const ambient::TypeTraits& type) {
    const bool paints = type.type == ambient::Object::Type::WeatherArt || type.type == ambient::Object::Type::LifeArt;
    const std::size_t at = type.optionsAt.value_or(0) + 1;
    if (!paints || argumentsOf(call).size() <= at) return std::nullopt;
    const Literal given = evaluator.evaluate(*argumentsOf(call)[at]);
    return given.kind == Literal::Kind::String ? std::optional(given.text) : std::nullopt;
}

} // namespace welkin::typescript
