#include "model/tree/KnownKeys.h"

#include "model/base/diagnostics/codes/PresetCodes.h"
#include "model/base/files/Sources.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Slips.h"

#include <set>

namespace welkin {
namespace {

constexpr std::string_view anyKey = "*";

/// `transition` for `transitionSeconds`, `minSecs` for `minSeconds`.
std::string withoutUnit(std::string_view key) {
    std::string word = ascii::lowered(key);
    for (const std::string_view unit : {"seconds", "secs", "sec", "ms", "es", "s"})
        if (word.ends_with(unit)) return word.substr(0, word.size() - unit.size());
    return word;
}

/// What people name their own keys, and lies a slip away from one of ours.
bool isOwnKey(std::string_view key) {
    static const std::set<std::string_view> words{"altitude", "data", "game", "height", "key", "sea", "side",
                                                  "size",     "skip", "tile", "timer",  "way", "mix"};
    return key.empty() || key.find_first_of("_$#/") == 0 || words.contains(key);
}

/// Nothing unless `typed` seems to be meant as `known`. Beside a `known` that is given too, it takes more to say so.
std::optional<int> slipsOfKey(std::string_view typed, std::string_view known, bool isGivenToo) {
    const auto slips = slipsBetween(typed, known);
    if (!isGivenToo) {
        constexpr int moreThanAnySlips = 9;
        const std::string stem = withoutUnit(known);
        const bool hasSameStem = withoutUnit(typed) == stem || ascii::sameWord(typed, stem);
        return !slips && hasSameStem ? moreThanAnySlips : slips;
    }
    const bool isVariant = typed.starts_with(known) && (typed.back() == 's' || ascii::isDigit(typed.back()));
    const bool isOtherWord = ascii::lower(typed.front()) != known.front() || known.size() < 5 || isVariant;
    return slips == 0 || (slips == 1 && !isOtherWord) ? slips : std::nullopt;
}

Edit respelling(const Literal& member, const std::string& key, std::string_view text) {
    const Span place = member.keySpan;
    const std::size_t offset = text.substr(place.begin, place.size()).find(member.key);
    if (offset == std::string_view::npos) return {};
    return {{{place.file, place.begin + offset, place.begin + offset + member.key.size()}, key}};
}

} // namespace

KnownKeys& KnownKeys::at(std::string_view path) {
    if (path.empty()) return *this;
    const std::string_view key = path.substr(0, path.find('.'));
    const auto found = std::ranges::find(m_children, key, &KnownKeys::m_key);
    KnownKeys& child = found == m_children.end() ? m_children.emplace_back() : *found;
    child.m_key = key;
    return child.at(path.substr(std::min(key.size() + 1, path.size())));
}

void KnownKeys::add(std::initializer_list<std::string_view> paths) {
    for (const std::string_view path : paths) at(path);
}

void KnownKeys::add(const Options& options) {
    for (const Option& option : options) {
        KnownKeys& keys = at(option.key);
        keys.addWithin(option.get());
        keys.addWithin(option.example);
    }
}

void KnownKeys::addWithin(const Literal& value) {
    for (const Literal& child : value.children)
        at(value.kind == Literal::Kind::Array ? anyKey : child.key).addWithin(child);
}

const KnownKeys* KnownKeys::find(std::string_view key) const {
    const auto found = std::ranges::find_if(
        m_children, [=](const KnownKeys& each) { return each.m_key == key || each.m_key == anyKey; });
    return found == m_children.end() ? nullptr : &*found;
}

// The value and the tree of known keys are walked together. A key that is not known is compared with its known
// siblings, and is reported only if it is a slip or two away from one.
void KnownKeys::check(const Literal& value, std::string_view text, Diagnostics& findings) const {
    if (m_children.empty()) return;
    std::vector<const Literal*> strangers;
    for (const Literal& child : value.children) {
        if (const KnownKeys* known = find(child.key))
            known->check(child, text, findings);
        else if (!isOwnKey(child.key))
            strangers.push_back(&child);
    }
    if (strangers.empty()) return;
    std::set<std::string_view> given;
    for (const Literal& child : value.children) given.insert(child.key);
    for (const Literal* stranger : strangers) {
        std::optional<std::pair<int, const std::string*>> nearest;
        for (const KnownKeys& known : m_children) {
            const auto slips = slipsOfKey(stranger->key, known.m_key, given.contains(known.m_key));
            if (slips && (!nearest || *slips < nearest->first)) nearest = {*slips, &known.m_key};
        }
        if (!nearest) continue;
        findings.push_back({PresetCode::MisspeltKey,
                            stranger->keySpan,
                            {excerptOf(stranger->key), fromUtf8(*nearest->second)},
                            respelling(*stranger, *nearest->second, text)});
    }
}

} // namespace welkin
