#include "model/engine1681/ambient/Forecast.h"

#include "model/base/Arithmetic.h"
#include "model/base/text/Encoding.h"
#include "model/base/text/Numbers.h"

#include <charconv>

namespace welkin::ambient {
namespace {

// FNV-1a over UTF-16 code units. It runs from left to right, so the hash of a seed serves every slot.
constexpr std::uint32_t hashBasis = 0x811C9DC5;

constexpr std::uint32_t hashOn(std::uint32_t hash, std::uint32_t unit) {
    return (hash ^ unit) * 0x01000193U;
}

std::uint32_t hashOnAscii(std::uint32_t hash, std::string_view ascii) {
    for (const char unit : ascii) hash = hashOn(hash, unit);
    return hash;
}

std::uint32_t hashOf(std::string_view utf8) {
    std::uint32_t hash = hashBasis;
    for (const QChar unit : fromUtf8(utf8)) hash = hashOn(hash, unit.unicode());
    return hash;
}

double finishHash(std::uint32_t hash) {
    hash ^= hash >> 16;
    hash *= 0x85EBCA6BU;
    return (hash ^ (hash >> 13)) / 0x1p32;
}

} // namespace

double hash01(std::string_view utf8) {
    return finishHash(hashOf(utf8));
}

Forecast::Forecast(const WeatherTable& table, std::string_view place)
    : m_slot(table.slot.count()), m_fade(table.fade.count()), m_sky(table.skyOver(place)),
      m_seedHash(hashOf((m_sky ? "sky:" + m_sky->id : std::string(place)) + ':')) {
    const WeatherPlace* own = table.place(place);
    if (!own || own->entries.empty()) return;
    for (const WeatherEntry& entry : m_sky ? m_sky->entries : own->entries) {
        // In a sky, a place has a say only in the strength.
        const auto mine = m_sky ? std::ranges::find(own->entries, entry.kind, &WeatherEntry::kind) : own->entries.end();
        const auto& range = mine != own->entries.end() && mine->intensity ? mine->intensity : entry.intensity;
        m_choices.push_back({entry.kind, entry.weight, range.value_or(IntensityRange())});
        m_total += entry.weight;
    }
    if (m_total <= 0) m_choices.clear();
}

Weather Forecast::at(Instant time) const {
    const double now = time.time_since_epoch().count();
    const double slot = std::floor(now / m_slot);
    Weather weather = inSlot(slot);
    if (weather.kind == clearKind || m_fade <= 0) return weather;
    const double age = now - slot * m_slot;
    double fade = 1;
    for (const auto& [share, neighbour] :
         {std::pair(age / m_fade, slot - 1), std::pair((m_slot - age) / m_fade, slot + 1)})
        if (share < fade && choiceFor(hashOfSlot(neighbour)).kind != weather.kind) fade = share;
    weather.intensity *= saturate(fade);
    return weather;
}

Weather Forecast::inSlot(double slot) const {
    if (m_choices.empty()) return {};
    const std::uint32_t hash = hashOfSlot(slot);
    const Choice& choice = choiceFor(hash);
    if (choice.kind == clearKind) return {};
    return {choice.kind,
            choice.range.low + (choice.range.high - choice.range.low) * finishHash(hashOnAscii(hash, ":i"))};
}

std::vector<std::pair<std::string_view, double>> Forecast::shares() const {
    if (m_choices.empty()) return {{clearKind, 1}};
    std::vector<std::pair<std::string_view, double>> result;
    for (auto choice = m_choices.begin(); const double share : choiceShares()) {
        const std::string_view kind = choice++->kind;
        const auto known = std::ranges::find(result, kind, &std::pair<std::string_view, double>::first);
        (known == result.end() ? result.emplace_back(kind, 0) : *known).second += share;
    }
    return result;
}

std::optional<double> Forecast::strongest(std::string_view kind) const {
    if (m_choices.empty()) return kind == clearKind ? std::optional(0.) : std::nullopt;
    std::optional<double> result;
    for (auto choice = m_choices.begin(); const double share : choiceShares()) {
        const Choice& each = *choice++;
        if (each.kind == kind && share > 0) result = std::max({result.value_or(0), each.range.low, each.range.high});
    }
    return result;
}

std::vector<double> Forecast::choiceShares() const {
    std::vector<double> result;
    result.reserve(m_choices.size());
    // A roll goes to the first entry whose running sum passes it, which holds for negative weights too.
    double sum = 0;
    double taken = 0;
    for (const Choice& choice : m_choices) {
        sum += choice.weight;
        taken += result.emplace_back(std::max(saturate(sum / m_total) - taken, 0.));
    }
    return result;
}

std::uint32_t Forecast::hashOfSlot(double slot) const {
    if (std::abs(slot) >= 0x1p53 || std::isnan(slot)) return hashOnAscii(m_seedHash, javaScriptText(slot));
    std::array<char, 24> digits;
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), static_cast<std::int64_t>(slot)).ptr;
    return hashOnAscii(m_seedHash, {digits.data(), end});
}

const Forecast::Choice& Forecast::choiceFor(std::uint32_t slotHash) const {
    double left = finishHash(slotHash) * m_total;
    for (const Choice& choice : m_choices) {
        left -= choice.weight;
        if (left < 0) return choice;
    }
    return m_choices.back();
}

} // namespace welkin::ambient
