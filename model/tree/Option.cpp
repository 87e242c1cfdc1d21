#include "model/tree/Option.h"

#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/PresetCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Encoding.h"
#include "model/base/text/Numbers.h"
#include "model/tree/DottedPath.h"
#include "model/tree/LiteralPath.h"
#include "model/tree/LiteralWriter.h"

#include <cmath>

namespace welkin {
namespace {

QString exampleOf(const Option& option) {
    if (option.leaf == Option::Leaf::Choice) return fromUtf8(ascii::join(option.choices, " / "));
    const Literal now = option.get();
    return fromUtf8(writeLiteral((now.kind == Literal::Kind::Null ? option.example : now).named(option.key),
                                 json::dialect()))
        .simplified();
}

/// False if a part of it is unfixed.
bool holdToLimits(Literal& value, const Option& option, Strictness strictness, Diagnostics& findings) {
    const bool strict = strictness == Strictness::Errors;
    const QString key = fromUtf8(option.key);
    if (value.reason && value.reason->code != TypeScriptCode::NotFixed)
        findings.push_back(*value.reason);
    else if (value.reason && strict)
        findings.push_back({PresetCode::SettingNotFixed, value.use, {key}});
    // Texture keys usually come from a painter, and are known all the same.
    else if (value.reason && option.leaf != Option::Leaf::Text)
        findings.push_back({TypeScriptCode::NotFixed, value.use, {key, value.reason->arguments[0]}});
    const Option::Numbers& limits = option.numbers;
    const bool counts = option.leaf == Option::Leaf::Number || option.leaf == Option::Leaf::Whole;
    if (value.kind == Literal::Kind::Number && counts && (value.key == option.key || !isColourKey(value.key)) &&
        (std::isnan(value.number) || value.number < limits.low || value.number > limits.high)) {
        findings.push_back({strict ? Code(EditCode::ValueOutOfRange) : AmbientCode::OptionOutOfRange,
                            value.use,
                            {key, fromUtf8(javaScriptText(limits.low)), fromUtf8(javaScriptText(limits.high))}});
        value.number = value.number > limits.high ? limits.high : limits.low;
    }
    return !value.reason && std::ranges::all_of(value.children, [&](Literal& child) {
        return holdToLimits(child, option, strictness, findings);
    });
}

void put(Literal& object, std::string_view path, const Literal& value) {
    const std::size_t dot = path.find('.');
    if (dot == std::string_view::npos) {
        object.children.push_back(value.named(path));
        return;
    }
    if (!object.member(path.substr(0, dot))) object.children.push_back(Literal::object().named(path.substr(0, dot)));
    put(*std::ranges::find(object.children, path.substr(0, dot), &Literal::key), path.substr(dot + 1), value);
}

} // namespace

void readOptions(const Literal& object, const Options& options, Strictness strictness, Diagnostics& findings) {
    const bool strict = strictness == Strictness::Errors;
    for (const Option& option : options) {
        const Literal* given = literalAt(object, keysOf(option.key));
        if (!given || given->kind == Literal::Kind::Null) {
            if (strict && option.isRequired)
                findings.push_back({AmbientCode::MissingField, object.use.front(), {fromUtf8(option.key)}});
            continue;
        }
        Literal value = *given;
        if (holdToLimits(value, option, strictness, findings) && !option.set(value))
            findings.push_back({strict ? Code(TreeCode::WrongValue) : AmbientCode::OptionIgnored,
                                value.use,
                                {fromUtf8(option.key), exampleOf(option)}});
    }
}

Literal writtenOptions(const Options& options, const Options& usual) {
    Literal object = Literal::object();
    for (const Option& option : options) {
        const Literal value = option.get();
        const Option* twin = optionAt(usual, option.key);
        if (value.kind != Literal::Kind::Null && (!twin || !saysTheSame(twin->get(), value)))
            put(object, option.key, value);
    }
    return object;
}

const Option* optionAt(const Options& options, std::string_view key) {
    const auto found = std::ranges::find(options, key, &Option::key);
    return found == options.end() ? nullptr : &*found;
}

} // namespace welkin
