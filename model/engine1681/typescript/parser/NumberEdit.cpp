#include "model/engine1681/typescript/parser/NumberEdit.h"

#include "model/base/text/Ascii.h"

namespace welkin::typescript {
namespace {

bool isOfNumber(char byte) {
    return ascii::isDigit(byte) || byte == '.';
}

/// As JSON allows it too.
bool isPlainNumber(std::string_view text) {
    const std::size_t point = text.find('.');
    const std::string_view whole = text.substr(0, point);
    const auto areDigits = [](std::string_view part) { return !part.empty() && ascii::allDigits(part); };
    return areDigits(whole) && (whole.size() == 1 || whole[0] != '0') &&
           (point == std::string_view::npos || areDigits(text.substr(point + 1)));
}

/// Null if there is none, or if it is part of a key.
Node* numberAt(Module& module, Span place) {
    Node* number = nullptr;
    for (Node& node : module.nodes) {
        if (!node.span.holds(place)) continue;
        if (node.is(Node::Kind::Number) && node.span == place) number = &node;
        const bool hasKey = (node.is(Node::Kind::Member) || node.is(Node::Kind::Property)) && node.children.size() > 1;
        if (hasKey && node.child(1).span.holds(place)) return nullptr;
    }
    return number;
}

} // namespace

bool takeNumberEdit(Module& module, std::string_view text) {
    const std::string_view old = module.text;
    auto begin = static_cast<std::size_t>(std::ranges::mismatch(old, text).in1 - old.begin());
    while (begin > 0 && isOfNumber(old[begin - 1])) --begin;
    const auto endIn = [begin](std::string_view whole) {
        return std::min(whole.find_first_not_of("0123456789.", begin), whole.size());
    };
    const std::size_t oldEnd = endIn(old);
    const std::size_t newEnd = endIn(text);
    const std::string_view written = text.substr(begin, newEnd - begin);
    if (!isPlainNumber(written) || old.substr(oldEnd) != text.substr(newEnd)) return false;
    Node* number = numberAt(module, {module.file, begin, oldEnd});
    if (!number) return false;

    number->text = module.editedNumbers[number] = written;
    module.text = text;
    if (newEnd == oldEnd) return true;
    const auto move = [=](Span& span) {
        if (span.begin >= oldEnd) span.begin += newEnd - oldEnd;
        if (span.end >= oldEnd) span.end += newEnd - oldEnd;
    };
    for (Node& node : module.nodes) move(node.span);
    for (Declaration& declaration : module.declarations) move(declaration.nameSpan);
    for (auto& [function, obstacle] : module.obstacles) move(obstacle);
    return true;
}

} // namespace welkin::typescript
