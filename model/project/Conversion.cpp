#include "model/project/Conversion.h"

#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/SceneryCodes.h"
#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/document/WelkinJson.h"
#include "model/engine1681/objects/Ambience.h"
#include "model/engine1681/objects/WeatherLooks.h"
#include "model/engine1681/typescript/Script.h"
#include "model/engine1681/typescript/ScriptWriter.h"
#include "model/open77/lua/ConfigFile.h"
#include "model/open77/presets/PresetReader.h"
#include "model/open77/presets/PresetWriter.h"
#include "model/section/SectionWriter.h"
#include "model/tree/LiteralPath.h"
#include "model/tree/LiteralWriter.h"

namespace welkin {
namespace {

using ambient::Object;
using Kind = Literal::Kind;

/// `name` without the `grades.` or `sway.` that a `.welkin` file puts before it.
std::string ownName(const Object& object) {
    const std::string key(traits(object.type).welkinKey);
    for (const std::string& prefix : {key + '.', optionsName(traits(object.type)) + '.'})
        if (object.name.starts_with(prefix)) return object.name.substr(prefix.size());
    return object.name;
}

/// The members of a `.welkin` JSON that none of the engines' objects stands for.
std::vector<Literal> otherMembersOf(const Document& document) {
    std::vector<Literal> members = document.welkinJson().children;
    std::erase_if(members, [](const Literal& each) {
        const std::array<std::string_view, 6> known{"welkin",    "site",    "sky",
                                                    "authority", "presets", script::Script::joinedKey};
        return std::ranges::count(known, each.key) +
                   std::ranges::count(ambient::objectTypes(), each.key, &ambient::TypeTraits::welkinKey) >
               0;
    });
    return members;
}

/// The first name or text in the tree that `matches`, with its place.
std::optional<std::pair<std::string, Span>> findText(const Literal& tree,
                                                     const std::function<bool(const std::string&)>& matches) {
    std::optional<std::pair<std::string, Span>> found;
    walk(tree, [&](const Literal& each, const std::string& /*path*/) {
        if (!found && matches(each.key)) found = {each.key, each.keySpan};
        if (!found && matches(each.text)) found = {each.text, each.span};
        return !found;
    });
    return found;
}

class Converter {
public:
    explicit Converter(const Document& document) : m_document(document), m_contents(document.contents()) {
        for (const Diagnostic& each : m_contents.diagnostics) {
            const QString keyword = each.code == SectionCode::NewerEntry ? each.arguments[0].toLower() : QString();
            if (keyword == u"wind" || keyword == u"snowcover" || keyword == u"location") m_leftBehind << keyword;
        }
        for (const WeatherEvent& event : m_contents.events) m_leftBehind << "event " + event.name;
    }

    Conversion toScenery() {
        leaveObjects();
        leavePresets();
        leaveOtherMembers();
        if (m_contents.site.place != Place()) m_leftBehind << "site";
        if (m_contents.meant.conditions.hazeColour != plainHaze) m_leftBehind << "hazeColor";
        const Start& start = m_contents.start;
        const auto day = start.day();
        std::string text;
        if (start.timeOfDay) text += "time " + clockText(*start.timeOfDay) + " endtime\r\n";
        if (day) text += "config movelight " + std::to_string(*day) + " endconfig\r\n";
        return finish(text + scenery::sectionText(skyEntries(), "\r\n") + "\r\n");
    }

    Result<Conversion> toWelkin() {
        std::vector members{Literal::ofNumber(welkin_json::version).named("welkin")};
        if (m_contents.hasPresets) {
            if (const Literal* site = m_document.welkinJson().member("site")) members.push_back(*site);
            members.push_back(presets::writtenSettings(m_contents.authority).named("authority"));
            members.push_back(presetsWithLooks());
            leaveUnknownSettings(members[members.size() - 2]);
        } else if (m_document.hasSky()) {
            if (m_contents.start.dayOfYear) m_leftBehind << "movelight";
            if (const auto time = m_contents.start.timeOfDay)
                members.push_back(Literal::object({Literal::ofText(clockText(*time)).named("time")}).named("site"));
            members.push_back(Literal::ofText(ascii::join(skyEntries(), " ")).named("sky"));
        }
        std::ranges::move(fixedObjects(), std::back_inserter(members));
        std::ranges::move(otherMembersOf(m_document), std::back_inserter(members));
        const Literal all = Literal::object(std::move(members));
        return checkIsUtf8(all).map([&] { return finish(writeLiteral(all, Syntax::Json) + '\n'); });
    }

    Conversion toScript() {
        leaveSky();
        leavePresets();
        leaveOtherMembers();
        return finish(script::writeModule(Literal::object(fixedObjects())));
    }

    Conversion toConfig() {
        leaveSky();
        leaveObjects();
        leaveOtherMembers();
        for (const authority::Preset& each : m_contents.authority.presets)
            if (m_contents.hasPresets && m_contents.looks.at(each.name) != builtInLook(each))
                m_leftBehind << fromUtf8("presets." + each.name + ".sky");
        return finish(lua::ConfigFile::textOf(m_contents.authority));
    }

private:
    Conversion finish(const std::string& text) { return {QByteArray::fromStdString(text), m_leftBehind}; }

    /// JSON has no way to write a byte that is not UTF-8.
    Outcome checkIsUtf8(const Literal& written) const {
        const auto foreign =
            findText(written, [](const std::string& text) { return !QByteArrayView(text).isValidUtf8(); });
        if (!foreign) return {};
        // The presets are written anew, and have lost their places.
        const auto source =
            findText(m_contents.config, [&](const std::string& text) { return text == foreign->first; });
        return refuse(EditCode::CannotEncode, {encodingName(Encoding::Utf8), excerptOf(foreign->first)},
                      source.value_or(*foreign).second);
    }

    void leaveObjects() {
        for (const Object& object : m_contents.objects) m_leftBehind << fromUtf8(object.name);
    }

    void leavePresets() {
        if (m_contents.hasPresets)
            m_leftBehind << "presets"
                         << "authority";
    }

    void leaveOtherMembers() {
        for (const Literal& each : otherMembersOf(m_document)) m_leftBehind << fromUtf8(each.key);
    }

    void leaveSky() {
        if (m_document.hasSky() && !m_contents.shownPreset && !skyEntries().empty()) m_leftBehind << "sky";
        if (m_document.hasSite() ? m_document.welkinJson().member("site") != nullptr : m_contents.start != Start())
            m_leftBehind << (m_document.hasSite() ? "site" : "time");
    }

    void leaveUnknownSettings(const Literal& written) {
        for (const Literal& each : m_contents.config.children)
            if (each.key != "presets" && !written.member(each.key)) m_leftBehind << fromUtf8(each.key);
    }

    Literal presetsWithLooks() const {
        Literal list = presets::writtenPresets(m_contents.authority.presets);
        for (Literal& preset : list.children)
            if (const auto index = presets::lookIndexOf(m_document, preset.children[0].text))
                for (const Literal& each : m_document.welkinJson().member("presets")->children[*index].children)
                    if (!preset.member(each.key)) preset.children.push_back(each);
        return list;
    }

    std::vector<std::string> skyEntries() const {
        Conditions conditions = m_contents.meant.conditions;
        if (!conditions.temperature) conditions.temperature = m_contents.configuredAir;
        return scenery::entriesBetween({}, conditions);
    }

    /// As members of a `.welkin` file, without the values that are unfixed.
    std::vector<Literal> fixedObjects() {
        std::vector<Literal> members;
        for (const ambient::TypeTraits& type : ambient::objectTypes()) {
            Literal all = Literal::object();
            for (const Object& object : m_contents.objects) {
                if (object.type != type.type) continue;
                if (object.prefix) m_leftBehind << fromUtf8(object.name + ".prefix");
                Literal value = withoutRunTimeParts(object).named(ownName(object));
                if (!type.several && !all.children.empty())
                    m_leftBehind << fromUtf8(object.name);
                else if (!dropUnfixed(value, object.name))
                    all.children.push_back(std::move(value));
            }
            if (!all.children.empty()) members.push_back((type.several ? all : all.children[0]).named(type.welkinKey));
        }
        return members;
    }

    /// A shade's clock is an object of its own, and a layer's looks are known even where they have no fixed value.
    Literal withoutRunTimeParts(const Object& object) const {
        Literal value = object.value;
        const bool isLayer = object.type == Object::Type::WeatherLayer && value.member("looks");
        std::erase_if(value.children, [&](const Literal& each) {
            return (object.type == Object::Type::NightShade && each.key == "clock") || (isLayer && each.key == "looks");
        });
        if (isLayer)
            value.children.push_back(
                ambient::writtenLooks(ambient::ambienceOf(m_contents.objects).effects.weather.looks));
        return value;
    }

    bool dropUnfixed(Literal& value, const std::string& path) {
        if (value.reason) m_leftBehind << fromUtf8(path);
        std::vector<Literal> kept;
        for (std::size_t index = 0; Literal & child : value.children)
            if (!dropUnfixed(child, path + '.' + (value.kind == Kind::Array ? std::to_string(index++) : child.key)))
                kept.push_back(std::move(child));
        value.children = std::move(kept);
        return value.reason != nullptr;
    }

    const Document& m_document;
    const DocumentContents& m_contents;
    QStringList m_leftBehind;
};

} // namespace

Result<Conversion> convert(const Document& document, const Format& to) {
    if (const Diagnostic* error = firstError(document.contents().diagnostics);
        error && error->code != SceneryCode::MissingInclude)
        return refuse(EditCode::TextIsBroken, {}, error->span);
    if (to.holds(document)) {
        Conversion copy{document.sources()[FileId::Root].bytes};
        for (const FileId file : document.sources().ids())
            if (document.isCompanion(file)) copy.leftBehind << document.sources()[file].path;
        return copy;
    }
    Converter converter(document);
    if (&to == formatOf(".welkin")) return converter.toWelkin();
    if (&to == formatOf(".lua")) return converter.toConfig();
    return &to == formatOf(".ts") ? converter.toScript() : converter.toScenery();
}

} // namespace welkin
