#include "model/section/SkyString.h"

#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/text/Difference.h"
#include "model/document/TreeEdit.h"
#include "model/maszyna/Scenery.h"
#include "model/section/Completion.h"
#include "model/tree/Json.h"
#include "model/tree/LiteralPath.h"

namespace welkin::welkin_json {
namespace {

scenery::Scenery sectionOf(std::string_view text) {
    return {{.bytes = QByteArray(text.data(), std::ssize(text))}, nullptr, scenery::Scenery::Extent::InsideOfSection};
}

Span spanInFile(const Sources& sources, const Literal& string, Span span) {
    const std::string_view text = sources.bytes(string.span.file);
    return {string.span.file, json::fileOffset(text, string, span.begin), json::fileOffset(text, string, span.end)};
}

Patch patchInFile(const Sources& sources, const Literal& string, const Patch& patch) {
    const std::string quoted = json::quoted(patch.bytes);
    return {spanInFile(sources, string, patch.span), quoted.substr(1, quoted.size() - 2)};
}

} // namespace

DocumentContents readSkyText(std::string_view text) {
    return sectionOf(text).contents();
}

DocumentContents readSkyString(const Sources& sources, const Literal& string) {
    DocumentContents contents = readSkyText(string.text);
    const auto move = [&](Origin& origin) {
        origin = {origin.source, spanInFile(sources, string, origin.span), spanInFile(sources, string, origin.entry)};
    };
    for (Sky* sky : {&contents.meant, &contents.asGame}) {
        std::ranges::for_each(sky->origins, move);
        std::ranges::for_each(sky->layerOrigins, move);
    }
    for (Diagnostic& diagnostic : contents.diagnostics) {
        diagnostic.span = spanInFile(sources, string, diagnostic.span);
        for (Patch& patch : diagnostic.fix) patch = patchInFile(sources, string, patch);
    }
    return contents;
}

Outcome editSkyString(Document& document, const std::string& path, const Document::SkyEdit& edit,
                      std::string_view startingText) {
    if (Outcome sound = TreeEdit(document).commit(); !sound) return sound;
    const Literal* string = document.valueAt(path);
    if (string && string->kind != Literal::Kind::String) return refuse(EditCode::TextIsBroken, {}, string->span);
    scenery::Scenery section = sectionOf(string ? string->text : startingText);
    if (auto done = edit(section); !done)
        return refuse(done.error().code, done.error().arguments, string ? string->span : Span());
    for (Diagnostic& each : section.takeRemarks()) document.remark(std::move(each));
    const std::string_view edited = section.sources().bytes(FileId::Root);
    if (!string)
        return edited == startingText ? Outcome() : TreeEdit(document).set(path, Literal::ofText(edited)).commit();
    const Difference changed = differenceBetween(string->text, edited);
    document.apply({patchInFile(
        document.sources(), *string,
        {{FileId::Root, changed.begin, changed.begin + changed.removed.size()}, std::string(changed.inserted)})});
    return {};
}

Outcome checkSkyText(std::string_view text) {
    for (const Diagnostic& found : readSkyText(text).diagnostics)
        if (severityOf(found.code) != Severity::Note && !isRepair(found.code))
            return refuse(found.code, found.arguments);
    return {};
}

std::vector<std::string_view> skyWordsAt(const Document& document, Span place) {
    std::vector<std::string_view> words;
    if (!document.isReadable()) return words;
    walk(document.welkinJson(), [&](const Literal& each, const std::string& /*path*/) {
        const bool isInside = each.span.holds(place) && place.begin > each.span.begin && place.begin < each.span.end;
        if (isInside && each.key == "sky" && each.kind == Literal::Kind::String)
            words = scenery::wordsAfter(document.sources().bytes({place.file, each.span.begin + 1, place.begin}), true);
        return isInside;
    });
    return words;
}

} // namespace welkin::welkin_json
