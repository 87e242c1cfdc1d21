#include "model/formats/ambient/ListEdit.h"

#include "model/formats/literals/LiteralWriter.h"
#include "model/formats/script/ScriptLexer.h"
#include "model/text/Lines.h"

namespace welkin::ambient {
namespace {

/// A list as it is written. JSON is TypeScript too, so one lexer finds the commas of both.
struct WrittenList {
    std::string_view file;
    Span span;
    std::vector<Span> elements;
    std::vector<Span> commas; ///< The one after each element; the last may lack it.
};

Result<WrittenList> writtenList(const Document& document, const std::string& path) {
    const Literal* list = valueAt(document.project().objects, path);
    if (!document.isReadable() || !list || list->kind != Literal::Kind::Array)
        return refuse(Code::UnknownKey, {fromUtf8(path)});
    const SourceFile& file = document.sources()[list->span.file];
    if (!file.editable) return refuse(Code::LockedInclude, {file.path}, list->span);
    WrittenList written{viewOf(file.bytes), list->span};
    const script::Tokens tokens = script::tokenize(document.sources().bytes(list->span), list->span.file).value();
    for (std::size_t at = 1; at < tokens[0].partner; at = (tokens[at].opens() ? tokens[at].partner : at) + 1) {
        const auto offset = static_cast<std::size_t>(tokens[at].text.data() - written.file.data());
        if (tokens[at].is("...")) return refuse(Code::EditMissed, {fromUtf8(path)}, list->span);
        if (tokens[at].is(",")) written.commas.push_back({list->span.file, offset, offset + 1});
    }
    for (const Literal& element : list->children) written.elements.push_back(element.use);
    return written;
}

Edit insertion(const WrittenList& list, std::size_t index, const std::string& text) {
    const FileId file = list.span.file;
    if (list.elements.empty()) return {{{file, list.span.begin + 1, list.span.begin + 1}, text}};
    const Span neighbour = list.elements[index > 0 ? index - 1 : 0];
    const bool ownLines = lines::isFirstOnLine(list.file, neighbour.begin);
    const std::string gap = ownLines ? std::string(lines::breakAt(list.file, neighbour.begin))
                                           .append(lines::indentAt(list.file, neighbour.begin))
                                     : " ";
    if (index == 0) return {{neighbour.front(), text + ',' + gap}};
    const bool hasComma = index <= list.commas.size();
    std::size_t at = hasComma ? list.commas[index - 1].end : neighbour.end;
    // A comment at the end of the line belongs to the element before.
    const std::string_view rest = list.file.substr(lines::skipBlanks(list.file, at));
    const bool commentEndsLine =
        rest.starts_with("//") || (rest.starts_with("/*") && rest.substr(0, lines::end(rest, 0)).ends_with("*/"));
    if (ownLines && commentEndsLine && lines::end(list.file, at) < list.span.end) at = lines::end(list.file, at);
    return {{neighbour.back(), hasComma ? "" : ","}, {{file, at, at}, gap + text + (hasComma ? "," : "")}};
}

Edit removal(const WrittenList& list, std::size_t index) {
    Span gone = list.elements[index];
    Edit edit;
    if (index < list.commas.size() && lines::skipBlanks(list.file, gone.end) == list.commas[index].begin)
        gone.end = list.commas[index].end;
    else if (!list.commas.empty())
        edit.push_back({list.commas[std::min(index, list.commas.size() - 1)]});
    const std::size_t after = lines::skipBlanks(list.file, gone.end);
    if (!lines::isFirstOnLine(list.file, gone.begin))
        gone.begin = list.file.find_last_not_of(" \t", gone.begin - 1) + 1;
    else if (after == lines::end(list.file, after))
        gone = {gone.file, lines::start(list.file, gone.begin), after + lines::breakAt(list.file, after).size()};
    else
        gone.end = after;
    edit.push_back({gone});
    return edit;
}

Outcome applyToList(Document& document, const std::string& path, const Edit& edit, std::size_t size) {
    const bool wasSound = firstError(document.project().diagnostics) == nullptr;
    Transaction transaction(document);
    document.apply(edit);
    if (const Diagnostic* error = wasSound ? firstError(document.project().diagnostics) : nullptr)
        return refuse(error->code, error->arguments);
    const Literal* list = valueAt(document.project().objects, path);
    if (!document.isReadable() || !list || list->children.size() != size)
        return refuse(Code::EditMissed, {fromUtf8(path)});
    transaction.commit();
    return {};
}

} // namespace

Outcome insertElement(Document& document, const std::string& listPath, std::size_t index, const Literal& element) {
    return writtenList(document, listPath).and_then([&](const WrittenList& list) {
        const std::string text = writeLiteral(element, document.literalSyntax());
        return applyToList(document, listPath, insertion(list, std::min(index, list.elements.size()), text),
                           list.elements.size() + 1);
    });
}

Outcome removeElement(Document& document, const std::string& listPath, std::size_t index) {
    return writtenList(document, listPath).and_then([&](const WrittenList& list) -> Outcome {
        if (index >= list.elements.size())
            return refuse(Code::UnknownKey, {fromUtf8(listPath + '.' + std::to_string(index))});
        return applyToList(document, listPath, removal(list, index), list.elements.size() - 1);
    });
}

} // namespace welkin::ambient
