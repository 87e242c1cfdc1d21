#include "model/viewing/timeline/KeyWording.h"

#include "model/base/diagnostics/Messages.h"
#include "model/maszyna/events/EventChecks.h"
#include "model/viewing/timeline/TimeText.h"

namespace welkin {

QString KeyWording::clock(LocalTime start, Seconds time) {
    QString hour = hourText(timeOfDay(start + time));
    if (hour.endsWith(u":00")) hour.chop(3);
    if (time < wholeDay) return hour;
    return tr("%1 on day %2").arg(hour).arg((dateOf(start + time) - dateOf(start)).count() + 1);
}

QString KeyWording::change(LocalTime start, Seconds reached, Seconds length) {
    if (length <= Seconds(0)) return tr("%1, at once").arg(clock(start, reached));
    return tr("%1 to %2, over %3").arg(clock(start, reached - length), clock(start, reached), durationText(length));
}

QString KeyWording::length(Seconds length) {
    return length > Seconds(0) ? durationText(length) : tr("at once");
}

QString KeyWording::cause(const scenery::WeatherKey& key) {
    if (!key.trigger) return tr("Never runs");
    switch (*key.trigger) {
    case Trigger::Train: return tr("By a train");
    case Trigger::Player: return tr("By the player");
    case Trigger::Camera: return tr("Near the camera");
    case Trigger::Condition: return tr("On a condition");
    case Trigger::Script: return tr("By a script");
    case Trigger::MissingInclude: return tr("Unknown");
    case Trigger::Includer: break;
    }
    return tr("By a scenery");
}

QString KeyWording::explanation(LocalTime start, const scenery::WeatherKey& key) {
    using scenery::KeyTiming;
    QStringList sentences;
    const QString begins = clock(start, key.begin().value_or(Seconds(0)));
    switch (key.timing) {
    case KeyTiming::ByItself: sentences << tr("Its event runs by itself at %1.").arg(begins); break;
    case KeyTiming::Launcher: sentences << tr("A launcher sets its event off at %1.").arg(begins); break;
    case KeyTiming::Multiple: sentences << tr("Another event sets it off at %1.").arg(begins); break;
    case KeyTiming::Never: sentences << tr("The game never runs it. The Problems panel says why."); break;
    case KeyTiming::OnDemand: break;
    }
    if (key.period) sentences << tr("It runs again every %1.").arg(durationText(*key.period));
    if (key.trigger) sentences << messageOf({scenery::noteOn(*key.trigger), {}, {key.id.name}});
    if (!key.time) sentences << tr("While it is selected, you see what it would do at the playhead.");
    return sentences.join(u' ');
}

} // namespace welkin
