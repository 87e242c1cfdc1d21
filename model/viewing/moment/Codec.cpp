#include "model/viewing/moment/Codec.h"

#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/base/files/Sources.h"
#include "model/tree/Json.h"
#include "model/tree/LiteralWriter.h"
#include "model/viewing/timeline/TimeRanges.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace welkin {
namespace {

/// The double that prints with a float's few digits and gives that float back: 0.3, not 0.30000001192092896.
double shortestDouble(float value) {
    std::array<char, 32> digits;
    double shortest = value;
    std::from_chars(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr, shortest);
    return static_cast<float>(shortest) == value ? shortest : value;
}

} // namespace

Codec::Json Codec::write(const Walk& walk) {
    Json tree;
    Codec root;
    root.m_written = &tree;
    walk(root);
    return tree;
}

Outcome Codec::read(const Json& tree, const Walk& walk) {
    std::optional<std::string> fault;
    Codec root;
    root.m_read = &tree;
    root.m_fault = &fault;
    walk(root);
    return fault ? refuse(ViewCode::BadMoment, {excerptOf(*fault)}) : Outcome();
}

Result<Codec::Json> Codec::parse(std::string_view text) {
    // An ordered object looks through all its keys for each new one, so the count is limited too.
    constexpr int deepest = 16;
    constexpr int mostMembers = 64;
    struct Excess {};
    std::array<int, deepest + 2> members{};
    const auto watch = [&](int depth, Json::parse_event_t event, const Json&) {
        if (depth > deepest) throw Excess();
        if (event == Json::parse_event_t::object_start) members.at(depth + 1) = 0;
        if (event == Json::parse_event_t::key && ++members.at(depth) > mostMembers) throw Excess();
        return true;
    };
    try {
        if (Json tree = Json::parse(text, watch, false); tree.is_object()) return tree;
    } catch (const Excess&) {
        return refuse(ViewCode::BadMoment, {"JSON"});
    }
    return refuse(ViewCode::BadMoment, {"JSON"});
}

Codec Codec::operator[](const std::string& key) const {
    Codec member = *this;
    member.m_path += m_path.empty() ? key : '.' + key;
    if (m_written) member.m_written = &(*m_written)[key];
    member.m_read = m_read && m_read->contains(key) ? &m_read->at(key) : nullptr;
    return member;
}

Codec Codec::item(std::size_t index) const {
    Codec member = *this;
    member.m_path += '.' + std::to_string(index);
    if (m_written) member.m_written = &(*m_written)[index];
    if (m_read) member.m_read = &m_read->at(index);
    return member;
}

void Codec::require(bool holds) const {
    if (!holds && m_fault && !*m_fault) *m_fault = m_path;
}

bool Codec::has(const std::string& key, bool needed) const {
    return m_written ? needed : m_read && m_read->contains(key);
}

void Codec::literal(Literal& value) const {
    if (m_written) {
        *m_written = Json::parse(writeLiteral(value, json::dialect()));
        return;
    }
    Diagnostics unheard;
    require(m_read && m_read->is_object());
    if (m_read) value = json::read(m_read->dump(), unheard).value_or(Literal());
}

void Codec::instant(Instant& value) const {
    const double farthest = farthestTime.count();
    Milliseconds sinceEpoch = value.time_since_epoch();
    number(sinceEpoch, -farthest, farthest);
    value = Instant(sinceEpoch);
}

void Codec::flag(bool& value) const {
    if (m_written)
        *m_written = value;
    else if (m_read && m_read->is_boolean())
        value = m_read->get<bool>();
    else
        require(false);
}

void Codec::text(std::string& value, std::size_t longest) const {
    if (m_written)
        *m_written = value;
    else if (m_read && m_read->is_string() && m_read->get_ref<const std::string&>().size() <= longest)
        value = m_read->get<std::string>();
    else
        require(false);
}

void Codec::number(double& value, double low, double high) const {
    if (m_written) {
        const bool isWhole = std::abs(value) < 0x1p53 && value == std::trunc(value);
        *m_written = isWhole ? Json(static_cast<std::int64_t>(value)) : Json(value);
    } else if (m_read && m_read->is_number() && m_read->get<double>() >= low && m_read->get<double>() <= high) {
        value = m_read->get<double>();
    } else {
        require(false);
    }
}

void Codec::number(float& value, float low, float high) const {
    constexpr double slack = 1e-4;
    constexpr double largest = std::numeric_limits<float>::max();
    double exact = shortestDouble(value);
    number(exact, low - slack * std::abs(low), high + slack * std::abs(high));
    value = static_cast<float>(std::clamp(exact, -largest, largest));
}

bool Codec::isPresent(bool written) const {
    return m_written ? written : m_read && !m_read->is_null();
}

std::size_t Codec::length(std::size_t written, std::size_t fewest, std::size_t most) const {
    if (m_written) {
        *m_written = Json::array();
        return written;
    }
    const bool fits = m_read && m_read->is_array() && m_read->size() >= fewest && m_read->size() <= most;
    require(fits);
    return fits ? m_read->size() : 0;
}

std::size_t Codec::indexAmong(std::size_t written, const std::vector<std::string_view>& names) const {
    constexpr std::size_t longestName = 64;
    std::string name(names.at(written));
    text(name, longestName);
    const auto found = std::ranges::find(names, name);
    require(found != names.end());
    return found == names.end() ? written : static_cast<std::size_t>(found - names.begin());
}

} // namespace welkin
