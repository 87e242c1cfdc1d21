#include "model/formats/metar/ReportRepair.h"

#include "model/checks/codes/ReportCodes.h"
#include "model/formats/metar/ReportWeather.h"
#include "model/text/Ascii.h"
#include "model/text/Numbers.h"

#include <cmath>

namespace welkin::metar {
namespace {

constexpr std::size_t mostRepairs = 32; ///< Each is weighed by reading the whole report again.

/// Replaces groups `first` up to `last`.
struct Respelling {
    Code cause;
    std::size_t first;
    std::size_t last;
    std::string replacement;
};

using Respellings = std::vector<Respelling>;

/// The groups once every respelling but `except` is made. `sources` receives the index that each one had.
Groups respelt(const Groups& groups, const Respellings& respellings, const Respelling* except = nullptr,
               std::vector<std::size_t>* sources = nullptr) {
    Groups result;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const auto covering = std::ranges::find_if(respellings, [&](const Respelling& each) {
            return &each != except && index >= each.first && index < each.last;
        });
        if (covering == respellings.end())
            result.push_back(groups[index]);
        else
            std::ranges::copy(splitGroups(covering->replacement), std::back_inserter(result));
        if (sources) sources->resize(result.size(), index);
    }
    return result;
}

bool isForecastWord(std::string_view group) {
    if (group == "INTER" || group == "GRADU" || group == "RAPID" || group == "RMKS") return true;
    if (group.starts_with("PROB")) return ascii::allDigits(group.substr(4));
    return (group.starts_with("FM") || group.starts_with("TL") || group.starts_with("AT")) && group.size() >= 6 &&
           ascii::allDigits(group.substr(2));
}

bool isColourCode(std::string_view group) {
    if (group.starts_with("BLACK")) group.remove_prefix(5);
    constexpr std::array<std::string_view, 6> colours{"BLU", "WHT", "GRN", "YLO", "AMB", "RED"};
    return std::ranges::count(colours, group.substr(0, 3)) > 0 && group != "REDZ";
}

bool isAllCodes(std::string_view group) {
    const std::string_view codes = withoutStrength(group);
    return !codes.empty() && knownCodesLength(codes) == codes.size();
}

/// Finds what the simulator would misread, by the rules of the METAR code.
class MisreadFinder {
public:
    explicit MisreadFinder(const Groups& groups) : m_groups(groups), m_asGame(readGroups(groups, &m_kinds)) {}

    const Report& asGame() const { return m_asGame; }
    const std::vector<GroupKind>& kinds() const { return m_kinds; }

    Respellings find() {
        const std::size_t end = std::ranges::find(m_kinds, GroupKind::Trend) - m_kinds.begin();
        m_observedEnd = std::min<std::size_t>(end, std::ranges::find_if(m_groups, isForecastWord) - m_groups.begin());
        m_observed = m_observedEnd < end ? readGroups(std::span(m_groups).first(m_observedEnd)) : m_asGame;
        for (std::size_t index = 0; index < m_observedEnd && m_found.size() < mostRepairs; ++index) check(index);
        if (m_observedEnd < end) m_found.push_back({ReportCode::ForecastReadAsObservation, m_observedEnd, end});
        keepConvectiveLayers();
        return std::move(m_found);
    }

private:
    void respell(Code cause, std::size_t index, std::string replacement = {}) {
        m_found.push_back({cause, index, index + 1, std::move(replacement)});
    }

    /// The station stands right after the heading, before the time or the wind.
    bool isStation(std::size_t index) const {
        const auto isHeading = [](GroupKind kind) { return kind == GroupKind::Heading; };
        if (m_groups[index].size() != 4 || !std::ranges::all_of(std::span(m_kinds).first(index), isHeading))
            return false;
        if (!isAllCodes(m_groups[index])) return ascii::allLetters(m_groups[index]);
        const GroupKind next = index + 1 < m_kinds.size() ? m_kinds[index + 1] : GroupKind::Unknown;
        return next == GroupKind::Time || next == GroupKind::Wind || next == GroupKind::Heading;
    }

    void check(std::size_t index) {
        const std::string_view group = m_groups[index];
        switch (m_kinds[index]) {
        case GroupKind::Station:
            if (!isStation(index)) respell(ReportCode::WeatherReadAsStation, index, "AUTO " + std::string(group));
            break;
        case GroupKind::Wind:
            if (std::exchange(m_windSeen, true)) respell(ReportCode::LaterGroupOverrides, index);
            break;
        case GroupKind::Cavok: m_visibilitySeen = true; break;
        case GroupKind::Visibility:
            if (std::exchange(m_visibilitySeen, true)) respell(ReportCode::LaterGroupOverrides, index);
            break;
        case GroupKind::DirectionalVisibility:
            if (!m_observed.visibility)
                respellVisibility(ReportCode::DirectionalVisibilityIgnored, index, group.substr(0, 4));
            break;
        case GroupKind::Cloud: checkCloud(index); break;
        case GroupKind::Weather:
        case GroupKind::Unknown: checkUnusual(index); break;
        default: break;
        }
    }

    void respellVisibility(Code cause, std::size_t index, std::string_view metres) {
        if (!std::exchange(m_visibilitySeen, true)) respell(cause, index, std::string(metres));
    }

    void checkUnusual(std::size_t index) {
        const std::string_view group = m_groups[index];
        if (group.size() == 7 && group.ends_with("NDV") && ascii::allDigits(group.substr(0, 4))) {
            respellVisibility(ReportCode::NdvVisibilityIgnored, index, group.substr(0, 4));
        } else if (group.size() <= 5 && group.ends_with("KM") && ascii::allDigits(group.substr(0, group.size() - 2))) {
            const long metres = std::min(std::lround(leadingNumber(group)) * 1000, 9999L);
            respellVisibility(ReportCode::KilometreVisibilityIgnored, index, padded(metres, 4));
        } else if (group.starts_with("///")) {
            std::string variableWind = "VRB" + std::string(group.substr(3));
            if (readReport(variableWind).windSpeed)
                respell(ReportCode::SlashedWindIgnored, index, std::move(variableWind));
            else
                checkCloud(index);
        } else if (knownCodesLength(withoutStrength(group)) > 0) {
            checkWeather(index);
        }
    }

    void checkCloud(std::size_t index) {
        const std::string_view group = m_groups[index];
        const std::string_view type = group.ends_with("CB") ? "CB" : group.ends_with("TCU") ? "TCU" : "";
        const bool hasAmount = !group.starts_with('/');
        const bool hasBase = group.size() >= 6 && ascii::allDigits(group.substr(3, 3));
        if (hasAmount == hasBase && (hasAmount || type.empty())) return;
        if (hasAmount && group.substr(3, 3) != "///") return;
        constexpr long guessedHundredsOfFeet = 30;
        Metres highest = 0;
        for (const ReportedLayer& layer : m_observed.layers) highest = std::max(highest, layer.base);
        const long base = guessedHundredsOfFeet + (type.empty() ? std::lround(highest / metresPerHundredFeet) : 0);
        std::string spelling(hasAmount ? group.substr(0, 3) : "FEW");
        spelling.append(hasBase ? std::string(group.substr(3, 3)) : padded(std::min(base, 999L), 3)).append(type);
        respell(ReportCode::SlashedCloudDropped, index, std::move(spelling));
    }

    void checkWeather(std::size_t index) {
        const std::string_view group = m_groups[index];
        const std::string_view codes = withoutStrength(group);
        const std::size_t known = knownCodesLength(codes);
        if (isStation(index)) return respell(ReportCode::StationReadAsWeather, index);
        if (isColourCode(group)) return respell(ReportCode::ColourCodeReadAsSnow, index);
        const std::string_view rest = codes.substr(known);
        // Squalls, funnel clouds, dust whirls and storms are codes too, though the simulator has no use for them.
        constexpr std::array<std::string_view, 5> otherCodes{"SQ", "FC", "PO", "DS", "SS"};
        if (!rest.empty() && ascii::isLetter(rest[0]) && std::ranges::count(otherCodes, rest) == 0)
            return respell(ReportCode::WordReadAsWeather, index);

        std::optional<Code> cause;
        std::string kept;
        for (std::size_t at = 0; at < known; at += 2) {
            const std::string_view code = codes.substr(at, 2);
            if ((code == "BL" || code == "DR") && codes.substr(at + 2, 2) == "SN") {
                cause = ReportCode::BlowingSnowReadAsSnowfall;
                at += 2;
            } else if ((code == "GR" || code == "GS") && m_observed.temperature > 4) {
                cause = ReportCode::HailReadAsSnow;
                if (codes.find("RA") == std::string_view::npos && !kept.ends_with("RA")) kept += "RA";
            } else {
                kept += code;
            }
        }
        if (!cause) return;
        respell(*cause, index, kept.empty() ? kept : std::string(group.substr(0, group.size() - codes.size())) + kept);
    }

    /// Drops the slightest plain layer for as long as the cut to four would take a CB or TCU.
    void keepConvectiveLayers() {
        if (m_observed.layers.size() + m_found.size() < maxCloudLayers) return;
        while (m_found.size() < mostRepairs) {
            std::vector<std::size_t> sources;
            std::vector<GroupKind> kinds;
            const Groups groups = respelt(m_groups, m_found, nullptr, &sources);
            const Report report = readGroups(groups, &kinds);
            Conditions conditions;
            const std::vector<std::size_t> kept = applyReport(report, conditions);
            std::optional<std::size_t> slightest;
            bool convectiveCut = false;
            for (std::size_t layer = 0; layer < report.layers.size(); ++layer) {
                if (report.layers[layer].convective)
                    convectiveCut |= std::ranges::count(kept, layer) == 0;
                else if (!slightest || report.layers[layer].amount <= report.layers[*slightest].amount)
                    slightest = layer;
            }
            if (!convectiveCut || !slightest) return;
            const std::size_t dropped = sources[groupOfLayer(groups, kinds, *slightest)];
            std::erase_if(m_found, [&](const Respelling& each) { return each.first == dropped; });
            respell(ReportCode::ConvectiveCloudCut, dropped);
        }
    }

    static std::size_t groupOfLayer(const Groups& groups, const std::vector<GroupKind>& kinds, std::size_t layer) {
        for (std::size_t index = 0;; ++index)
            if (kinds[index] == GroupKind::Cloud && ascii::allDigits(groups[index].substr(3, 3)) && layer-- == 0)
                return index;
    }

    const Groups& m_groups;
    std::vector<GroupKind> m_kinds;
    Report m_asGame;
    Report m_observed; ///< Without the forecast.
    std::size_t m_observedEnd = 0;
    bool m_windSeen = false;
    bool m_visibilitySeen = false;
    Respellings m_found;
};

std::optional<Code> noteOn(std::string_view group, GroupKind kind, const Report& report) {
    if (kind == GroupKind::Visibility && (group.starts_with('M') || group.starts_with('P')))
        return ReportCode::BoundTakenAsExact;
    if (kind == GroupKind::Weather && group.ends_with("FG") && report.weather.fog && report.visibility >= 5000)
        return ReportCode::FogWithGoodVisibility;
    return std::nullopt;
}

std::string rewritten(std::string_view original, const std::vector<Repair>& repairs) {
    std::string text;
    std::size_t copied = 0;
    for (const Repair& repair : repairs) {
        if (!repair.replacement) continue;
        text += original.substr(copied, repair.begin - copied);
        text += *repair.replacement;
        copied = repair.end;
        // A dropped group takes a separator along.
        if (text.empty())
            copied = std::min(copied + 1, original.size());
        else if (repair.replacement->empty())
            text.pop_back();
    }
    return text.append(original.substr(copied));
}

} // namespace

RepairedReport repairReport(std::string_view text) {
    const std::string upper = ascii::uppered(text);
    const Groups groups = splitGroups(upper);
    MisreadFinder finder(groups);
    Respellings respellings = finder.find();
    RepairedReport result{.report = respellings.empty() ? finder.asGame() : readGroups(respelt(groups, respellings))};

    for (auto each = respellings.begin(); each != respellings.end();) {
        const bool matters = readGroups(respelt(groups, respellings, &*each)) != result.report;
        each = matters ? each + 1 : respellings.erase(each);
    }
    const auto add = [&](Code cause, std::size_t first, std::size_t last, std::optional<std::string> replacement) {
        const auto offset = [&](std::size_t index) {
            return static_cast<std::size_t>(groups[index].data() - upper.data());
        };
        result.repairs.push_back(
            {cause, offset(first), offset(last - 1) + groups[last - 1].size(), std::move(replacement)});
    };
    for (const Respelling& each : respellings) add(each.cause, each.first, each.last, each.replacement);
    for (std::size_t index = 0; index < groups.size(); ++index)
        if (const auto note = noteOn(groups[index], finder.kinds()[index], result.report))
            add(*note, index, index + 1, std::nullopt);
    std::ranges::sort(result.repairs, {}, &Repair::begin);
    result.text = rewritten(text, result.repairs);
    return result;
}

} // namespace welkin::metar
