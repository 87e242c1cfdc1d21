#include "model/engine1681/typescript/WorldCalls.h"

#include "model/engine1681/typescript/Callee.h"
#include "model/engine1681/typescript/ClockFeeds.h"
#include "model/engine1681/typescript/CodeAround.h"
#include "model/engine1681/typescript/EngineCalls.h"
#include "model/engine1681/typescript/Origins.h"

#include <QDir>

namespace welkin::typescript {
namespace {

using Type = ambient::Object::Type;

/// The file's own name and then its folder's, as in `woods/lamps.ts`.
ambient::NamesAround namesOfFile(const Sources& sources, FileId file) {
    const QFileInfo path(sources[file].path);
    return {{path.completeBaseName().toStdString()}, {path.dir().dirName().toStdString()}};
}

Literal emptyAt(Span span) {
    return {.kind = Literal::Kind::Object, .span = span, .use = span};
}

class WorldFinder {
public:
    WorldFinder(Program& program, Evaluator& evaluator, const Module& module, std::vector<FoundObject>& found)
        : m_program(program), m_evaluator(evaluator), m_module(module), m_found(found) {}

    void take(const Node& call) {
        if (call.is(Node::Kind::New)) {
            takeMaking(call);
            return;
        }
        const Node& method = call.child(0).unwrapped();
        if (!method.is(Node::Kind::Member)) return;
        const std::size_t arguments = call.children.size() - 1;
        const bool isSpread = arguments > 0 && call.children.back()->is(Node::Kind::Spread);
        if (method.text == "addLight" && (arguments >= 3 || isSpread)) takeLamp(call, Type::NightShade, Type::Lamp);
        if (method.text == "addLamp" && (arguments >= 3 || isSpread)) takeLamp(call, Type::Darkness, Type::CaveLamp);
        if (method.text == "add" && arguments == 1) takeLamp(call, Type::LightLayer, Type::SoftLight);
        if (method.text == "setAmbient" && arguments == 2) takeFeed(call, Type::LightLayer);
        if (method.text == "setShade" && arguments == 2) takeFeed(call, Type::Darkness);
    }

private:
    /// The sway has no options of its own, and goes by its definition.
    std::optional<Type> effectMadeBy(const Node& call) {
        if (!call.is(Node::Kind::New)) return std::nullopt;
        const Callee callee = calleeOf(m_program, call.child(0));
        if (callee.origin == Callee::Origin::Own) return std::nullopt;
        if (callee.name == "SwayProp") return Type::SwayDef;
        const auto type = std::ranges::find(ambient::objectTypes(), callee.name, &ambient::TypeTraits::name);
        if (type == ambient::objectTypes().end() || !type->optionsAt) return std::nullopt;
        if (callee.origin == Callee::Origin::Engine) return type->type;
        const std::optional<Literal> options = optionsOfCall(m_evaluator, call, *type);
        const bool isEngines = (options && hasOptionOf(*options, type->type)) ||
                               (type->type == Type::ColorGrade && call.children.size() > 2 &&
                                readingOf(m_evaluator, call.child(2)).isKnown);
        return isEngines ? std::optional(type->type) : std::nullopt;
    }

    bool mentions(Type effect) {
        const auto [known, isNew] = m_mentions.try_emplace(effect);
        if (isNew)
            known->second =
                m_program.sources().bytes(m_module.file).find(traits(effect).name) != std::string_view::npos;
        return known->second;
    }

    /// Whether a method is called on that effect. An object that comes from out of sight, as a parameter does, counts
    /// where the file names the effect's class.
    bool isCalledOn(const Node& call, Type effect) {
        const Node& method = call.child(0).unwrapped();
        // Nearly everything has an `add`.
        if (method.text == "add" && !mentions(effect)) return false;
        const std::vector<const Node*> origins = originsOf(m_program, method.child(0));
        if (std::ranges::any_of(origins, [&](const Node* each) { return effectMadeBy(*each) == effect; })) return true;
        const bool isOutOfSight = std::ranges::all_of(
            origins, [](const Node* each) { return each->is(Node::Kind::Argument) || each->is(Node::Kind::Member); });
        if (!isOutOfSight || !mentions(effect)) return false;
        return method.text != "add" || m_evaluator.evaluate(call.child(1)).member("radius") != nullptr;
    }

    const CodeAround& code() {
        if (!m_code) m_code.emplace(m_program.sources().bytes(m_module.file), m_module.file);
        return *m_code;
    }

    ambient::EffectCall describe(const Node& call, Type effect) {
        ambient::NamesAround within = code().namesAround(call.span);
        std::ranges::move(namesOfFile(m_program.sources(), m_module.file), std::back_inserter(within));
        if (!call.is(Node::Kind::New))
            within.insert(within.begin(), {std::string(call.child(0).unwrapped().child(0).unwrapped().text)});
        return {effect, call.span, std::move(within)};
    }

    void addMaking(ambient::EffectCall call) {
        const Span span = call.span.front();
        ambient::Object making{"new " + std::string(traits(call.effect).name), Type::Making, emptyAt(span)};
        making.call = std::make_shared<const ambient::EffectCall>(std::move(call));
        m_found.push_back({std::move(making), [span](Evaluator& /*evaluator*/) { return emptyAt(span); }});
    }

    void takeMaking(const Node& call) {
        const std::optional<Type> effect = effectMadeBy(call);
        if (!effect) return;
        ambient::EffectCall making = describe(call, *effect);
        const CodeAround::Assignment assignment = code().assignmentOf(call.span);
        making.statement = assignment.statement;
        making.receiver = assignment.target;
        if (effect == Type::ColorGrade && call.children.size() > 2) {
            const GradeReading reading = readingOf(m_evaluator, call.child(2));
            making.feed = reading.feed;
            if (!reading.isKnown) making.unknownFeed = call.child(2).span;
        }
        addMaking(std::move(making));
    }

    /// Fixed values are left to the constructor's, since nothing tells when the game sets them.
    void takeFeed(const Node& call, Type effect) {
        if (!isCalledOn(call, effect)) return;
        ambient::EffectCall feeding = describe(call, effect);
        feeding.feed = feedOf(m_evaluator, call.child(1), call.child(2));
        if (feeding.feed && feeding.feed->color && feeding.feed->perAlpha == 0 && feeding.feed->perNight == 0) return;
        if (!feeding.feed) feeding.unknownFeed = call.span;
        addMaking(std::move(feeding));
    }

    /// Whether the module assigns to the `x` of anything that goes by the light's name.
    bool isMoved(const Node& call) const {
        const std::string_view given = call.child(1).is(Node::Kind::Name) ? call.child(1).text : std::string_view();
        return std::ranges::any_of(m_module.writes, [&](const Module::Write& write) {
            const std::string_view owner = write.member->child(0).unwrapped().text;
            return write.member->text == "x" && !owner.empty() && (owner == call.label || owner == given);
        });
    }

    void takeLamp(const Node& call, Type effect, Type type) {
        if (!isCalledOn(call, effect)) return;
        const auto read = [&call, type](Evaluator& evaluator) {
            return optionsOfCall(evaluator, call, traits(type)).value_or(Literal());
        };
        ambient::EffectCall made = describe(call, effect);
        made.text = m_program.sources().bytes(call.span);
        made.statement = code().statementOf(call.span);
        made.receiver = call.child(0).unwrapped().child(0).span;
        made.isMoved = type == Type::SoftLight && isMoved(call);
        const std::string_view usualName = type == Type::SoftLight ? "light" : "lamp";
        ambient::Object lamp{std::string(call.label.empty() ? usualName : call.label), type, read(m_evaluator)};
        lamp.call = std::make_shared<const ambient::EffectCall>(std::move(made));
        m_found.push_back({std::move(lamp), read});
    }

    Program& m_program;
    Evaluator& m_evaluator;
    const Module& m_module;
    std::vector<FoundObject>& m_found;
    std::optional<CodeAround> m_code;
    std::map<Type, bool> m_mentions;
};

} // namespace

void findWorld(Program& program, Evaluator& asWritten, const Module& module, std::vector<FoundObject>& found) {
    for (FoundObject& each : found) {
        if (each.object.type != Type::Grade || each.object.call) continue;
        each.object.call = std::make_shared<const ambient::EffectCall>(ambient::EffectCall{
            .effect = Type::Grade, .within = namesOfFile(program.sources(), each.object.value.span.file)});
    }
    std::vector<const Node*> calls = module.calls;
    std::ranges::stable_sort(calls, {}, [](const Node* each) { return each->span.begin; });
    WorldFinder finder(program, asWritten, module, found);
    for (const Node* call : calls) finder.take(*call);
}

} // namespace welkin::typescript
