#include "model/engine1681/objects/DayEdit.h"

#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/document/TreeEdit.h"
#include "model/engine1681/objects/AmbientReader.h"

#include <cmath>

namespace welkin::ambient {
namespace {

Literal writtenDayKey(const DayKey& key) {
    return Literal::object({Literal::ofNumber(key.at).named("at"), Literal::ofNumber(key.color).named("color"),
                            Literal::ofNumber(key.alpha).named("alpha")});
}

Literal writtenDayPhase(const DayPhase& phase) {
    return Literal::object({Literal::ofText(phase.id).named("id"), Literal::ofNumber(phase.from).named("from")});
}

} // namespace

double roundedPhase(double phase) {
    constexpr double steps = 1e5;
    return std::max(0., std::ceil(phase * steps - 1e-6)) / steps;
}

double dragStepOf(const DayClockOptions& clock) {
    const auto keysOnGrid = [&](double steps) {
        return std::ranges::count_if(clock.keys, [=](const DayKey& each) {
            return std::abs(each.at - std::round(each.at * steps) / steps) <= phaseSlack;
        });
    };
    return keysOnGrid(24 * 12) > keysOnGrid(100) ? 1. / (24 * 4) : 0.01;
}

double snappedPhase(const DayClockOptions& clock, double phase) {
    const double step = dragStepOf(clock);
    return roundedPhase(std::round(std::clamp(phase, 0., 1.) / step) * step);
}

Literal writtenClock(const DayClockOptions& clock) {
    Literal keys = Literal::array().named("keys");
    Literal phases = Literal::array().named("phases");
    std::ranges::transform(clock.keys, std::back_inserter(keys.children), writtenDayKey);
    std::ranges::transform(clock.phases, std::back_inserter(phases.children), writtenDayPhase);
    Literal written = Literal::object({Literal::ofNumber(clock.period.count()).named("periodMs")});
    if (clock.offset.count() != 0)
        written.children.push_back(Literal::ofNumber(clock.offset.count()).named("offsetMs"));
    written.children.push_back(keys);
    if (!phases.children.empty()) written.children.push_back(phases);
    return written;
}

Outcome setDayKey(Document& document, const NamedClock& clock, std::size_t index, const DayKey& wanted) {
    const Literal* written = document.valueAt(clock.path());
    if (!written) return refuse(EditCode::UnknownKey, {excerptOf(clock.name)});
    const std::vector<DayKey> keys = readClock(withoutUnfixedOffset(*written)).value_or(clock.options).keys;
    const DayKey old = keys.at(index);
    const bool atMidnight = old.at == wanted.at && (old.at == 0 || old.at == 1);
    const auto twin = std::ranges::find(keys, DayKey{1 - old.at, old.color, old.alpha});
    const auto pathsOf = [&](const char* field) {
        std::vector paths{clock.keyPath(index) / field};
        if (atMidnight && twin != keys.end()) paths.push_back(clock.keyPath(twin - keys.begin()) / field);
        return paths;
    };
    TreeEdit edit(document);
    if (old.at != wanted.at)
        edit.allowSlack(phaseSlack).setAll(pathsOf("at"), Literal::ofNumber(wanted.at)).allowSlack(0);
    if (old.color != wanted.color) edit.setAll(pathsOf("color"), Literal::ofNumber(wanted.color));
    if (old.alpha != wanted.alpha) edit.setAll(pathsOf("alpha"), Literal::ofNumber(wanted.alpha));
    return edit.commit();
}

Result<std::size_t> addDayKey(Document& document, const NamedClock& clock, double at) {
    const std::vector<DayKey>& keys = clock.options.keys;
    const DayState there = DayClock(clock.options).atPhase(at);
    const Literal key = writtenDayKey({at, there.color, std::round(there.alpha * 1000) / 1000});
    const std::size_t index =
        std::ranges::find_if(keys, [=](const DayKey& each) { return each.at > at; }) - keys.begin();
    return TreeEdit(document).allowSlack(phaseSlack).insert(clock.path() / "keys", index, key).commit().map([=] {
        return index;
    });
}

Result<std::size_t> addDayPhase(Document& document, const NamedClock& clock, const DayPhase& phase) {
    const std::vector<DayPhase>& phases = clock.options.phases;
    const std::size_t index =
        std::ranges::find_if(phases, [&](const DayPhase& each) { return each.from > phase.from; }) - phases.begin();
    return TreeEdit(document)
        .allowSlack(phaseSlack)
        .insert(clock.path() / "phases", index, writtenDayPhase(phase))
        .commit()
        .map([=] { return index; });
}

Outcome removeDayKey(Document& document, const NamedClock& clock, std::size_t index) {
    return TreeEdit(document).remove(clock.keyPath(index)).commit();
}

Outcome renameDayPhase(Document& document, const NamedClock& clock, std::size_t index, const std::string& id) {
    return TreeEdit(document).set(clock.phasePath(index) / "id", Literal::ofText(id)).commit();
}

Outcome moveDayPhase(Document& document, const NamedClock& clock, std::size_t index, double from) {
    return TreeEdit(document)
        .allowSlack(phaseSlack)
        .set(clock.phasePath(index) / "from", Literal::ofNumber(from))
        .commit();
}

Outcome removeDayPhase(Document& document, const NamedClock& clock, std::size_t index) {
    return TreeEdit(document).remove(clock.phasePath(index)).commit();
}

Outcome setClockPeriod(Document& document, const NamedClock& clock, Milliseconds period) {
    return TreeEdit(document).set(clock.periodPath(), Literal::ofNumber(std::round(period.count()))).commit();
}

Outcome setClockOffset(Document& document, const NamedClock& clock, Milliseconds offset) {
    return TreeEdit(document).set(clock.offsetPath(), Literal::ofNumber(std::round(offset.count()))).commit();
}

} // namespace welkin::ambient
