#include "model/formats/ambient/DayEdit.h"

#include "model/formats/ambient/AmbientReader.h"
#include "model/formats/ambient/ListEdit.h"
#include "model/text/Numbers.h"

#include <cmath>

namespace welkin::ambient {
namespace {

Result<DayClockOptions> clockNamed(const Document& document, const std::string& clock) {
    return pickObject(document.project().objects, Object::Type::DayClock, clock).and_then([](const Object* object) {
        return readClock(withoutUnfixedOffset(object->value));
    });
}

Outcome writeKey(Document& document, const std::string& clock, std::size_t index, const DayKey& old,
                 const DayKey& wanted) {
    const auto set = [&](bool differs, const char* field, const std::string& value) {
        return differs
                   ? document.set(fromUtf8(clock + ".keys." + std::to_string(index) + '.' + field), {fromUtf8(value)})
                   : Outcome();
    };
    return set(old.at != wanted.at, "at", javaScriptText(wanted.at))
        .and_then([&] { return set(old.color != wanted.color, "color", colourText(wanted.color)); })
        .and_then([&] { return set(old.alpha != wanted.alpha, "alpha", javaScriptText(wanted.alpha)); });
}

} // namespace

Outcome setDayKey(Document& document, const std::string& clock, std::size_t index, const DayKey& wanted) {
    return clockNamed(document, clock).and_then([&](const DayClockOptions& options) -> Outcome {
        if (index >= options.keys.size())
            return refuse(Code::UnknownKey, {fromUtf8(clock + ".keys." + std::to_string(index))});
        const DayKey old = options.keys[index];
        const bool atMidnight = old.at == wanted.at && (old.at == 0 || old.at == 1);
        const auto twin = std::ranges::find(options.keys, DayKey{1 - old.at, old.color, old.alpha});
        Transaction transaction(document);
        Outcome done = writeKey(document, clock, index, old, wanted);
        if (done && atMidnight && twin != options.keys.end())
            done =
                writeKey(document, clock, twin - options.keys.begin(), *twin, {twin->at, wanted.color, wanted.alpha});
        return done.map([&] { transaction.commit(); });
    });
}

Result<std::size_t> addDayKey(Document& document, const std::string& clock, double at) {
    return clockNamed(document, clock).and_then([&](const DayClockOptions& options) {
        const DayState there = DayClock(options).atPhase(at);
        const auto field = [](const char* name, double value) {
            return Literal{.kind = Literal::Kind::Number, .key = name, .number = value};
        };
        const Literal key{.kind = Literal::Kind::Object,
                          .children = {field("at", at), field("color", there.color),
                                       field("alpha", std::round(there.alpha * 1000) / 1000)}};
        const auto index = static_cast<std::size_t>(
            std::ranges::find_if(options.keys, [=](const DayKey& each) { return each.at > at; }) -
            options.keys.begin());
        return insertElement(document, clock + ".keys", index, key).map([=] { return index; });
    });
}

} // namespace welkin::ambient
