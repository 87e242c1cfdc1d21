#include "model/section/SkyString.h"

#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/text/ChangedStretch.h"
#include "model/document/TreeEdit.h"
#include "model/section/Completion.h"
#include "model/tree/Json.h"
#include "model/tree/LiteralPath.h"

namespace welkin::section {
namespace {

Span spanInFile(const Sources& sources, const Literal& string, Span span) {
    const std::string_view text = sources.bytes(string.span.file);
    return {string.span.file, json::fileOffset(text, string, span.begin), json::fileOffset(text, string, span.end)};
}

Patch patchInFile(const Sources& sources, const Literal& string, const Patch& patch) {
    const std::string quoted = json::quoted(patch.bytes);
    return {spanInFile(sources, string, patch.span), quoted.substr(1, quoted.size() - 2)};
}

} // namespace

WrittenSky readSkyString(const Sources& sources, const Literal& string, Diagnostics& findings) {
    const BareSection bare(string.text);
    WrittenSky written = bare.contents();
    const auto move = [&](Origin& origin) {
        origin = {origin.source, spanInFile(sources, string, origin.span), spanInFile(sources, string, origin.entry)};
    };
    for (Sky* sky : {&written.meant, &written.asGame}) {
        std::ranges::for_each(sky->origins, move);
        std::ranges::for_each(sky->layerOrigins, move);
    }
    for (Diagnostic diagnostic : bare.contents().diagnostics) {
        diagnostic.span = spanInFile(sources, string, diagnostic.span);
        for (Patch& patch : diagnostic.fix) patch = patchInFile(sources, string, patch);
        findings.push_back(std::move(diagnostic));
    }
    return written;
}

Outcome editSkyString(Document& document, const TreePath& path, const SectionEdit& edit,
                      std::string_view startingText) {
    if (Outcome sound = document.checkIsReadable(); !sound) return sound;
    const Literal* string = document.valueAt(path);
    if (string && string->kind != Literal::Kind::String) return refuse(EditCode::TextIsBroken, {}, string->span);
    BareSection bare(string ? string->text : startingText);
    if (auto done = edit(bare); !done)
        return refuse(done.error().code, done.error().arguments, string ? string->span : Span());
    for (Diagnostic& each : bare.takeRemarks()) document.remark(std::move(each));
    const std::string_view edited = bare.text();
    if (!string)
        return edited == startingText ? Outcome() : TreeEdit(document).set(path, Literal::ofText(edited)).commit();
    const Difference changed = differenceBetween(string->text, edited);
    document.apply({patchInFile(
        document.sources(), *string,
        {{FileId::Root, changed.begin, changed.begin + changed.removed.size()}, std::string(changed.inserted)})});
    return {};
}

Outcome checkSkyText(std::string_view text) {
    const BareSection bare(text);
    for (const Diagnostic& found : bare.contents().diagnostics)
        if (severityOf(found.code) != Severity::Note && !isRepair(found.code))
            return refuse(found.code, found.arguments);
    return {};
}

std::vector<std::string_view> skyWordsAt(const Document& document, Span place) {
    std::vector<std::string_view> words;
    if (!document.isReadable()) return words;
    walk(document.welkinJson(), [&](const Literal& each, const Way& /*way*/) {
        const bool isInside = each.span.holds(place) && place.begin > each.span.begin && place.begin < each.span.end;
        if (isInside && each.key == "sky" && each.kind == Literal::Kind::String)
            words = wordsAfter(document.sources().bytes({place.file, each.span.begin + 1, place.begin}), true);
        return isInside;
    });
    return words;
}

} // namespace welkin::section
