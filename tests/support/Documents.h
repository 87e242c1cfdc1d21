#pragma once

#include "model/base/diagnostics/Messages.h"
#include "model/project/Formats.h"
#include "model/section/SectionWriter.h"

#include <ostream>

inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

namespace welkin {

inline void PrintTo(Code code, std::ostream* out) {
    *out << nameOf(code);
}

namespace test {

/// A document that belongs to no folder.
inline std::unique_ptr<Document> documentOf(std::string_view text, const QString& name = "route.scn") {
    return makeDocument(*formatOf(name), {}, QByteArray(text.data(), std::ssize(text)));
}

inline std::string textOf(const Document& document, FileId file = FileId::Root) {
    return std::string(document.sources().bytes(file));
}

/// The value that `welkin set` would take `dotted` for, or null.
inline const Literal* valueNamed(const Document& document, std::string_view dotted) {
    return document.valueAt(readTreePath(document.contents(), dotted));
}

inline const Conditions& meant(const Document& document) {
    return document.contents().meant.conditions;
}

inline const Conditions& asGame(const Document& document) {
    return document.contents().asGame.conditions;
}

/// Conditions as the entries that give them, which makes a readable expectation.
inline std::string entriesOf(const Conditions& conditions) {
    return ascii::join(section::entriesBetween({}, conditions), "; ");
}

inline std::vector<Code> codesOf(const Diagnostics& diagnostics) {
    std::vector<Code> codes;
    for (const Diagnostic& each : diagnostics) codes.push_back(each.code);
    return codes;
}

inline std::vector<Code> codesOf(const Document& document) {
    return codesOf(document.contents().diagnostics);
}

inline std::optional<Code> refusalOf(const Outcome& outcome) {
    return outcome ? std::nullopt : std::optional(outcome.error().code);
}

inline Outcome changeWeather(Document& document, const std::function<void(Conditions&)>& change) {
    Conditions wanted = meant(document);
    change(wanted);
    return document.editSky([&](EditableSky& target) { return target.setWeather(wanted); });
}

} // namespace test
} // namespace welkin
