#include "model/formats/ambient/AmbientEdit.h"

#include "model/formats/ambient/AmbientReader.h"
#include "model/formats/literals/LiteralPath.h"
#include "model/formats/script/ScriptLexer.h"

namespace welkin::ambient {
namespace {

using Kind = Literal::Kind;

/// A `.welkin` file writes a colour as text, and TypeScript as a number.
bool saysTheSame(const Literal& read, const Literal& wanted) {
    if (read.kind == Kind::String && wanted.kind == Kind::Number) return parseColour(read.text) == wanted.number;
    return read.kind == wanted.kind && read.number == wanted.number && read.text == wanted.text &&
           std::ranges::equal(read.children, wanted.children, saysTheSame);
}

std::ptrdiff_t errorCount(const Project& project) {
    return std::ranges::count(project.diagnostics, Severity::Error,
                              [](const Diagnostic& each) { return severityOf(each.code); });
}

Result<std::vector<Edit>> waysToSet(const Document& document, const ValueWriter& writer, const std::string& path,
                                    const Literal& wanted) {
    if (const Literal* old = valueAt(document.project().objects, path)) {
        if (old->reason) return refuse(Code::ValueNotFixed, {fromUtf8(path)}, old->use);
        if (saysTheSame(*old, wanted)) return std::vector<Edit>(1);
        return writer.replacements(*old, wanted);
    }
    // Only the engine's optional fields can be added, so that a slip of the finger adds nothing.
    constexpr std::array<std::string_view, 4> optional{"offsetMs", "intensity", "top", "cloth"};
    const Literal* parent = valueAt(document.project().objects, path.substr(0, path.size() - wanted.key.size()));
    if (!parent || parent->kind != Kind::Object || std::ranges::count(optional, wanted.key) == 0)
        return refuse(Code::UnknownKey, {fromUtf8(path)});
    return std::vector<Edit>{{writer.addition(*parent, wanted)}};
}

} // namespace

Literal literalOf(const QStringList& words, std::string_view key) {
    Literal value{.kind = Kind::String, .key = std::string(key), .text = words.join(u' ').toStdString()};
    if (key == "kind" || key == "id" || key == "mode") return value;
    if (words.size() != 1) {
        value = {.kind = Kind::Array, .key = value.key};
        for (const QString& word : words) value.children.push_back(literalOf({word}, {}));
        return value;
    }
    const bool negative = value.text.starts_with('-');
    std::optional<double> number = script::numberOf(std::string_view(value.text).substr(negative ? 1 : 0));
    if (const auto colour = parseColour(value.text)) number = *colour;
    if (!number || !std::isfinite(*number)) return value;
    return {.kind = Kind::Number, .key = value.key, .number = negative ? -*number : *number};
}

Result<Span> setByPath(Document& document, const ValueWriter& writer, const QString& path, const QStringList& words) {
    const std::string dotted = path.toStdString();
    const Literal wanted = literalOf(words, dotted.substr(dotted.rfind('.') + 1));
    const auto ways = waysToSet(document, writer, dotted, wanted);
    if (!ways) return tl::make_unexpected(ways.error());
    const Diagnostics before = document.project().diagnostics;
    const std::ptrdiff_t errorsBefore = errorCount(document.project());
    Diagnostic refusal{Code::EditMissed, {}, {path}};
    for (const Edit& edit : *ways) {
        const auto locked = std::ranges::find_if(
            edit, [&](const Patch& patch) { return !document.sources()[patch.span.file].editable; });
        if (locked != edit.end()) {
            refusal = {Code::LockedInclude, locked->span, {document.sources()[locked->span.file].path}};
            continue;
        }
        Transaction transaction(document);
        document.apply(edit);
        const Project& after = document.project();
        if (errorCount(after) > errorsBefore) {
            const auto isNew = [&](const Diagnostic& each) {
                return severityOf(each.code) == Severity::Error && std::ranges::count(before, each) == 0;
            };
            const Diagnostic& error = *std::ranges::find_if(after.diagnostics, isNew);
            refusal = {error.code, {}, error.arguments};
        } else if (const Literal* now = valueAt(after.objects, dotted); now && saysTheSame(*now, wanted)) {
            transaction.commit();
            return edit.empty() ? Span() : now->span;
        }
    }
    return tl::make_unexpected(refusal);
}

Outcome assume(std::vector<Object>& objects, const QString& assumption) {
    const std::string path = assumption.section(u'=', 0, 0).toStdString();
    bool found = false;
    for (Object& object : objects) {
        for (const std::string& within :
             {path, path.substr(path.starts_with(object.name + '.') ? object.name.size() + 1 : 0)}) {
            auto* value = const_cast<Literal*>(literalAt(object.value, within));
            if (!value || !value->reason) continue;
            const Span use = value->use;
            *value = literalOf(assumption.section(u'=', 1).split(u','), value->key);
            value->use = use;
            found = true;
        }
    }
    return found ? Outcome() : refuse(Code::UnknownKey, {fromUtf8(path)});
}

} // namespace welkin::ambient
