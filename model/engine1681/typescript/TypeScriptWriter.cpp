#include "model/engine1681/typescript/TypeScriptWriter.h"

#include "model/base/text/Ascii.h"
#include "model/engine1681/ambient/WeatherTable.h"
#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/typescript/TypeScriptDialect.h"
#include "model/tree/LiteralPath.h"
#include "model/tree/LiteralWriter.h"
#include "model/tree/ScriptLexer.h"

#include <set>

namespace welkin::typescript {
namespace {

std::string kindsOf(const Literal& table) {
    std::set<std::string> kinds;
    walk(table, [&](const Literal& each, const PathSteps& /*steps*/) {
        if (each.key == "kind" && each.kind == Literal::Kind::String && each.text != ambient::clearKind)
            kinds.insert(quotedWith('\'', each.text));
        return true;
    });
    return kinds.empty() ? "never" : ascii::join(kinds, " | ");
}

} // namespace

std::string writeModule(const Literal& root) {
    using enum ambient::Object::Type;
    std::string imports;
    std::string body;
    for (const ambient::TypeTraits& type : ambient::objectTypes()) {
        const Literal* given = root.member(type.welkinKey);
        if (!given) continue;
        const std::string name(type.name);
        const std::string value = writeLiteral(*given, typescript::dialect());
        body.append("\nexport const ").append(type.optionsAt ? optionsName(type) : given->key);
        // An effect needs the game's stage and callbacks too, so its options are there to be spread in.
        if (type.optionsAt || type.type == SwayAir) {
            body.append(" = ").append(value).append(" as const;\n");
            continue;
        }
        imports.append(type.type == DayClock ? "import { " : "import type { ").append(name);
        imports += type.type == SwayDef ? " } from '1681-engine/pixel';\n" : " } from '1681-engine';\n";
        if (type.type == DayClock)
            body.append(" = new DayClock(").append(value).append(");\n");
        else
            body.append(": ")
                .append(type.several ? "Record<string, " + name : name + '<' + kindsOf(*given))
                .append("> = ")
                .append(value)
                .append(";\n");
    }
    return body.empty() ? "export {};\n" : imports + body;
}

} // namespace welkin::typescript
