#include "editor/panels/open77/plan/PlanWording.h"

#include "editor/panels/open77/live/Wording.h"
#include "editor/shell/timeline/KindColour.h"
#include "editor/widgets/Theme.h"
#include "model/viewing/timeline/TimeText.h"

#include <QDateTime>
#include <QLocale>

#include <cmath>

namespace welkin {
namespace {

QString hourAndMinute(Seconds time) {
    return QString::fromStdString(clockText(wrappedToDay(time)));
}

QString weekdaysText(std::bitset<7> days) {
    if (days.all()) return PlanWording::tr("Every day");
    QStringList names;
    for (int day = 0; day < 7; ++day)
        if (days[day])
            names << QLocale().dayName(day + 1, days.count() > 1 ? QLocale::ShortFormat : QLocale::LongFormat);
    //: Days of the week.
    return PlanWording::tr("Every %1").arg(names.join(u", "));
}

QString partText(plan::Part part) {
    switch (part) {
    case plan::Part::Frozen: return PlanWording::tr("the freeze");
    case plan::Part::Rate: return PlanWording::tr("the rate");
    case plan::Part::Time: return PlanWording::tr("the game time");
    case plan::Part::Pinned: return PlanWording::tr("the pin");
    case plan::Part::Weather: break;
    }
    return PlanWording::tr("the weather");
}

} // namespace

QColor colourOfScene(const plan::Scene& scene) {
    return scene.weather ? colourOfKind(*scene.weather) : theme::violet;
}

QDateTime localDateTimeOf(Instant time) {
    return QDateTime::fromMSecsSinceEpoch(std::llround(time.time_since_epoch().count()));
}

Instant instantOf(const QDateTime& time) {
    return Instant(Milliseconds(time.toMSecsSinceEpoch()));
}

const plan::Hold* foremostHold(const net::LivePlan& plan, authority::ScopeId scope) {
    const auto found = std::find_if(plan.holds.rbegin(), plan.holds.rend(), [&](const plan::Hold& hold) {
        return hold.scope == scope && hold.kind != plan::Spell::Kind::Lasting;
    });
    return found == plan.holds.rend() ? nullptr : &*found;
}

QString PlanWording::scene(const plan::Scene& scene) {
    QStringList parts;
    if (scene.weather) parts << QString::fromStdString(*scene.weather);
    if (scene.time) parts << tr("game time %1").arg(hourAndMinute(*scene.time));
    if (scene.pinned) parts << (*scene.pinned ? tr("weather pinned") : tr("random weather"));
    if (scene.frozen) parts << (*scene.frozen ? tr("clock frozen") : tr("clock running"));
    if (scene.rate) parts << tr("rate %L1").arg(*scene.rate);
    return parts.join(u", ");
}

QString PlanWording::whatOf(const plan::Rule& rule) {
    const auto* name = std::get_if<std::string>(&rule.scene);
    return name ? QString::fromStdString(*name) : scene(std::get<plan::Scene>(rule.scene));
}

QString PlanWording::whenOf(const plan::Rule& rule, Instant now) {
    const auto* weekly = std::get_if<plan::Weekly>(&rule.when);
    if (rule.isTimedChange() && !weekly)
        return tr("For %1 from %2, then it goes back")
            .arg(durationText(rule.length.value_or(Seconds(0))), realTime(std::get<Instant>(rule.when), now));
    const LocalTime start =
        weekly ? LocalTime(weekly->from) : plan::localTimeIn(rule.zone, std::get<Instant>(rule.when));
    const QString days =
        weekly ? weekdaysText(weekly->days) : QLocale().toString(qtDateOf(dateOf(start)), u"ddd d MMM yyyy");
    const QString from = hourAndMinute(timeOfDay(start));
    QString hours = tr("from %1 on").arg(from);
    if (rule.length >= wholeDay) {
        hours = tr("from %1 for %2").arg(from, durationText(*rule.length));
    } else if (rule.length) {
        const LocalTime end =
            weekly ? start + *rule.length : plan::localTimeIn(rule.zone, std::get<Instant>(rule.when) + *rule.length);
        hours = from + u'–' + hourAndMinute(timeOfDay(end));
    }
    return QStringList{days, hours, QString::fromStdString(rule.zone)}.join(u", ");
}

QString PlanWording::realTime(Instant time, Instant now) {
    const QDateTime local = localDateTimeOf(time);
    const qint64 days = localDateTimeOf(now).daysTo(local);
    if (days == 0) return local.toString(u"HH:mm");
    if (days > 0 && days < 7) return QLocale().toString(local, u"ddd HH:mm");
    return QLocale().toString(local, u"d MMM yyyy HH:mm");
}

QString PlanWording::wait(Instant time, Instant now) {
    return tr("in %1").arg(durationText(std::chrono::ceil<std::chrono::minutes>(time - now)));
}

QString PlanWording::hold(const net::LivePlan& plan, const plan::Hold& hold, Instant now) {
    const plan::Rule* rule = plan.plan.findRule(hold.rule);
    if (!rule) {
        const auto forecast = plan.plan.forecasts.find(hold.scope);
        return tr("Until %1 real time: the forecast")
            .arg(realTime(forecast == plan.plan.forecasts.end() ? hold.end : forecast->second.end(), now));
    }
    const QString pattern =
        rule->isTimedChange() ? tr("Until %1 real time: %2, set by %3") : tr("Until %1 real time: %2, a rule by %3");
    return pattern.arg(realTime(hold.end, now), whatOf(*rule), actorText(QString::fromStdString(rule->author)));
}

QString PlanWording::whatWins(const plan::Hold& hold) {
    if (!hold.failure.empty()) return tr("It fails, and is tried again: %1").arg(refusalText(hold.failure));
    if (hold.kind == plan::Spell::Kind::Forecast)
        return hold.overruled.contains(plan::Part::Weather) ? tr("A person's weather wins until the next step.")
                                                            : tr("A weather that you set lasts until the next step.");
    if (hold.overruled.empty()) return tr("Then it goes back. What you change now stays.");
    QStringList parts;
    for (const plan::Part part : hold.overruled) parts << partText(part);
    //: Such as "the weather" and "the pin".
    return tr("Changed since, and will stay so: %1.").arg(parts.join(u", "));
}

std::string PlanWording::nameFrom(const QString& typed) {
    return typed.simplified().replace(u' ', u'_').toStdString();
}

QString PlanWording::nameRule() {
    return tr("A name begins with a letter, has up to %1 letters, digits, _, - and dots, and is not “default”.")
        .arg(plan::limits::nameLength);
}

} // namespace welkin
