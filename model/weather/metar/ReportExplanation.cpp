#include "model/weather/metar/ReportExplanation.h"

#include "model/base/diagnostics/Messages.h"
#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Encoding.h"
#include "model/weather/Names.h"
#include "model/weather/metar/ReportRepair.h"
#include "model/weather/metar/ReportWeather.h"

#include <QCoreApplication>
#include <QLocale>

namespace welkin::metar {
namespace {

QString rounded(float value, int decimals = 0) {
    return QLocale().toString(value, 'f', decimals);
}

/// Words the groups of a repaired report, in order.
class ReportExplainer {
    Q_DECLARE_TR_FUNCTIONS(ReportExplainer)

public:
    explicit ReportExplainer(const RepairedReport& repaired) : m_report(repaired.report), m_layers(layersOf(m_report)) {
        Conditions conditions;
        m_keptLayers = applyReport(m_report, conditions);
    }

    /// For the groups that one written group stands for.
    Explanation explainAll(std::span<const std::string_view> groups, std::span<const GroupKind> kinds) {
        Explanation all{.skipped = true};
        for (std::size_t index = 0; index < groups.size(); ++index) {
            Explanation each = explain(groups[index], kinds[index]);
            if (all.skipped || kinds[index - 1] == GroupKind::WholeMiles)
                all = std::move(each);
            else if (!each.skipped)
                all.meaning += QStringLiteral("; ") + each.meaning;
        }
        return all;
    }

    static QString weather(std::string_view group) {
        const std::map<std::string_view, QString> words{{"RA", tr("rain")},         {"UP", tr("unknown precipitation")},
                                                        {"DZ", tr("drizzle")},      {"SN", tr("snow")},
                                                        {"SG", tr("snow grains")},  {"PL", tr("ice pellets")},
                                                        {"IC", tr("ice crystals")}, {"GS", tr("small hail")},
                                                        {"GR", tr("hail")},         {"FG", tr("fog")},
                                                        {"MI", tr("shallow")},      {"BC", tr("in patches")},
                                                        {"PR", tr("in part")},      {"BR", tr("mist")},
                                                        {"HZ", tr("haze")},         {"FU", tr("smoke")},
                                                        {"DU", tr("dust")},         {"SA", tr("sand")},
                                                        {"VA", tr("volcanic ash")}, {"SH", tr("showers")},
                                                        {"TS", tr("thunderstorm")}, {"FZ", tr("freezing")},
                                                        {"DR", tr("drifting")},     {"BL", tr("blowing")}};
        // Each language has a term of its own for the usual pairs.
        const std::map<std::string_view, QString> phrases{
            {"SHRA", tr("rain showers")},  {"SHSN", tr("snow showers")},     {"TSRA", tr("thunderstorm with rain")},
            {"FZRA", tr("freezing rain")}, {"FZDZ", tr("freezing drizzle")}, {"FZFG", tr("freezing fog")},
            {"MIFG", tr("shallow fog")},   {"BCFG", tr("fog patches")},      {"PRFG", tr("partial fog")},
            {"RASN", tr("rain and snow")}};
        const std::string_view codes = withoutStrength(group);
        QStringList parts;
        for (std::size_t at = 0; at < knownCodesLength(codes);) {
            const auto phrase = phrases.find(codes.substr(at, 4));
            const bool isPhrase = phrase != phrases.end();
            parts << (isPhrase ? phrase->second : words.at(codes.substr(at, 2)));
            at += isPhrase ? 4 : 2;
        }
        if (codes != group) parts << (group.starts_with('-') ? tr("light") : tr("heavy"));
        const QString list = parts.join(u", ");
        return list.left(1).toUpper() + list.mid(1);
    }

private:
    Explanation explain(std::string_view group, GroupKind kind) {
        const std::array<std::string_view, 2> afterHeading{"METAR", group};
        const Report alone = readGroups(afterHeading);
        const Field visibility = sets(m_report, Field::FogVisibility) ? Field::FogVisibility : Field::Visibility;
        switch (kind) {
        case GroupKind::Wind: return {.meaning = wind(alone), .field = Field::WindSpeed};
        case GroupKind::Cavok:
            return {.meaning = tr("No low cloud, and visibility of 10 km or more"), .field = visibility};
        case GroupKind::WholeMiles: return {.meaning = tr("Whole miles of the visibility"), .field = visibility};
        case GroupKind::Visibility:
            return {.meaning = group == "9999" ? tr("Visibility of 10 km or more")
                                               : tr("Visibility %1 m").arg(rounded(*m_report.visibility)),
                    .field = visibility};
        case GroupKind::ClearSky: return {.meaning = tr("No cloud")};
        case GroupKind::Cloud: return cloud(alone);
        case GroupKind::VerticalVisibility:
            return {.meaning =
                        tr("Sky hidden by fog; one sees %1 m up into it").arg(rounded(*alone.verticalVisibility)),
                    .field = Field::FogThickness};
        case GroupKind::Temperature:
            return {.meaning = tr("Temperature %1 °C").arg(rounded(*alone.temperature)), .field = Field::Temperature};
        case GroupKind::Weather: return {.meaning = weather(group), .field = fieldOf(alone.weather)};
        default: return {.meaning = skippedMeaning(group, kind), .skipped = true};
        }
    }

    static QString wind(const Report& alone) {
        const QString speed = rounded(*alone.windSpeed, 1);
        if (*alone.windSpeed == 0) return tr("Calm");
        if (!alone.windDirection) return tr("Wind of %1 m/s, from no steady direction").arg(speed);
        return tr("Wind from %1° at %2 m/s, and half as fast again at the clouds")
            .arg(rounded(*alone.windDirection), speed);
    }

    Explanation cloud(const Report& alone) {
        if (alone.layers.empty()) return {.meaning = tr("Cloud at an unreadable height"), .skipped = true};
        const std::size_t index = m_nextLayer++;
        const CloudLayer& layer = m_layers.at(index);
        const std::array amounts{tr("%1, a few (1 to 2 oktas), from %2 m"),
                                 tr("%1, scattered (3 to 4 oktas), from %2 m"),
                                 tr("%1, broken (5 to 7 oktas), from %2 m"), tr("%1, overcast (8 oktas), from %2 m")};
        const QString meaning = amounts.at(static_cast<std::size_t>(alone.layers[0].amount))
                                    .arg(genusName(layer.genus), rounded(layer.base));
        if (std::ranges::count(m_keptLayers, index) > 0) return {.meaning = meaning, .layer = layer};
        return {.meaning = tr("%1: one layer more than the game draws").arg(meaning), .skipped = true};
    }

    static std::optional<Field> fieldOf(const PresentWeather& weather) {
        if (weather.rain || weather.snow) return Field::PrecipitationIntensity;
        if (weather.fog) return Field::FogThickness;
        if (weather.mist || weather.haze) return Field::Haze;
        return std::nullopt;
    }

    static QString skippedMeaning(std::string_view group, GroupKind kind) {
        switch (kind) {
        case GroupKind::Heading: return tr("The kind of report");
        case GroupKind::Station: return tr("The station");
        case GroupKind::Time: return tr("Day and time of the observation");
        case GroupKind::WindVariation: return tr("How far the wind's direction varies");
        case GroupKind::RunwayRange: return tr("Visibility along a runway, or its state");
        case GroupKind::Pressure: return tr("Air pressure");
        case GroupKind::DirectionalVisibility: return tr("The least visibility, in one direction");
        case GroupKind::Vicinity: return tr("Weather nearby, not at the station");
        case GroupKind::Trend: return tr("Forecast or remarks");
        default: break;
        }
        if (group.size() == 4 && ascii::allLetters(group) && !group.starts_with("RE"))
            return tr("A station or other code");
        if (group.starts_with("RE")) return tr("Recent weather, over by now");
        return group.starts_with("//") ? tr("Not measured") : tr("Not a group that describes the sky");
    }

    const Report& m_report;
    std::vector<CloudLayer> m_layers;
    std::vector<std::size_t> m_keptLayers;
    std::size_t m_nextLayer = 0;
};

} // namespace

QString weatherInWords(std::string_view group) {
    return ReportExplainer::weather(group);
}

std::vector<Explanation> explainReport(const QString& text) {
    const std::string original = ascii::uppered(text.toStdString());
    const RepairedReport repaired = repairReport(original);
    const Groups meant = splitGroups(repaired.text);
    std::vector<GroupKind> kinds;
    readGroups(meant, &kinds);
    ReportExplainer explainer(repaired);

    std::vector<Explanation> rows;
    std::size_t next = 0;      // Among the groups as meant.
    std::size_t explained = 0; // Bytes of the original.
    for (const std::string_view group : splitGroups(original)) {
        const auto begin = static_cast<std::size_t>(group.data() - original.data());
        if (begin < explained) continue;
        const auto repair = std::ranges::find(repaired.repairs, begin, &Repair::begin);
        const bool found = repair != repaired.repairs.end();
        const std::size_t count = found && repair->replacement ? splitGroups(*repair->replacement).size() : 1;
        const bool isTrend = count > 0 && kinds[next] == GroupKind::Trend;
        Explanation row =
            explainer.explainAll(std::span(meant).subspan(next, count), std::span(kinds).subspan(next, count));
        next += count;
        explained = found ? repair->end : isTrend ? original.size() : begin + group.size();
        if (found && repair->cause == ReportCode::UnreadableGroup && row.skipped) row.meaning.clear();
        row.group = fromUtf8(std::string_view(original).substr(begin, explained - begin)).simplified();
        if (found) row.correction = messageOf({repair->cause, {}, repair->arguments(row.group)});
        rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace welkin::metar
