#include "model/formats/scenery/Settings.h"

#include "model/checks/codes/EventCodes.h"
#include "model/checks/codes/SectionCodes.h"
#include "model/text/Numbers.h"

namespace welkin::scenery {
namespace {

using Hours = std::chrono::duration<double, std::ratio<3600>>;

/// `h:mm`, which older sceneries also write `h.mm`.
std::optional<Seconds> startClock(std::string text) {
    std::ranges::replace(text, '.', ':');
    return parseClock(text);
}

std::optional<Seconds> clockOrHours(std::string_view text) {
    const auto hours = parseNumber(text);
    return hours ? std::optional<Seconds>(Hours(*hours)) : parseClock(text);
}

Token checkedNumber(const Token& word, const Complaints& complaints) {
    complaints.numberIn(word);
    return word;
}

void readAtmo(const Tokens& words, Settings& settings, const Complaints& complaints) {
    // r g b near far r g b [overcast]
    const auto early = std::ranges::find_if(words, [](const Token& word) { return word.is("endatmo"); });
    if (early != words.end()) {
        std::string padding;
        for (auto count = early - words.begin(); count < 8; ++count) padding += "0 ";
        complaints.add({SectionCode::ShortAtmo, early->span, {}, {{early->span.front(), padding}}});
    }
    const auto given = early - words.begin();
    if (given > 4) {
        settings.fogNear = checkedNumber(words[3], complaints);
        settings.fogFar = checkedNumber(words[4], complaints);
    }
    if (given > 8) settings.overcast = checkedNumber(words[8], complaints);
}

void readConfig(const Tokens& words, Settings& settings, const Complaints& complaints) {
    for (std::size_t index = 1; index < words.size(); ++index) {
        const Token& key = words[index - 1];
        const Token& value = words[index];
        if (key.is("movelight")) settings.dayOfYear = checkedNumber(value, complaints);
        if (key.is("scenario.time.offset")) settings.timeOffset = checkedNumber(value, complaints);
        if (key.is("scenario.weather.temperature")) settings.temperature = checkedNumber(value, complaints);
        if (key.is("scenario.time.current")) settings.timeIsCurrent = value;
        if (key.is("scenario.time.override")) {
            settings.timeOverride = value;
            if (!clockOrHours(value.text)) complaints.about(value, EventCode::BadTime);
        }
    }
}

} // namespace

Settings::Settings(const std::vector<Block>& blocks, const Complaints& complaints) {
    for (const Block& block : blocks) {
        if (block.kind == Block::Kind::Atmo) readAtmo(block.words, *this, complaints);
        if (block.kind == Block::Kind::Config) readConfig(block.words, *this, complaints);
        if (block.kind == Block::Kind::Time && !block.words.empty()) {
            time = block.words[0];
            if (!startClock(time->text)) complaints.about(*time, EventCode::BadTime);
        }
    }
}

Atmo Settings::atmo() const {
    Atmo result;
    if (fogNear) result.fogRange = {leadingNumber(fogNear->text), leadingNumber(fogFar->text)};
    if (overcast) result.overcast = leadingNumber(overcast->text);
    return result;
}

Start Settings::start() const {
    Start result;
    if (const float day = dayOfYear ? leadingNumber(dayOfYear->text) : 0; day >= 1)
        result.dayOfYear = static_cast<int>(std::min(day, 366.F));
    const auto written = time ? startClock(time->text) : std::nullopt;
    const auto replaced = timeOverride ? clockOrHours(timeOverride->text) : std::nullopt;
    result.timeOfDay = wrappedToDay(replaced.value_or(written.value_or(*result.timeOfDay) + offset()));
    if (timeIsCurrent && (timeIsCurrent->is("yes") || timeIsCurrent->is("true") || timeIsCurrent->is("1")))
        result.timeOfDay.reset();
    return result;
}

Seconds Settings::offset() const {
    return Hours(timeOffset ? leadingNumber(timeOffset->text) : 0);
}

std::optional<Celsius> Settings::air() const {
    return temperature ? std::optional(std::clamp(leadingNumber(temperature->text), -15.F, 45.F)) : std::nullopt;
}

} // namespace welkin::scenery
