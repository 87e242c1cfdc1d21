#include "model/section/ConditionsJson.h"

#include "model/base/text/Numbers.h"
#include "model/section/SectionWriter.h"
#include "model/weather/Climate.h"

namespace welkin {

// Written directly: it holds no user's text, and building a JSON tree costs more than reading a report.
std::string conditionsJsonMembers(const Conditions& conditions, Legacy legacy) {
    std::string json;
    json.reserve(1024);
    const auto add = [&](std::string_view lead, std::optional<float> value) {
        json.append(lead).append(value ? numberText(*value) : "null");
    };
    add(R"("visibility":)", conditions.visibility);
    add(R"(,"haze":)", conditions.haze);
    add(R"(,"groundFog":{"thickness":)", conditions.groundFog.thickness);
    add(R"(,"visibility":)", conditions.groundFog.visibility);
    add(R"(},"fogNoise":)", conditions.fogNoise);
    json += R"(,"clouds":[)";
    for (const CloudLayer& layer : conditions.clouds) {
        json.append(json.ends_with('[') ? "" : ",").append(R"({"genus":")").append(traits(layer.genus).name);
        add(R"(","coverage":)", layer.coverage);
        add(R"(,"base":)", layer.base);
        add(R"(,"top":)", layer.top);
        add(R"(,"density":)", layer.density);
        json += '}';
    }
    json.append(R"(],"precipitation":{"kind":")").append(scenery::wordFor(conditions, Field::PrecipitationKind));
    add(R"(","intensity":)", conditions.precipitation.intensity);
    add(R"(},"cloudWind":{"direction":)", conditions.cloudWind.direction);
    add(R"(,"speed":)", conditions.cloudWind.speed);
    add(R"(},"temperature":)", conditions.temperature);
    add(R"(,"elevation":)", conditions.elevation);
    json.append(R"(,"seed":)").append(std::to_string(conditions.seed));
    add(R"(,"overcast":)", legacy.overcast);
    add(R"(,"fogRange":)", legacy.fogRange);
    if (const auto& day = conditions.dailyTemperatures) {
        add(R"(,"temperatureRange":[)", day->lowest);
        add(",", day->highest);
        json += ']';
    }
    if (conditions.climate) json.append(R"(,"climate":")").append(nameOf(*conditions.climate)).append("\"");
    return json;
}

} // namespace welkin
