#include "model/tree/DottedPath.h"

#include <charconv>
#include <map>

namespace welkin {

bool startsWithStep(std::string_view dotted, std::string_view step) {
    return dotted.starts_with(step) && (dotted.size() == step.size() || dotted[step.size()] == '.');
}

std::optional<std::size_t> indexSpeltBy(std::string_view step) {
    std::size_t index = 0;
    const auto [end, error] = std::from_chars(step.data(), step.data() + step.size(), index);
    if (error != std::errc() || end != step.data() + step.size()) return std::nullopt;
    return index;
}

PathSteps keysOf(std::string_view dotted) {
    PathSteps keys;
    for (std::size_t begin = 0; begin <= dotted.size();) {
        const std::size_t end = std::min(dotted.find('.', begin), dotted.size());
        keys.emplace_back(dotted.substr(begin, end - begin));
        begin = end + 1;
    }
    return keys;
}

PathSteps DottedReading::steps() const {
    PathSteps all = found;
    if (missing) std::ranges::move(keysOf(*missing), std::back_inserter(all));
    return all;
}

bool DottedReading::goesFurtherThan(const DottedReading& other) const {
    if (!missing || !other.missing) return other.missing.has_value();
    if (missing->size() != other.missing->size()) return missing->size() < other.missing->size();
    return endsAtObject && !other.endsAtObject;
}

// With the places `bay` and `bay.1`, the text `bay.1.weight` could start with either. So each key that fits is
// followed, the longest first, and the first to get furthest wins. No value is visited twice.
DottedReading readDottedPath(const Literal& root, std::string_view dotted) {
    DottedReading best{.missing = dotted, .endsAtObject = root.kind == Literal::Kind::Object};
    const auto follow = [&](const PathStep& step, std::string_view spelling, const Literal& child) {
        DottedReading reading = readDottedPathAfter(spelling, child, dotted);
        reading.found.insert(reading.found.begin(), step);
        if (reading.goesFurtherThan(best)) best = std::move(reading);
    };
    if (root.kind == Literal::Kind::Array) {
        const std::string_view digits = dotted.substr(0, dotted.find('.'));
        const std::optional<std::size_t> index = indexSpeltBy(digits);
        if (index && *index < root.children.size()) follow(*index, digits, root.children[*index]);
        return best;
    }
    // Of two members with one key, the later counts.
    std::map<std::size_t, const Literal*, std::greater<>> byKeyLength;
    for (const Literal& member : root.children)
        if (startsWithStep(dotted, member.key)) byKeyLength[member.key.size()] = &member;
    for (const auto& [length, member] : byKeyLength) follow(member->key, member->key, *member);
    return best;
}

DottedReading readDottedPathAfter(std::string_view name, const Literal& root, std::string_view dotted) {
    return dotted.size() == name.size() ? DottedReading() : readDottedPath(root, dotted.substr(name.size() + 1));
}

} // namespace welkin
