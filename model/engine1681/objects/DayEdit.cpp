#include "model/engine1681/objects/DayEdit.h"

#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/document/TreeEdit.h"
#include "model/engine1681/objects/AmbientReader.h"

#include <cmath>

namespace welkin::ambient {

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
    if (old.at != wanted.at) edit.setAll(pathsOf("at"), Literal::ofNumber(wanted.at));
    if (old.color != wanted.color) edit.setAll(pathsOf("color"), Literal::ofNumber(wanted.color));
    if (old.alpha != wanted.alpha) edit.setAll(pathsOf("alpha"), Literal::ofNumber(wanted.alpha));
    return edit.commit();
}

Result<std::size_t> addDayKey(Document& document, const NamedClock& clock, double at) {
    const std::vector<DayKey>& keys = clock.options.keys;
    const DayState there = DayClock(clock.options).atPhase(at);
    const Literal key =
        Literal::object({Literal::ofNumber(at).named("at"), Literal::ofNumber(there.color).named("color"),
                         Literal::ofNumber(std::round(there.alpha * 1000) / 1000).named("alpha")});
    const std::size_t index =
        std::ranges::find_if(keys, [=](const DayKey& each) { return each.at > at; }) - keys.begin();
    return TreeEdit(document).insert(clock.path() / "keys", index, key).commit().map([=] { return index; });
}

Result<std::size_t> addDayPhase(Document& document, const NamedClock& clock, const DayPhase& phase) {
    const std::vector<DayPhase>& phases = clock.options.phases;
    const Literal written =
        Literal::object({Literal::ofText(phase.id).named("id"), Literal::ofNumber(phase.from).named("from")});
    const std::size_t index =
        std::ranges::find_if(phases, [&](const DayPhase& each) { return each.from > phase.from; }) - phases.begin();
    return TreeEdit(document).insert(clock.path() / "phases", index, written).commit().map([=] { return index; });
}

Outcome removeDayKey(Document& document, const NamedClock& clock, std::size_t index) {
    return TreeEdit(document).remove(clock.keyPath(index)).commit();
}

Outcome renameDayPhase(Document& document, const NamedClock& clock, std::size_t index, const std::string& id) {
    return TreeEdit(document).set(clock.phasePath(index) / "id", Literal::ofText(id)).commit();
}

Outcome moveDayPhase(Document& document, const NamedClock& clock, std::size_t index, double from) {
    return TreeEdit(document).set(clock.phasePath(index) / "from", Literal::ofNumber(from)).commit();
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
