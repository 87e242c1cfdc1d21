#include "model/project/welkin/WelkinFormat.h"

#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/document/WelkinJson.h"
#include "model/engine1681/objects/AmbientChecks.h"
#include "model/engine1681/objects/ArtFiles.h"
#include "model/engine1681/objects/FixedObjects.h"
#include "model/engine1681/typescript/TypeScriptFile.h"
#include "model/open77/presets/PresetReader.h"
#include "model/open77/presets/PresetWriter.h"
#include "model/project/welkin/WelkinFile.h"
#include "model/project/welkin/WelkinKeys.h"
#include "model/section/SectionDocument.h"
#include "model/tree/LiteralPath.h"
#include "model/tree/LiteralWriter.h"

#include <QCoreApplication>

namespace welkin {
namespace {

/// The first name or text in the tree that `matches`, with its place.
std::optional<std::pair<std::string, Span>> findText(const Literal& tree,
                                                     const std::function<bool(const std::string&)>& matches) {
    std::optional<std::pair<std::string, Span>> found;
    walk(tree, [&](const Literal& each, const Way& /*way*/) {
        if (!found && matches(each.key)) found = {each.key, each.keySpan};
        if (!found && matches(each.text)) found = {each.text, each.span};
        return !found;
    });
    return found;
}

/// JSON has no way to write a byte that is not UTF-8.
Outcome checkIsUtf8(const Literal& written, const Document& source) {
    const auto foreign = findText(written, [](const std::string& text) { return !QByteArrayView(text).isValidUtf8(); });
    if (!foreign) return {};
    // The presets are written anew, and have lost their places.
    const Literal* config = source.valueAt(TreePath::ofMainTree());
    const auto isForeign = [&](const std::string& text) { return text == foreign->first; };
    const auto original = config ? findText(*config, isForeign) : std::nullopt;
    return refuse(EditCode::CannotEncode, {encodingName(Encoding::Utf8), excerptOf(foreign->first)},
                  original.value_or(*foreign).second);
}

Literal presetsWithLooks(const Document& source) {
    Literal list = presets::writtenPresets(presets::configOf(source.contents()).presets);
    for (Literal& preset : list.children)
        if (const auto index = presets::lookIndexOf(source, preset.children[0].text))
            for (const Literal& each : source.welkinJson().member("presets")->children[*index].children)
                if (!preset.member(each.key)) preset.children.push_back(each);
    return list;
}

void writePresets(const Document& source, std::vector<Literal>& members, QStringList& leftBehind) {
    const Literal settings = presets::writtenSettings(presets::configOf(source.contents())).named("authority");
    if (const Literal* site = source.welkinJson().member("site")) members.push_back(*site);
    members.push_back(settings);
    members.push_back(presetsWithLooks(source));
    if (const Literal* config = source.valueAt(TreePath::ofMainTree()))
        for (const Literal& each : config->children)
            if (each.key != "presets" && !settings.member(each.key)) leftBehind << fromUtf8(each.key);
}

void writeSky(const DocumentContents& contents, std::vector<Literal>& members, QStringList& leftBehind) {
    if (contents.start.dayOfYear) leftBehind << "movelight";
    if (const auto time = contents.start.timeOfDay)
        members.push_back(Literal::object({Literal::ofText(clockText(*time)).named("time")}).named("site"));
    members.push_back(Literal::ofText(ascii::join(section::skyEntriesOf(contents), " ")).named("sky"));
}

Result<Conversion> writeWelkinFile(const Document& source) {
    const DocumentContents& contents = source.contents();
    QStringList leftBehind;
    std::vector members{Literal::ofNumber(welkin_json::version).named("welkin")};
    if (presets::isAboutPresets(contents))
        writePresets(source, members, leftBehind);
    else if (source.hasSky())
        writeSky(contents, members, leftBehind);
    std::ranges::move(ambient::fixedObjects(ambient::objectsOf(contents), leftBehind), std::back_inserter(members));
    std::ranges::move(notesOf(source), std::back_inserter(members));
    const Literal all = Literal::object(std::move(members));
    return checkIsUtf8(all, source).map([&] {
        return Conversion{QByteArray::fromStdString(writeLiteral(all, json::dialect()) + '\n'), leftBehind};
    });
}

} // namespace

Format welkinFormat() {
    return {.name = QT_TRANSLATE_NOOP("Format", "Welkin project"),
            .suffixes = {"welkin"},
            .blank = "{\n  \"welkin\": 1,\n  \"site\": { \"latitude\": 52, \"longitude\": 19 },\n"
                     "  \"sky\": \"visibility 30000 clouds cumulus sct 1100\"\n}\n",
            .topics = {ContentKind::Sky, ContentKind::Ambience, ContentKind::Presets, ContentKind::Notes},
            .construct = constructAs<WelkinFile>,
            .write = writeWelkinFile,
            .dialect = &json::dialect(),
            .takesCompanion = false};
}

void readWelkinParts(const Document& document, DocumentContents& contents, Diagnostics& findings) {
    const Literal& root = document.welkinJson();
    // The last good tree has no places in a text that is broken.
    if (!document.welkinJsonError())
        welkin_json::knownKeys().check(root, document.sources().bytes(root.span.file), findings);
    ambient::addObjects(contents, ambient::objectsIn(root, findings));
    ambient::checkArtFiles(document, findings);
    ambient::checkObjects(contents, findings);
}

std::vector<Literal> notesOf(const Document& document) {
    std::vector<Literal> members = document.welkinJson().children;
    std::erase_if(members, [](const Literal& each) {
        const std::array<std::string_view, 6> known{"welkin",    "site",    "sky",
                                                    "authority", "presets", typescript::TypeScriptFile::joinedKey};
        return std::ranges::count(known, each.key) +
                   std::ranges::count(ambient::objectTypes(), each.key, &ambient::TypeTraits::welkinKey) >
               0;
    });
    return members;
}

} // namespace welkin
