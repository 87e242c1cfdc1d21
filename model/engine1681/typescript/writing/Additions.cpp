#include "model/engine1681/typescript/writing/Additions.h"

#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/FreeName.h"
#include "model/base/text/Lines.h"
#include "model/document/TreeEdit.h"
#include "model/document/WelkinJson.h"
#include "model/engine1681/typescript/TypeScriptWriter.h"
#include "model/engine1681/typescript/writing/Composer.h"
#include "model/engine1681/typescript/writing/Layout.h"
#include "model/tree/WrittenList.h"

namespace welkin::typescript {
namespace {

using ambient::Object;

/// The file of an object of that type, else that of the clock, else any of the game's own.
FileId homeFor(const Document& document, Object::Type type) {
    const ambient::Objects& objects = ambient::objectsOf(document.contents());
    std::vector<FileId> files;
    for (const Object::Type like : {type, Object::Type::DayClock})
        if (const auto object = ambient::pickObject(objects, like)) files.push_back((*object)->value.use.file);
    for (const Object& each : objects) files.push_back(each.value.use.file);
    files.push_back(FileId::Root);
    std::ranges::copy(document.sources().ids(), std::back_inserter(files));
    const auto found = std::ranges::find_if(files, [&](FileId file) {
        const SourceFile& source = document.sources()[file];
        const bool isCode = file == FileId::Root || document.format().hasSuffixOf(source.path);
        return source.editable && isCode && !source.path.endsWith(u".d.ts");
    });
    return found == files.end() ? FileId::Root : *found;
}

/// It gets a name that `taken` does not have.
Export freshExport(const ambient::TypeTraits& type, const Literal& value, std::string_view taken,
                   const CodeStyle& style) {
    const auto free = [=](const std::string& stem) {
        return freeName(stem, [=](const std::string& name) { return countOfWord(taken, name) > 0; });
    };
    if (type.several && !type.optionsAt)
        return exportOfOne(type, free(isPlainName(value.key) ? value.key : ascii::lowered(type.name)), value, style);
    return exportOf(type, free(exportedNameOf(type)), type.several ? Literal::object({value}) : value, style);
}

std::string laidOutCode(const std::string& code, const CodeStyle& style) {
    if (!style.followsPrettier) return code;
    return patchedText("\n", {}, laidOutAsPrettier("\n", {{{}, code}}, style));
}

Outcome appendExport(Document& document, const ambient::TypeTraits& type, const Literal& value) {
    const FileId file = homeFor(document, type.type);
    const CodeStyle style = styleOf(document.sources()[file]);
    const Export added = freshExport(type, value, document.sources().bytes(file), style);
    TreeEdit edit(document);
    if (added.needed) edit.patch(additionOfImport(document.sources(), file, *added.needed, style));
    const std::string_view text = document.sources().bytes(file);
    const bool endsWithBlankLine =
        text.size() == lines::markLength(text) || text.ends_with("\n\n") || text.ends_with("\n\r\n");
    const std::string gap = endsWithBlankLine ? "" : text.ends_with('\n') ? "\n" : "\n\n";
    QByteArray code = QByteArray::fromStdString(gap + laidOutCode(added.code, style));
    if (text.find("\r\n") != std::string_view::npos) code.replace('\n', "\r\n");
    return edit.patch({{{file, text.size(), text.size()}, code.toStdString()}}).commit();
}

Outcome addToWelkinJson(Document& document, const ambient::TypeTraits& type, const Literal& value) {
    const TreePath path = welkin_json::pathOf(type.welkinKey);
    return TreeEdit(document).set(type.several ? path / value.key : path, value).commit();
}

} // namespace

Result<std::string> addToGame(Document& document, Object::Type type, const Literal& value) {
    std::set<std::string> earlier;
    for (const Object& each : ambient::objectsOf(document.contents())) earlier.insert(each.name);
    Transaction whole(document);
    const Outcome added =
        document.idiom() ? appendExport(document, traits(type), value) : addToWelkinJson(document, traits(type), value);
    if (!added) return tl::make_unexpected(added.error());
    for (const Object& each : ambient::objectsOf(document.contents())) {
        if (each.type != type || earlier.contains(each.name)) continue;
        whole.commit();
        return each.name;
    }
    return refuse(TreeCode::KeyTaken, {excerptOf(exportedNameOf(traits(type)))});
}

std::string codeFor(const Document& document, Object::Type type, const Literal& value) {
    const CodeStyle style =
        document.idiom() ? styleOf(document.sources()[homeFor(document, type)]) : CodeStyle{.quote = '\''};
    return laidOutCode(moduleOf({freshExport(traits(type), value, {}, style)}, style), style);
}

std::string codeForLamps(const Document& document, const std::vector<ambient::Lamp>& lamps) {
    const CodeStyle style =
        document.idiom() ? styleOf(document.sources()[homeFor(document, Object::Type::NightShade)]) : CodeStyle();
    std::string code;
    for (const ambient::Lamp& lamp : lamps) {
        std::vector<std::string> arguments;
        for (const double each : {lamp.x, lamp.y, lamp.glowSize})
            arguments.push_back(plainCode(Literal::ofNumber(each), style));
        arguments.push_back(plainCode(Literal::ofNumber(lamp.color).named("color"), style));
        if (lamp.flicker != 0) arguments.push_back(plainCode(Literal::ofNumber(lamp.flicker), style));
        code.append("night.addLight(")
            .append(ascii::join(arguments, ", "))
            .append(style.hasSemicolons ? ");\n" : ")\n");
    }
    return code;
}

} // namespace welkin::typescript
