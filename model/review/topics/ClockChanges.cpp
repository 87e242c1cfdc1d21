#include "model/base/text/Colours.h"
#include "model/engine1681/objects/AmbientReader.h"
#include "model/review/topics/Pairing.h"
#include "model/review/topics/Topics.h"
#include "model/review/topics/ValueComparer.h"

namespace welkin::review {
namespace {

using ambient::DayKey;
using ambient::DayPhase;

/// `20 / 24` and `5 / 6` are one figure, however the last digit falls.
bool isSameFigure(double one, double other) {
    return std::abs(one - other) <= 1e-12 * std::max({1., std::abs(one), std::abs(other)});
}

class ClockComparer {
    Q_DECLARE_TR_FUNCTIONS(ClockComparer)

public:
    ClockComparer(ChangeList& list, const Subject& subject, const Literal& written)
        : m_list(list), m_subject(subject), m_written(written) {}

    void compare(const ambient::DayClockOptions& before, const ambient::DayClockOptions& after) {
        if (!isSameFigure(before.period.count(), after.period.count()))
            m_list.changed(
                m_subject.at(m_written.member("periodMs")),
                {"periodMs", tr("a day lasts"), durationTexts(before.period, after.period), tr("real time")});
        if (!isSameFigure(before.offset.count(), after.offset.count()))
            m_list.changed(m_subject.at(m_written.member("offsetMs")),
                           {"offsetMs",
                            tr("offset"),
                            {signedText(before.offset), signedText(after.offset)},
                            tr("each day begins %1, in real time").arg(shiftText({}, before.offset - after.offset))});
        comparePhases(before.phases, after.phases);
        compareDayKeys(before.keys, after.keys);
    }

private:
    static QString signedText(Milliseconds offset) {
        return tr("%1 s").arg(QString::number(Seconds(offset).count(), 'g', 15));
    }
    static Texts hours(double before, double after) { return hourTexts(wholeDay * before, wholeDay * after); }
    static QString hour(double phase) { return hours(phase, phase).after; }
    static QString colour(const DayKey& key) { return fromUtf8(colourText(key.color)); }
    static QString light(const DayKey& key) { return colour(key) + ", " + percentTexts(key.alpha, key.alpha).after; }

    /// `index` is nothing for an entry that is gone.
    Subject entry(const char* list, std::optional<std::size_t> index, double phase) const {
        const Literal* entries = m_written.member(list);
        Subject subject = m_subject.at(index ? &entries->children[*index] : entries);
        subject.path += u'.' + QString(list) + (index ? u'.' + QString::number(*index) : QString());
        subject.sight->hour = wholeDay * std::clamp(phase, 0., 1.);
        subject.sight->reach = {};
        return subject;
    }

    void comparePhases(const std::vector<DayPhase>& before, const std::vector<DayPhase>& after) {
        const auto byHour = [](const DayPhase& one, const DayPhase& other) {
            return isSameFigure(one.from, other.from);
        };
        Pairing phases(before, after);
        for (const auto& [old, now] : phases.by(std::equal_to()).bySame(&DayPhase::id).by(byHour).pairs()) {
            const DayPhase& phase = now ? *now : *old;
            Subject subject = entry("phases", now ? std::optional(now - after.data()) : std::nullopt, phase.from);
            const QString name = excerptOf(phase.id);
            if (!old || !now) {
                subject.name = tr("%1, phase %2").arg(subject.name, name);
                const QString from = tr("from %1 on").arg(hour(phase.from));
                now ? m_list.added(subject, from) : m_list.removed(subject, from);
            } else if (old->id != now->id) {
                m_list.changed(
                    subject,
                    {"id", tr("the phase from %1 on is called").arg(hour(phase.from)), {excerptOf(old->id), name}});
            } else if (!byHour(*old, *now)) {
                const Texts texts = hours(old->from, now->from);
                const QString text =
                    tr("%1 starts %2").arg(name, shiftText(wholeDay * old->from, wholeDay * now->from));
                m_list.add(Change::Kind::Changed, subject, "from",
                           withConsequence(text, tr("%1, game time").arg(arrowText(texts))), texts);
            }
        }
    }

    void compareDayKeys(const std::vector<DayKey>& before, const std::vector<DayKey>& after) {
        const auto byHour = [](const DayKey& one, const DayKey& other) { return isSameFigure(one.at, other.at); };
        const auto byLight = [](const DayKey& one, const DayKey& other) {
            return one.color == other.color && isSameFigure(one.alpha, other.alpha);
        };
        const auto isNear = [](const DayKey& one, const DayKey& other) {
            return std::chrono::abs(wholeDay * (one.at - other.at)) <= std::chrono::hours(2);
        };
        const auto byIndex = [&](const DayKey& one, const DayKey& other) {
            return before.size() == after.size() && &one - before.data() == &other - after.data();
        };
        Pairing keys(before, after);
        for (const auto& [old, now] : keys.by(std::equal_to()).by(byHour).by(byLight).by(isNear).by(byIndex).pairs()) {
            const DayKey& key = now ? *now : *old;
            Subject subject = entry("keys", now ? std::optional(now - after.data()) : std::nullopt, key.at);
            subject.name = tr("%1, key at %2").arg(subject.name, hour(key.at));
            if (!old || !now) {
                now ? m_list.added(subject, light(key)) : m_list.removed(subject, light(key));
                continue;
            }
            if (!byHour(*old, *now))
                m_list.changed(subject, {"at", tr("game time"), hours(old->at, now->at),
                                         shiftText(wholeDay * old->at, wholeDay * now->at)});
            m_list.compare(subject, {"color", tr("colour"), {colour(*old), colour(*now)}});
            if (!isSameFigure(old->alpha, now->alpha))
                m_list.changed(subject, {"alpha", tr("strength"), percentTexts(old->alpha, now->alpha),
                                         now->alpha > old->alpha ? tr("darker") : tr("lighter")});
        }
    }

    ChangeList& m_list;
    const Subject& m_subject;
    const Literal& m_written; ///< The new clock.
};

} // namespace

void compareClocks(ChangeList& list, const Subject& subject, const Literal& before, const Literal& after) {
    ValueComparer values(list, subject);
    const auto hasUnknownOffset = [](const Literal& clock) {
        return clock.member("offsetMs", Literal::Kind::Unfixed) != nullptr;
    };
    const bool setsOffsetAside = hasUnknownOffset(before) || hasUnknownOffset(after);
    const auto read = [&](const Literal& clock) {
        return ambient::readClock(
            without(clock, [&](const std::string& key) { return setsOffsetAside && key == "offsetMs"; }));
    };
    const auto old = read(before);
    const auto now = read(after);
    if (!old || !now) return values.compare(&before, &after);
    if (setsOffsetAside) values.compare(before.member("offsetMs"), after.member("offsetMs"), "offsetMs");
    const std::size_t earlier = list.size();
    ClockComparer(list, subject, after).compare(*old, *now);
    // The engine sorts them, so the order counts only among those of one hour.
    const ambient::DayClock oldClock(*old);
    const ambient::DayClock newClock(*now);
    if (list.size() == earlier &&
        !(std::ranges::equal(oldClock.options().keys, newClock.options().keys, {}, &DayKey::color, &DayKey::color) &&
          std::ranges::equal(oldClock.options().phases, newClock.options().phases, {}, &DayPhase::id, &DayPhase::id)))
        list.add(Change::Kind::Changed, subject, "keys",
                 ClockComparer::tr("keys or phases of one hour stand in another order"));
}

} // namespace welkin::review
