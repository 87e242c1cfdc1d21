#include "model/engine1681/objects/LampEdit.h"

#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Lines.h"
#include "model/document/OptionEdit.h"
#include "model/document/TreeEdit.h"
#include "model/engine1681/objects/EffectOptions.h"
#include "model/engine1681/objects/GameLamps.h"
#include "model/engine1681/objects/VillageEdit.h"
#include "model/tree/LiteralWriter.h"
#include "model/tree/WrittenList.h"

namespace welkin::ambient {
namespace {

using Type = Object::Type;

Type lampTypeOf(Type effect) {
    if (effect == Type::LightLayer) return Type::SoftLight;
    return effect == Type::Darkness ? Type::CaveLamp : Type::Lamp;
}

std::ptrdiff_t countOfCalls(const Document& document) {
    return std::ranges::count_if(objectsOf(document.contents()), &Object::isCall);
}

/// It is taken back unless the text is readable, and `isRight` of it.
Outcome patchCode(Document& document, const Patch& patch, const std::function<bool()>& isRight) {
    return TreeEdit(document)
        .patch({patch})
        .then([&]() -> Outcome {
            if (isRight()) return {};
            return refuse(EditCode::EditMissed, {excerptOf(traits(Type::Lamp).name)});
        })
        .commit();
}

/// Whether only blanks or a comment follow on the line.
bool endsItsLine(std::string_view text, std::size_t offset) {
    const std::size_t next = lines::skipBlanks(text, offset);
    return next == lines::end(text, offset) || text.substr(next).starts_with("//");
}

/// It takes the anchor's colour as that is written, so that `Palette.lamp` stays `Palette.lamp`.
std::string callFor(const Document& document, const Object& anchor, const Lamp& lamp) {
    const EffectCall& call = *anchor.call;
    const Type type = lampTypeOf(call.effect);
    const Dialect& dialect = *document.dialectOf(call.span.file);
    const auto number = [&](double value) { return writeLiteral(Literal::ofNumber(value), dialect); };
    const std::string size = number(type == Type::Lamp ? lamp.glowSize : holeRadiusOf(lamp));
    std::vector<std::string> arguments{number(lamp.x), number(lamp.y), size};
    if (type == Type::SoftLight)
        arguments = {"{ x: " + arguments[0] + ", y: " + arguments[1] + ", radius: " + size + " }"};
    if (const Literal* colour = anchor.value.member("color", Literal::Kind::Number); colour && type == Type::Lamp)
        arguments.emplace_back(document.sources().bytes(colour->use));
    return std::string(document.sources().bytes(call.receiver))
        .append(".")
        .append(traits(type).name)
        .append("(" + ascii::join(arguments, ", ") + ")");
}

Patch statementAfter(const Sources& sources, Span statement, const std::string& call) {
    const std::string_view text = sources.bytes(statement.file);
    const bool hasSemicolon = sources.bytes(statement).ends_with(';');
    if (!endsItsLine(text, statement.end)) return {statement.back(), hasSemicolon ? " " + call + ";" : "; " + call};
    const std::size_t end = lines::end(text, statement.end);
    return {{statement.file, end, end}, fittedTo(text, statement.begin, "\n" + call + (hasSemicolon ? ";" : ""))};
}

/// With its line, if nothing else but a comment stands there.
Patch statementRemoval(const Sources& sources, Span statement) {
    const std::string_view text = sources.bytes(statement.file);
    if (!lines::isFirstOnLine(text, statement.begin))
        return {{statement.file, text.find_last_not_of(" \t", statement.begin - 1) + 1, statement.end}};
    if (!endsItsLine(text, statement.end))
        return {{statement.file, statement.begin, lines::skipBlanks(text, statement.end)}};
    const std::size_t end = lines::end(text, statement.end);
    return {{statement.file, lines::start(text, statement.begin),
             std::min(text.size(), end + lines::breakAt(text, end).size())}};
}

/// Adds the argument for the option at `position`, and defaults for those before it that are left out.
Patch argumentsAdded(const Document& document, const Literal& lamp, const Options& options, std::size_t position,
                     const Literal& value) {
    const Span last = lamp.children.back().use;
    const std::string_view text = document.sources().bytes(last.file);
    const std::string gap = lines::isFirstOnLine(text, last.begin) ? fittedTo(text, last.begin, ",\n") : ", ";
    std::string added;
    for (std::size_t index = lamp.children.size(); index <= position; ++index) {
        const Literal given = index == position ? value : options[index].get();
        added += gap + writeLiteral(given.named(options[index].key), *document.dialectOf(last.file));
    }
    return {last.back(), added};
}

Outcome setArgument(Document& document, const Object& lamp, std::string_view key, const Literal& value) {
    PlacedLamp usual{lamp.type == Type::Lamp ? decltype(PlacedLamp::lamp)(Lamp()) : Light()};
    const Options options = usual.options();
    const auto position = static_cast<std::size_t>(std::ranges::find(options, key, &Option::key) - options.begin());
    const std::vector<Literal>& given = lamp.value.children;
    const bool resets = value.kind == Literal::Kind::Null;
    if (position == options.size() || given.empty() || (resets && options[position].isRequired))
        return refuse(EditCode::UnknownKey, {excerptOf(key)});
    const TreePath path = lamp.path() / key;
    if (position >= given.size()) {
        if (resets) return {};
        return patchCode(document, argumentsAdded(document, lamp.value, options, position, value),
                         [&] { return document.valueAt(path) != nullptr; });
    }
    if (!resets) return TreeEdit(document).set(path, value).commit();
    const Patch patch = position + 1 < given.size()
                            ? Patch{given[position].use, "undefined"}
                            : Patch{given[position - 1].use.back().through(given[position].use)};
    return patchCode(document, patch, [&] { return document.valueAt(path.parent()) != nullptr; });
}

} // namespace

const Object* lampAnchorOf(const PlaceObjects& here) {
    Type effect = here.has(Type::NightShade) ? Type::NightShade : Type::LightLayer;
    if (here.isUnderground()) effect = Type::Darkness;
    const auto isFixed = [](const Literal& value) {
        return !value.reason && std::ranges::count(value.children, Literal::Kind::Unfixed, &Literal::kind) == 0;
    };
    for (const std::span<const Object> some : {std::span(here.objects).first(here.own), std::span(here.objects)}) {
        for (const Type type : {lampTypeOf(effect), Type::Making}) {
            const auto last = std::find_if(some.rbegin(), some.rend(), [&](const Object& each) {
                return each.type == type && each.call->effect == effect && each.call->statement.size() > 0 &&
                       each.call->receiver.size() > 0 && isFixed(each.value);
            });
            if (last != some.rend()) return &*last;
        }
    }
    return nullptr;
}

Outcome addLamp(Document& document, const PlaceObjects& here, const std::string& place, Lamp lamp) {
    const Object* known = lampAnchorOf(here);
    // The document's own has today's spans.
    const Object* anchor = known ? objectAt(objectsOf(document.contents()), known->path()) : nullptr;
    if (!anchor || !anchor->call)
        return TreeEdit(document)
            .insert(lampPath(0, place).parent(), SIZE_MAX, writtenOptions(optionsOf(lamp)))
            .commit();
    const std::ptrdiff_t before = countOfCalls(document);
    return patchCode(document,
                     statementAfter(document.sources(), anchor->call->statement, callFor(document, *anchor, lamp)),
                     [&] { return countOfCalls(document) == before + 1; });
}

Outcome removeLamp(Document& document, const TreePath& lamp) {
    const Object* object = objectAt(objectsOf(document.contents()), lamp);
    if (!object || !object->call) return TreeEdit(document).remove(lamp).commit();
    if (object->call->statement.size() == 0) return refuse(AmbientCode::LampInExpression, {}, object->call->span);
    const std::ptrdiff_t before = countOfCalls(document);
    return patchCode(document, statementRemoval(document.sources(), object->call->statement),
                     [&] { return countOfCalls(document) == before - 1; });
}

Outcome moveLamp(Document& document, const TreePath& lamp, Point to) {
    return TreeEdit(document)
        .set(lamp / "x", Literal::ofNumber(to.x))
        .set(lamp / "y", Literal::ofNumber(to.y))
        .commit();
}

Outcome setLampOption(Document& document, const TreePath& lamp, std::string_view key, const Literal& value) {
    const Object* object = objectAt(objectsOf(document.contents()), lamp);
    if (object && object->type != Type::SoftLight) return setArgument(document, *object, key, value);
    if (value.kind == Literal::Kind::Null) return resetOption(document, lamp, key);
    return setOption(document, locatorOf(lamp), key, value);
}

} // namespace welkin::ambient
