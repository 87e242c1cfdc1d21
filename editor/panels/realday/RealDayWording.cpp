#include "editor/panels/realday/RealDayWording.h"

#include "model/base/text/Encoding.h"
#include "model/viewing/timeline/TimeText.h"
#include "model/weather/Names.h"
#include "model/weather/Summary.h"
#include "model/weather/metar/ReportExplanation.h"

#include <QLocale>

namespace welkin {

using scenery::RealDayPlan;

QString RealDayWording::hour(const RealDayPlan& plan, Seconds time) {
    QString clock = fromUtf8(clockText(timeOfDay(plan.start + time)));
    const auto days = (dateOf(plan.start + time) - plan.day).count();
    if (days == 0) return clock;
    return (days > 0 ? tr("%1 +%2 d") : tr("%1 −%2 d")).arg(clock, QString::number(std::abs(days)));
}

QString RealDayWording::kind(const metar::Period& period) {
    using Kind = metar::Period::Kind;
    const QString chance = QString::number(period.probability.value_or(0));
    switch (period.kind) {
    case Kind::Observed: return tr("Observed");
    case Kind::Forecast: return tr("Forecast");
    case Kind::From: return tr("From then on");
    case Kind::Becoming: return tr("Gradually");
    case Kind::Temporary: return period.probability ? tr("At times, %1%").arg(chance) : tr("At times");
    case Kind::Possible: break;
    }
    return tr("Perhaps, %1%").arg(chance);
}

QString RealDayWording::weather(const RealDayPlan::Row& row, Celsius air) {
    QStringList parts;
    for (const std::string_view group : metar::splitGroups(row.elements.weather))
        if (group != metar::noWeather && !group.starts_with("VC")) parts << metar::weatherInWords(group);
    return parts.isEmpty() ? summaryOf(row.weather, air) : parts.join(u"; ");
}

QString RealDayWording::visibility(const RealDayPlan::Row& row) {
    const std::optional<Metres> metres = row.elements.report().visibility;
    if (!metres) return {};
    if (row.elements.visibility == "9999") return tr("10 km+");
    if (*metres < 1000) return tr("%1 m").arg(qRound(*metres));
    return tr("%1 km").arg(QLocale().toString(std::round(*metres / 100) / 10));
}

QString RealDayWording::clouds(const RealDayPlan::Row& row) {
    const std::vector<CloudLayer>& layers = row.weather.clouds;
    if (layers.empty()) return row.elements.sky.starts_with("VV") ? tr("Hidden") : tr("None", "clouds");
    // The one that makes the picture.
    const CloudLayer& layer = *std::ranges::max_element(
        layers, {}, [](const CloudLayer& each) { return std::pair(each.genus == Genus::Cumulonimbus, each.coverage); });
    return tr("%1, %2/8").arg(genusName(layer.genus), QString::number(qRound(layer.coverage * 8)));
}

QString RealDayWording::wind(const RealDayPlan::Row& row) {
    const metar::Report report = row.elements.report();
    if (!report.windSpeed) return {};
    if (*report.windSpeed == 0) return tr("Calm");
    const QString speed = QString::number(qRound(*report.windSpeed));
    if (!report.windDirection) return tr("%1 m/s").arg(speed);
    return tr("%1°, %2 m/s").arg(QString::number(qRound(*report.windDirection)), speed);
}

QString RealDayWording::temperature(const RealDayPlan::Row& row) {
    const std::optional<Celsius> air = row.elements.report().temperature;
    return air ? tr("%1 °C").arg(qRound(*air)) : QString();
}

QString RealDayWording::use(RealDayPlan::Use use) {
    switch (use) {
    case RealDayPlan::Use::Earlier: return tr("Too early");
    case RealDayPlan::Use::Start: return tr("The start");
    case RealDayPlan::Use::Key: return tr("A key");
    case RealDayPlan::Use::NoChange: return tr("No change");
    case RealDayPlan::Use::LeftOut: return tr("Left out");
    case RealDayPlan::Use::Overruled: return tr("Overruled");
    case RealDayPlan::Use::TooLate: break;
    }
    return tr("Too late");
}

QString RealDayWording::shift(std::chrono::minutes shift) {
    if (shift.count() == 0) return tr("At the hours that were reported");
    return (shift.count() > 0 ? tr("%1 later than reported") : tr("%1 earlier than reported"))
        .arg(durationText(std::chrono::abs(shift)));
}

QString RealDayWording::outcome(const RealDayPlan& plan) {
    if (plan.keys.empty()) return plan.opening ? tr("The starting weather, and no key.") : tr("Nothing to write.");
    const int count = static_cast<int>(plan.keys.size());
    const QString text = plan.opening ? tr("The starting weather and %n key(s), up to %1.", "", count)
                                      : tr("%n key(s), up to %1. The starting weather stays.", "", count);
    return text.arg(hour(plan, plan.keys.back().time));
}

} // namespace welkin
