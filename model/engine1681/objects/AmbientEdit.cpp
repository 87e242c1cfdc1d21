#include "model/engine1681/objects/AmbientEdit.h"

#include "model/base/diagnostics/KnownNames.h"
#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/document/TreeEdit.h"
#include "model/engine1681/objects/DayEdit.h"
#include "model/engine1681/objects/EffectOptions.h"
#include "model/engine1681/objects/TableEdit.h"
#include "model/tree/DottedPath.h"
#include "model/tree/LiteralPath.h"
#include "model/tree/Shares.h"
#include "model/tree/TypedLiteral.h"
#include "model/weather/Calendar.h"

#include <cmath>

namespace welkin::ambient {
namespace {

using Kind = Literal::Kind;

/// A value of the shape that a missing member would have. Nothing if the engine knows no such member.
std::optional<Literal> shapeOfMissing(const Document& document, const TreePath& path) {
    const std::string& key = path.lastStep().key;
    const Literal* parent = document.valueAt(path.parent());
    const Object* object = objectAt(objectsOf(document.contents()), path);
    if (!parent || !object) return std::nullopt;
    const std::string within = dottedText(path.steps());
    if (object->type == Object::Type::DayClock) return within == "offsetMs" ? std::optional(Literal()) : std::nullopt;
    if (key == "intensity" && parent->member("kind")) return Literal::array();
    const bool isOfLook = object->type == Object::Type::WeatherLayer && parent != &object->value;
    AnyEffect effect;
    const Options options = effect.optionsOf(isOfLook ? Object::Type::WeatherLook : object->type);
    const Option* option = optionAt(options, isOfLook ? key : within);
    if (!option) return std::nullopt;
    return (option->get().kind == Kind::Null ? option->example : option->get()).named(key);
}

/// Lists what the file has at the last step of the path that it knows.
auto refuseUnknownPath(const Document& document, const std::string& dotted, TreePath path) {
    QString known = knownNames(objectsOf(document.contents()), &Object::name);
    while (!path.isWholeTree() && !document.valueAt(path)) path = path.parent();
    if (const Literal* last = path.leadsNowhere() ? nullptr : document.valueAt(path)) {
        const bool isList = last->kind == Kind::Array && !last->children.empty();
        known =
            isList ? QStringLiteral("0..%1").arg(last->children.size() - 1) : knownNames(last->children, &Literal::key);
    }
    return refuse(EditCode::UnknownKey, {excerptOf(dotted), known});
}

/// Tells whether there is such a value, and it was unfixed.
bool assumeWithin(Object& object, const PathSteps& steps, const QString& typed) {
    auto* value = const_cast<Literal*>(literalAt(object.value, steps));
    if (steps.empty() || !value || !value->reason) return false;
    const Span use = value->use;
    *value = literalOf(typed.split(u','), *value).named(value->key);
    value->use = use;
    return true;
}

/// Whether the path is that of `share` or `weight` in a table's entry.
bool namesShare(const Document& document, const TreePath& path, const QStringList& words) {
    const std::string& key = path.lastStep().key;
    const Object* object = objectAt(objectsOf(document.contents()), path);
    if (!object || object->type != Object::Type::WeatherTable || path.steps().size() < 4) return false;
    return path.parent().lastStep().index && (key == "share" || (key == "weight" && words.join(u' ').endsWith(u'%')));
}

/// The phase of an hour such as `20:15`, if the path is that of a time of day.
std::optional<double> typedPhase(const TreePath& path, const QStringList& words) {
    const std::string& key = path.lastStep().key;
    const auto hour = key == "at" || key == "from" ? parseClock(words.join(u' ').toStdString()) : std::nullopt;
    return hour ? std::optional(roundedPhase(*hour / wholeDay)) : std::nullopt;
}

} // namespace

Outcome setByPath(Document& document, const std::string& dotted, const QStringList& words) {
    if (Outcome readable = document.checkIsReadable(); !readable) return readable;
    const TreePath path = readTreePath(document.contents(), dotted);
    if (path.isWholeTree()) return refuseUnknownPath(document, dotted, path);
    if (namesShare(document, path, words))
        return typedShare(words).and_then([&](double share) {
            return setEntryShare(document, path.parent().parent(), *path.parent().lastStep().index, share);
        });
    const Literal* old = document.valueAt(path);
    if (const std::optional<double> phase = old ? typedPhase(path, words) : std::nullopt)
        return TreeEdit(document).allowSlack(phaseSlack).set(path, Literal::ofNumber(*phase)).commit();
    const std::optional<Literal> like = old ? *old : shapeOfMissing(document, path);
    if (!like) return refuseUnknownPath(document, dotted, path);

    const auto ignored = [&] {
        return std::ranges::count(document.contents().diagnostics, AmbientCode::OptionIgnored, &Diagnostic::code);
    };
    const auto ignoredBefore = ignored();
    return TreeEdit(document)
        .set(path, literalOf(words, *like))
        .then([&]() -> Outcome {
            if (ignored() <= ignoredBefore) return {};
            return refuse(TreeCode::WrongValue, std::ranges::find(document.contents().diagnostics,
                                                                  AmbientCode::OptionIgnored, &Diagnostic::code)
                                                    ->arguments);
        })
        .commit();
}

bool assume(Objects& objects, const TreePath& path, const QString& value) {
    const auto object = std::ranges::find(objects, path.treeName(), &Object::name);
    return object != objects.end() && assumeWithin(*object, path.steps(), value);
}

Outcome assume(Objects& objects, const QString& assumption) {
    const std::string dotted = assumption.section(u'=', 0, 0).toStdString();
    const QString value = assumption.section(u'=', 1);
    bool found = false;
    for (Object& object : objects) {
        if (assumeWithin(object, readDottedPath(object.value, dotted).steps(), value)) found = true;
        if (!startsWithStep(dotted, object.name)) continue;
        if (assumeWithin(object, readDottedPathAfter(object.name, object.value, dotted).steps(), value)) found = true;
    }
    return found ? Outcome() : refuse(EditCode::UnknownKey, {fromUtf8(dotted)});
}

} // namespace welkin::ambient
