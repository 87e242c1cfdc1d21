#include "model/weather/metar/Misreadings.h"

#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Numbers.h"
#include "model/weather/metar/GroupForm.h"
#include "model/weather/metar/ReportBounds.h"
#include "model/weather/metar/ReportWeather.h"
#include "model/weather/metar/Slips.h"

#include <cmath>

// A report has a heading, an observation, and then perhaps a forecast and remarks. Up to the observation's temperature
// or pressure every group has to be well formed. After that, stations add free text, which matters only where it looks
// like a group or the simulator takes it for one.
namespace welkin::metar {
namespace {

constexpr std::size_t mostMisreadings = 32; ///< Each is weighed by reading the whole report again.

bool startsWithWeatherCode(std::string_view group) {
    return knownCodesLength(withoutStrength(group)) > 0;
}

/// Whether a well-formed group is only the first half of one, as in `-SH RA`.
bool awaitsWeather(std::string_view group) {
    const std::string_view codes = withoutStrength(group);
    return isOneOf(codes, {"SH", "FZ", "MI", "BC", "PR", "BL", "DR"}) || (codes == "TS" && codes != group);
}

std::size_t groupOfLayer(const Groups& groups, const std::vector<GroupKind>& kinds, std::size_t layer) {
    for (std::size_t index = 0;; ++index) {
        if (kinds[index] != GroupKind::Cloud || !ascii::allDigits(groups[index].substr(3, 3))) continue;
        if (layer == 0) return index;
        --layer;
    }
}

class MisreadingFinder {
public:
    MisreadingFinder(const Groups& groups, const std::vector<GroupKind>& kinds) : m_groups(groups), m_kinds(kinds) {}

    Misreadings find() {
        const std::size_t reportEnd = firstReportLength(m_groups);
        const std::size_t heading = headingLength(std::span(m_groups).first(reportEnd));
        const std::size_t gamesEnd =
            std::min<std::size_t>(reportEnd, std::ranges::find(m_kinds, GroupKind::Trend) - m_kinds.begin());
        for (std::size_t index = 0; index < heading; ++index) checkHeading(index);
        m_observationEnd = endOfObservation(heading, gamesEnd);
        for (std::size_t index = heading; index < m_observationEnd && m_found.size() < mostMisreadings;)
            index += check(index);
        if (m_observationEnd < gamesEnd)
            m_found.push_back({ReportCode::ForecastReadAsObservation, m_observationEnd, gamesEnd, ""});
        if (reportEnd < m_groups.size())
            m_found.push_back({ReportCode::SeveralReports, reportEnd, m_groups.size(), "", true});
        keepConvectiveLayers();
        return std::move(m_found);
    }

private:
    void respell(Code cause, std::size_t index, std::string replacement = {}) {
        m_found.push_back({cause, index, index + 1, std::move(replacement)});
    }

    /// The observation as the simulator reads it. Few reports need it.
    const Report& observed() {
        if (!m_observed) m_observed = readGroups(std::span(m_groups).first(m_observationEnd));
        return *m_observed;
    }

    std::size_t endOfObservation(std::size_t begin, std::size_t end) const {
        std::size_t afterColours = end;
        bool hasTemperature = false;
        std::size_t index = begin;
        for (; index < end; ++index) {
            const GroupKind kind = m_kinds[index];
            // A colour state that stands before the temperature is only out of place.
            if (kind == GroupKind::Temperature && !hasTemperature) afterColours = end;
            hasTemperature |= kind == GroupKind::Temperature;
            if (endsObservation(m_groups[index], kind)) break;
            if (afterColours >= index && index > begin && isColourState(m_groups[index])) afterColours = index + 1;
        }
        return std::min(afterColours, index);
    }

    static bool endsObservation(std::string_view group, GroupKind kind) {
        const bool isKnown = group.size() <= 7 && kind != GroupKind::Unknown && kind != GroupKind::Weather &&
                             kind != GroupKind::RunwayRange;
        return !isKnown && metar::endsObservation(group);
    }

    void checkHeading(std::size_t index) {
        if (looksLikeStation(m_groups[index]) && m_kinds[index] != GroupKind::Station &&
            startsWithWeatherCode(m_groups[index]))
            respell(ReportCode::StationReadAsWeather, index);
        else
            dropIfRead(index);
    }

    /// For a group that says nothing about the weather.
    void dropIfRead(std::size_t index) {
        const GroupKind kind = m_kinds[index];
        if (kind == GroupKind::Visibility)
            respell(ReportCode::GroupReadAsVisibility, index);
        else if (kind == GroupKind::Temperature)
            respell(ReportCode::GroupReadAsTemperature, index);
        else if ((kind == GroupKind::Weather || kind == GroupKind::Unknown) && startsWithWeatherCode(m_groups[index]))
            respell(isColourState(m_groups[index]) ? ReportCode::ColourCodeReadAsSnow : ReportCode::WordReadAsWeather,
                    index);
    }

    /// Returns how many groups it has dealt with.
    std::size_t check(std::size_t index) {
        const GroupForm form = formAt(index);
        if (const std::size_t joined = joinHalves(index, form); joined > 0) return joined;
        switch (form) {
        case GroupForm::Wind: checkWind(index); break;
        case GroupForm::Visibility: checkVisibility(index); break;
        case GroupForm::Sky: checkCloud(index); break;
        case GroupForm::Weather: checkWeather(index); break;
        case GroupForm::Temperature:
            if (m_hasTemperature) respell(ReportCode::GroupReadAsTemperature, index);
            break;
        case GroupForm::Malformed: checkMalformed(index); break;
        default: break;
        }
        noteGiven(form);
        return 1;
    }

    GroupForm formAt(std::size_t index) const {
        const std::string_view group = m_groups[index];
        if (m_kinds[index] == GroupKind::WholeMiles && m_groups[index + 1].find('/') != std::string_view::npos &&
            formOf(m_groups[index + 1]) == GroupForm::Visibility)
            return GroupForm::Other;
        const GroupForm form = formOf(group);
        return form == GroupForm::Temperature && isMilesWithoutUnit(index) ? GroupForm::Malformed : form;
    }

    /// `1/2` where the visibility belongs.
    bool isMilesWithoutUnit(std::size_t index) const {
        if (m_given.visibility || m_given.sky || index + 1 == m_observationEnd) return false;
        const GroupForm next = formOf(m_groups[index + 1]);
        return next != GroupForm::Supplement && next != GroupForm::Visibility &&
               respeltGroup(m_groups[index], m_given) != m_groups[index];
    }

    void noteGiven(GroupForm form) {
        if (form == GroupForm::Wind && !m_given.wind) {
            m_given.wind = true;
            m_inFreeText = false;
        }
        m_given.sky |= form == GroupForm::Sky;
        m_hasTemperature |= form == GroupForm::Temperature && (m_given.wind || m_given.visibility || m_given.sky);
        m_inFreeText |= m_hasTemperature && form == GroupForm::Temperature;
        m_inFreeText |= form == GroupForm::Supplement;
    }

    /// Mends a group with a space or two in it. Returns how many pieces it had, or 0.
    std::size_t joinHalves(std::size_t index, GroupForm form) {
        if (index + 1 == m_observationEnd || (m_inFreeText && !resemblesGroup(m_groups[index]))) return 0;
        const std::string_view first = m_groups[index];
        const std::string_view second = m_groups[index + 1];
        if (form != GroupForm::Malformed) {
            if (m_inFreeText) return 0;
            const bool goesOn = (form == GroupForm::Sky && isOneOf(second, {"CB", "TCU"})) ||
                                (form == GroupForm::Wind && second.starts_with('G')) ||
                                (form == GroupForm::Weather && awaitsWeather(first));
            const Spelling whole = goesOn ? respeltGroup(std::string(first).append(second), m_given) : std::nullopt;
            if (!whole || formOf(*whole) != form) return 0;
            takeSlip(index, 2, *whole);
            return 2;
        }
        // Only these are ever reported in the vicinity.
        if (first == "VC" && !isOneOf(second, {"SH", "TS", "FG", "FC", "PO", "DS", "SS", "VA", "BLSN"})) return 0;
        const bool hasDigits = first.find_first_of("0123456789") != std::string_view::npos;
        const bool standsAlone = respeltGroup(first, m_given).has_value();
        for (std::size_t count = std::min<std::size_t>(3, m_observationEnd - index); count >= 2; --count) {
            const auto pieces = std::span(m_groups).subspan(index, count);
            // A sound group is taken in only by a sign or an amount that lacks it.
            const bool endsInSoundGroup = formOf(pieces.back()) != GroupForm::Malformed && pieces.back() != "M" &&
                                          !hasShape(pieces.back(), "d/d");
            if (endsInSoundGroup && (hasDigits || standsAlone || count > 2)) continue;
            const Spelling whole = respeltGroup(ascii::join(pieces, ""), m_given);
            if (!whole || (whole->find(' ') != std::string::npos && !whole->ends_with("SM"))) continue;
            takeSlip(index, count, *whole);
            return count;
        }
        return 0;
    }

    void checkMalformed(std::size_t index) {
        const std::string_view group = m_groups[index];
        const bool isLeastVisibility = m_given.visibility && (hasShape(group, "dddd/") || hasShape(group, "dddd//"));
        if (isColourState(group) || isDateOrClock(group) || isLeastVisibility || group == "SNOCLO")
            return dropIfRead(index);
        const bool isFreeText = m_inFreeText && !resemblesGroup(group) && m_kinds[index] != GroupKind::Temperature;
        if (const Spelling spelling = isFreeText ? std::nullopt : respeltGroup(group, m_given))
            return takeSlip(index, 1, *spelling);
        if (isFreeText) {
            dropIfRead(index);
        } else if (m_kinds[index] == GroupKind::Temperature &&
                   (m_hasTemperature || group.find("//") != std::string_view::npos)) {
            m_found.push_back({ReportCode::GroupReadAsTemperature, index, index + 1, "", true});
        } else {
            // It stays for its author to correct, and counts as far as the simulator reads it.
            m_found.push_back({ReportCode::UnreadableGroup, index, index + 1, std::nullopt, true});
        }
    }

    /// Records a respelling, in the form that the simulator reads right.
    void takeSlip(std::size_t index, std::size_t count, const std::string& spelling) {
        std::vector<std::string> groups;
        for (const std::string_view group : splitGroups(spelling)) {
            const GroupForm form = formOf(group);
            std::string meant(group);
            if (form == GroupForm::Wind) meant = m_given.wind ? "" : windForGame(group);
            if (form == GroupForm::Visibility) meant = m_given.visibility ? "" : visibilityForGame(group);
            if (form == GroupForm::Weather) meant = weatherForGame(group).second;
            m_given.visibility |= form == GroupForm::Visibility;
            noteGiven(form);
            if (!meant.empty()) groups.push_back(std::move(meant));
        }
        std::string replacement = ascii::join(groups, " ");
        if (index == 0 && !groups.empty() && looksLikeStation(groups[0])) replacement.insert(0, "AUTO ");
        const Code cause = replacement.empty() ? ReportCode::IdleGroup : ReportCode::MisspeltGroup;
        m_found.push_back({cause, index, index + count, std::move(replacement), true});
    }

    static std::string windForGame(std::string_view group) {
        return group.starts_with('/') ? "VRB" + std::string(group.substr(3)) : std::string(group);
    }

    static std::string visibilityForGame(std::string_view group) {
        if (group.ends_with("KM")) return padded(std::min(std::lround(leadingNumber(group)) * 1000, 9999L), 4);
        return std::string(hasShape(group.substr(0, 4), "dddd") ? group.substr(0, 4) : group);
    }

    /// Without blowing snow, and with rain for hail in mild air. The cause is set if that changes anything.
    std::pair<std::optional<Code>, std::string> weatherForGame(std::string_view group) {
        const std::string_view codes = withoutStrength(group);
        if (codes.starts_with("VC")) return {std::nullopt, std::string(group)};
        std::optional<Code> cause;
        std::string kept;
        for (std::size_t at = 0; at < codes.size(); at += 2) {
            const std::string_view code = codes.substr(at, 2);
            if ((code == "BL" || code == "DR") && codes.substr(at + 2, 2) == "SN") {
                cause = ReportCode::BlowingSnowReadAsSnowfall;
                at += 2;
            } else if ((code == "GR" || code == "GS") && observed().temperature > 4) {
                cause = ReportCode::HailReadAsSnow;
                if (codes.find("RA") == std::string_view::npos && !kept.ends_with("RA")) kept += "RA";
            } else {
                kept += code;
            }
        }
        return {cause, kept.empty() ? kept : std::string(group.substr(0, group.size() - codes.size())) + kept};
    }

    void checkWind(std::size_t index) {
        if (m_given.wind)
            respell(ReportCode::LaterGroupOverrides, index);
        else if (m_groups[index].starts_with('/'))
            respell(ReportCode::SlashedWindIgnored, index, windForGame(m_groups[index]));
    }

    bool isPressureOrYear(std::size_t index) const {
        const std::string_view group = m_groups[index];
        if (!hasShape(group, "dddd")) return false;
        if (index > 0 && isOneOf(m_groups[index - 1], {"Q", "A", "QNH", "QFE", "QFF", "ALT", "ALSTG"})) return true;
        if (index + 1 < m_groups.size() && isOneOf(m_groups[index + 1], {"HPA", "MB"})) return true;
        // Visibilities come in steps of 50 m, and before the temperature.
        const bool isStep = group == "9999" || (group != "1000" && (group.ends_with("00") || group.ends_with("50")));
        return m_inFreeText && !m_given.visibility && !isStep;
    }

    void checkVisibility(std::size_t index) {
        const std::string_view group = m_groups[index];
        if (isPressureOrYear(index)) return respell(ReportCode::GroupReadAsVisibility, index);
        const GroupKind kind = m_kinds[index];
        if (kind == GroupKind::DirectionalVisibility && observed().visibility) return;
        if (m_given.visibility) {
            if (kind == GroupKind::Visibility) respell(ReportCode::LaterGroupOverrides, index);
            return;
        }
        m_given.visibility = true;
        if (kind == GroupKind::DirectionalVisibility)
            respell(ReportCode::DirectionalVisibilityIgnored, index, visibilityForGame(group));
        else if (group.ends_with("NDV"))
            respell(ReportCode::NdvVisibilityIgnored, index, visibilityForGame(group));
        else if (group.ends_with("KM"))
            respell(ReportCode::KilometreVisibilityIgnored, index, visibilityForGame(group));
    }

    void checkCloud(std::size_t index) {
        const std::string_view group = m_groups[index];
        if (group.size() < 6) return;
        const std::string_view type = group.ends_with("CB") ? "CB" : group.ends_with("TCU") ? "TCU" : "";
        const bool hasAmount = !group.starts_with('/');
        const bool hasBase = ascii::allDigits(group.substr(3, 3));
        if (hasAmount == hasBase && (hasAmount || type.empty())) return;
        constexpr long guessedHundredsOfFeet = 30;
        Metres highest = 0;
        for (const ReportedLayer& layer : observed().layers) highest = std::max(highest, layer.base);
        const long base = guessedHundredsOfFeet + (type.empty() ? std::lround(highest / metresPerHundredFeet) : 0);
        std::string spelling(hasAmount ? group.substr(0, 3) : "FEW");
        spelling.append(hasBase ? std::string(group.substr(3, 3)) : padded(std::min(base, 999L), 3)).append(type);
        respell(ReportCode::SlashedCloudDropped, index, std::move(spelling));
    }

    void checkWeather(std::size_t index) {
        auto [cause, spelling] = weatherForGame(m_groups[index]);
        if (m_kinds[index] == GroupKind::Station)
            respell(ReportCode::WeatherReadAsStation, index, "AUTO " + spelling);
        else if (cause)
            respell(*cause, index, std::move(spelling));
    }

    /// Drops the slightest plain layer for as long as the cut to four would take a CB or TCU.
    void keepConvectiveLayers() {
        const auto layers = static_cast<std::size_t>(std::ranges::count(m_kinds, GroupKind::Cloud));
        if (layers + m_found.size() < maxCloudLayers) return;
        for (std::size_t round = m_found.size(); round < mostMisreadings; ++round) {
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
            dropLayer(groups, sources, groupOfLayer(groups, kinds, *slightest));
        }
    }

    /// `dropped` counts among the respelt groups, several of which may come from one that was written.
    void dropLayer(const Groups& groups, const std::vector<std::size_t>& sources, std::size_t dropped) {
        Groups siblings;
        for (std::size_t index = 0; index < groups.size(); ++index)
            if (index != dropped && sources[index] == sources[dropped]) siblings.push_back(groups[index]);
        const auto earlier = std::ranges::find(m_found, sources[dropped], &Misreading::first);
        if (earlier == m_found.end()) return respell(ReportCode::ConvectiveCloudCut, sources[dropped]);
        earlier->replacement = ascii::join(siblings, " ");
        earlier->cause = ReportCode::ConvectiveCloudCut;
    }

    using Spelling = std::optional<std::string>;

    const Groups& m_groups;
    const std::vector<GroupKind>& m_kinds;
    std::size_t m_observationEnd = 0;
    std::optional<Report> m_observed;
    GivenSoFar m_given;
    bool m_hasTemperature = false;
    bool m_inFreeText = false;
    Misreadings m_found;
};

} // namespace

Misreadings findMisreadings(const Groups& groups, const std::vector<GroupKind>& kinds) {
    return MisreadingFinder(groups, kinds).find();
}

Groups respelt(const Groups& groups, const Misreadings& misreadings, const Misreading* except,
               std::vector<std::size_t>* sources) {
    Groups result;
    for (std::size_t index = 0; index < groups.size();) {
        const auto replaced = std::ranges::find_if(misreadings, [&](const Misreading& each) {
            return &each != except && each.replacement && each.first == index;
        });
        if (replaced == misreadings.end())
            result.push_back(groups[index]);
        else
            std::ranges::copy(splitGroups(*replaced->replacement), std::back_inserter(result));
        if (sources) sources->resize(result.size(), index);
        index = replaced == misreadings.end() ? index + 1 : replaced->last;
    }
    return result;
}

} // namespace welkin::metar
