#include "model/maszyna/Settings.h"

#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/base/text/Numbers.h"

namespace welkin::scenery {
namespace {

Token checkedNumber(const Token& word, const DiagnosticSink& sink) {
    sink.numberIn(word);
    return word;
}

void readAtmo(const Tokens& words, Settings& settings, const DiagnosticSink& sink) {
    // r g b near far r g b [overcast]
    const auto early = std::ranges::find_if(words, [](const Token& word) { return word.is("endatmo"); });
    if (early != words.end()) {
        std::string padding;
        for (auto count = early - words.begin(); count < 8; ++count) padding += "0 ";
        sink.add({SectionCode::ShortAtmo, early->span, {}, {{early->span.front(), padding}}});
    }
    const auto given = early - words.begin();
    if (given > 4) {
        settings.fogNear = checkedNumber(words[3], sink);
        settings.fogFar = checkedNumber(words[4], sink);
    }
    if (given > 8) settings.overcast = checkedNumber(words[8], sink);
}

void readConfig(const Tokens& words, Settings& settings, const DiagnosticSink& sink) {
    for (std::size_t index = 1; index < words.size(); ++index) {
        const Token& key = words[index - 1];
        const Token& value = words[index];
        if (key.is("movelight")) settings.dayOfYear = checkedNumber(value, sink);
        if (key.is("scenario.weather.temperature")) settings.temperature = checkedNumber(value, sink);
        if (key.is("joinduplicatedevents")) settings.joinsNamesakes = value.meansYes();
    }
}

} // namespace

Settings::Settings(const std::vector<Block>& blocks, const DiagnosticSink& sink) : clock(blocks, sink) {
    for (const Block& block : blocks) {
        if (block.kind == Block::Kind::Atmo) readAtmo(block.words, *this, sink);
        if (block.kind == Block::Kind::Config) readConfig(block.words, *this, sink);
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
    result.timeOfDay = clock.timeOfDay();
    if (clock.takesCurrentTime()) result.timeOfDay.reset();
    return result;
}

std::optional<Celsius> Settings::air() const {
    return temperature ? std::optional(std::clamp(leadingNumber(temperature->text), -15.F, 45.F)) : std::nullopt;
}

} // namespace welkin::scenery
