#include "model/engine1681/typescript/TypeScriptWriter.h"

#include "model/base/text/Ascii.h"
#include "model/engine1681/ambient/WeatherTable.h"
#include "model/engine1681/typescript/writing/Composer.h"
#include "model/tree/LiteralPath.h"

#include <set>

namespace welkin::typescript {
namespace {

using ambient::Object;

std::string kindsOf(const Literal& table, const CodeStyle& style) {
    std::set<std::string> kinds;
    walk(table, [&](const Literal& each, const Way& /*way*/) {
        if (each.key == "kind" && each.kind == Literal::Kind::String && each.text != ambient::clearKind)
            kinds.insert(style.quoted(each.text));
        return true;
    });
    return kinds.empty() ? "never" : ascii::join(kinds, " | ");
}

std::string statementOf(const std::string& code, const CodeStyle& style) {
    return code + (style.hasSemicolons ? ";\n" : "\n");
}

/// `annotation` is made of the engine's type.
Export typedExport(const ambient::TypeTraits& type, const std::string& name, const std::string& annotation,
                   const Literal& value, const CodeStyle& style) {
    const std::string head = "export const " + name + (style.hasTypes ? ": " + annotation : "");
    Export written{statementOf(head + " = " + plainCode(value, style), style)};
    const char* package = type.type == Object::Type::SwayDef ? "1681-engine/pixel" : "1681-engine";
    if (style.hasTypes) written.needed = ImportedName{std::string(type.name), package, true};
    return written;
}

} // namespace

Export exportOf(const ambient::TypeTraits& type, const std::string& name, const Literal& value,
                const CodeStyle& style) {
    const std::string head = "export const " + name + " = ";
    // An effect needs the game's stage and callbacks too, so its options are there to be spread in.
    if (type.optionsAt || type.type == Object::Type::SwayAir)
        return {statementOf(head + plainCode(value, style) + (style.hasTypes ? " as const" : ""), style)};
    if (type.type == Object::Type::DayClock)
        return {statementOf(head + "new DayClock(" + plainCode(value, style) + ')', style),
                ImportedName{"DayClock", "1681-engine"}};
    if (type.several) return typedExport(type, name, "Record<string, " + std::string(type.name) + '>', value, style);
    const std::string kind = ascii::upper(name[0]) + name.substr(1) + "Kind";
    Export table = typedExport(type, name, "WeatherTable<" + kind + '>', value, style);
    if (style.hasTypes)
        table.code.insert(0, statementOf("export type " + kind + " = " + kindsOf(value, style), style) + '\n');
    return table;
}

Export exportOfOne(const ambient::TypeTraits& type, const std::string& name, const Literal& value,
                   const CodeStyle& style) {
    return typedExport(type, name, std::string(type.name), value, style);
}

std::string exportedNameOf(const ambient::TypeTraits& type) {
    return type.optionsAt ? optionsName(type) : std::string(type.welkinKey);
}

std::string moduleOf(const std::vector<Export>& exports, const CodeStyle& style) {
    std::string imports;
    std::vector<std::string> body;
    for (const Export& each : exports) {
        if (each.needed) imports.append(importStatementOf(*each.needed, style)).append("\n");
        body.push_back(each.code);
    }
    return imports + (imports.empty() ? "" : "\n") + ascii::join(body, "\n");
}

std::string writeModule(const Literal& root) {
    const CodeStyle style{.quote = '\''};
    std::vector<Export> exports;
    for (const ambient::TypeTraits& type : ambient::objectTypes())
        if (const Literal* given = root.member(type.welkinKey))
            exports.push_back(exportOf(type, exportedNameOf(type), *given, style));
    return exports.empty() ? "export {};\n" : moduleOf(exports, style);
}

} // namespace welkin::typescript
