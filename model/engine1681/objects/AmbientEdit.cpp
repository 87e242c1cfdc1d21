#include "model/engine1681/objects/AmbientEdit.h"

#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/document/TreeEdit.h"
#include "model/engine1681/objects/EffectOptions.h"
#include "model/tree/LiteralPath.h"
#include "model/tree/TypedLiteral.h"

#include <cmath>

namespace welkin::ambient {
namespace {

using Kind = Literal::Kind;

/// A value of the shape that a missing member would have. Nothing if the engine knows no such member.
std::optional<Literal> shapeOfMissing(const Document& document, std::string_view path) {
    const std::string_view key = path.substr(path.rfind('.') + 1);
    const Literal* parent = document.valueAt(path.substr(0, path.rfind('.')));
    const Object* object = takeObject(document.contents(), path);
    if (!parent || !object) return std::nullopt;
    if (object->type == Object::Type::DayClock) return path == "offsetMs" ? std::optional(Literal()) : std::nullopt;
    if (key == "intensity" && parent->member("kind")) return Literal::array();
    const bool isOfLook = object->type == Object::Type::WeatherLayer && parent != &object->value;
    AnyEffect effect;
    const Options options = effect.optionsOf(isOfLook ? Object::Type::WeatherLook : object->type);
    const Option* option = optionAt(options, isOfLook ? key : path);
    if (!option) return std::nullopt;
    return (option->get().kind == Kind::Null ? option->example : option->get()).named(key);
}

} // namespace

Outcome setByPath(Document& document, const std::string& path, const QStringList& words) {
    const auto ignored = [&] {
        return std::ranges::count(document.contents().diagnostics, AmbientCode::OptionIgnored, &Diagnostic::code);
    };
    const auto ignoredBefore = ignored();
    const Literal* old = valueIn(document.contents(), path);
    const std::optional<Literal> like = old ? *old : shapeOfMissing(document, path);
    return TreeEdit(document)
        .then([&] {
            return like && path.find('.') != std::string::npos ? Outcome()
                                                               : refuse(EditCode::UnknownKey, {excerptOf(path)});
        })
        .set(path, literalOf(words, like.value_or(Literal())))
        .then([&]() -> Outcome {
            if (ignored() <= ignoredBefore) return {};
            return refuse(TreeCode::WrongValue, std::ranges::find(document.contents().diagnostics,
                                                                  AmbientCode::OptionIgnored, &Diagnostic::code)
                                                    ->arguments);
        })
        .commit();
}

Outcome assume(std::vector<Object>& objects, const QString& assumption) {
    const std::string path = assumption.section(u'=', 0, 0).toStdString();
    bool found = false;
    for (Object& object : objects) {
        for (const std::string& within :
             {path, path.substr(path.starts_with(object.name + '.') ? object.name.size() + 1 : 0)}) {
            auto* value = const_cast<Literal*>(literalAt(object.value, within));
            if (!value || !value->reason) continue;
            const Span use = value->use;
            *value = literalOf(assumption.section(u'=', 1).split(u','), *value).named(value->key);
            value->use = use;
            found = true;
        }
    }
    return found ? Outcome() : refuse(EditCode::UnknownKey, {fromUtf8(path)});
}

} // namespace welkin::ambient
