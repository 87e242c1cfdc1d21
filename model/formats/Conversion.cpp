#include "model/formats/Conversion.h"

#include "model/ambient/WeatherTable.h"
#include "model/formats/literals/LiteralPath.h"
#include "model/formats/literals/LiteralWriter.h"
#include "model/formats/scenery/SectionWriter.h"
#include "model/formats/script/ScriptLexer.h"
#include "model/formats/welkin/WelkinFile.h"

#include <set>

namespace welkin {
namespace {

using ambient::Object;
using Kind = Literal::Kind;

Literal textMember(const char* key, std::string text) {
    return {.kind = Kind::String, .key = key, .text = std::move(text)};
}

/// `name` without the `grades.` or `sway.` that a `.welkin` file puts before it.
std::string ownName(const Object& object) {
    const std::string prefix = std::string(traits(object.type).welkinKey) + '.';
    return object.name.substr(object.name.starts_with(prefix) ? prefix.size() : 0);
}

class Converter {
public:
    explicit Converter(const Document& document) : m_document(document), m_project(document.project()) {
        if (const auto* file = dynamic_cast<const WelkinFile*>(&document)) m_leftBehind = file->unknownKeys();
        for (const WeatherEvent& event : m_project.events) m_leftBehind << "event " + event.name;
    }

    Conversion toScenery() {
        for (const Object& object : m_project.objects) m_leftBehind << fromUtf8(object.name);
        if (m_project.site.place != Place()) m_leftBehind << "site";
        const Start& start = m_project.start;
        const auto day = start.day();
        std::string text;
        if (start.timeOfDay) text += "time " + clockText(*start.timeOfDay) + " endtime\r\n";
        if (day) text += "config movelight " + std::to_string(*day) + " endconfig\r\n";
        return finish(text + scenery::sectionText(skyEntries(), "\r\n") + "\r\n");
    }

    Conversion toWelkin() {
        Literal root{Kind::Object};
        root.children.push_back({.kind = Kind::Number, .key = "welkin", .number = WelkinFile::version});
        if (m_document.hasSky()) {
            if (m_project.start.dayOfYear) m_leftBehind << "movelight";
            if (const auto time = m_project.start.timeOfDay)
                root.children.push_back(
                    {.kind = Kind::Object, .key = "site", .children = {textMember("time", clockText(*time))}});
            root.children.push_back(textMember("sky", ascii::join(skyEntries(), " ")));
        }
        for (const ambient::TypeTraits& type : ambient::objectTypes()) {
            Literal all = objectsOf(type);
            if (all.children.empty()) continue;
            for (std::size_t index = 1; !type.several && index < all.children.size(); ++index)
                m_leftBehind << fromUtf8(all.children[index].key);
            root.children.push_back(type.several ? all : all.children[0]);
            root.children.back().key = type.welkinKey;
        }
        return finish(writeLiteral(root, Syntax::Json) + '\n');
    }

    Conversion toScript() {
        if (m_document.hasSky() && !skyEntries().empty()) m_leftBehind << "sky";
        if (m_project.site.place != Place() || m_project.start != Start())
            m_leftBehind << (m_document.hasSite() ? "site" : "time");
        std::string imports;
        std::string body;
        for (const ambient::TypeTraits& type : ambient::objectTypes()) {
            const Literal all = objectsOf(type);
            if (all.children.empty()) continue;
            const std::string name(type.name);
            imports.append(type.type == Object::Type::DayClock ? "import { " : "import type { ").append(name);
            imports +=
                type.type == Object::Type::SwayDef ? " } from '1681-engine/pixel';\n" : " } from '1681-engine';\n";
            const std::string value = writeLiteral(type.several ? all : all.children[0], Syntax::TypeScript);
            body.append("\nexport const ").append(type.welkinKey);
            if (type.type == Object::Type::DayClock)
                body.append(" = new DayClock(").append(value).append(");\n");
            else
                body.append(": ")
                    .append(type.several ? "Record<string, " + name : name + '<' + kindsOf(all.children[0]))
                    .append("> = ")
                    .append(value)
                    .append(";\n");
        }
        return finish(body.empty() ? "export {};\n" : imports + body);
    }

private:
    Conversion finish(const std::string& text) { return {QByteArray::fromStdString(text), m_leftBehind}; }

    std::vector<std::string> skyEntries() const {
        Conditions conditions = m_project.meant.conditions;
        if (!conditions.temperature) conditions.temperature = m_project.configuredAir;
        return scenery::entriesBetween({}, conditions);
    }

    /// As the members of one object, without the values that are unfixed.
    Literal objectsOf(const ambient::TypeTraits& type) {
        Literal all{Kind::Object};
        for (const Object& object : m_project.objects) {
            if (object.type != type.type) continue;
            Literal value = object.value;
            value.key = ownName(object);
            if (!dropUnfixed(value, object.name)) all.children.push_back(std::move(value));
        }
        return all;
    }

    bool dropUnfixed(Literal& value, const std::string& path) {
        if (value.reason) m_leftBehind << fromUtf8(path);
        std::vector<Literal> kept;
        for (Literal& child : value.children)
            if (!dropUnfixed(child, path + '.' +
                                        (value.kind == Kind::Array ? std::to_string(&child - value.children.data())
                                                                   : child.key)))
                kept.push_back(std::move(child));
        value.children = std::move(kept);
        return value.reason != nullptr;
    }

    static std::string kindsOf(const Literal& table) {
        std::set<std::string> kinds;
        walk(table, [&](const Literal& each, const std::string& /*path*/) {
            if (each.key == "kind" && each.kind == Kind::String && each.text != ambient::clearKind)
                kinds.insert(script::quotedWith('\'', each.text));
            return true;
        });
        return kinds.empty() ? "never" : ascii::join(kinds, " | ");
    }

    const Document& m_document;
    const Project& m_project;
    QStringList m_leftBehind;
};

} // namespace

Result<Conversion> convert(const Document& document, const Format& to) {
    if (const Diagnostic* error = firstError(document.project().diagnostics);
        error && error->code != Code::MissingInclude)
        return refuse(Code::TextIsBroken, {}, error->span);
    if (to.holds(document)) return Conversion{document.sources()[FileId::Root].bytes};
    Converter converter(document);
    if (&to == formatOf(".welkin")) return converter.toWelkin();
    return &to == formatOf(".ts") ? converter.toScript() : converter.toScenery();
}

} // namespace welkin
