#include "model/review/topics/WeatherChanges.h"

#include "model/base/text/Colours.h"
#include "model/base/text/Numbers.h"
#include "model/review/topics/Pairing.h"
#include "model/weather/Climate.h"
#include "model/weather/Names.h"
#include "model/weather/Summary.h"

namespace welkin::review {
namespace {

QString figureText(float value) {
    return fromUtf8(numberText(value));
}

class WeatherComparer {
    Q_DECLARE_TR_FUNCTIONS(WeatherComparer)

public:
    WeatherComparer(const Conditions& before, const Conditions& after, Celsius air)
        : m_before(before), m_after(after), m_air(air), m_soFar(before) {}

    std::vector<WeatherValueChange> changes() {
        using enum Field;
        if (!sameValue(m_before, m_after, PrecipitationKind) || !sameValue(m_before, m_after, PrecipitationIntensity)) {
            m_soFar.precipitation = m_after.precipitation;
            add({ofField(m_before, m_after, PrecipitationIntensity), PrecipitationIntensity});
        }
        for (const Field field : {Visibility, FogVisibility, FogThickness}) compareField(field);
        compareClouds();
        for (const Field field : {Haze, FogNoise, WindDirection, WindSpeed, Temperature, Elevation, Seed})
            compareField(field);
        compareNewer();
        return std::move(m_changes);
    }

    static QString metres(Metres length) { return tr("%1 m").arg(figureText(length)); }

    static ValueChange ofField(const Conditions& before, const Conditions& after, Field field) {
        const auto change = [&](const char* key, const QString& what, const QString& pattern) {
            const auto text = [&](const Conditions& side) {
                const std::optional<float> value = valueOf(side, field);
                return value ? pattern.arg(figureText(*value)) : notSetText();
            };
            return ValueChange{key, what, {text(before), text(after)}};
        };
        switch (field) {
        case Field::Visibility: return change("visibility", tr("visibility"), tr("%1 m"));
        case Field::Haze: return change("haze", tr("haze height"), tr("%1 m"));
        case Field::FogThickness: return change("groundFog.thickness", tr("fog thickness"), tr("%1 m"));
        case Field::FogVisibility: return change("groundFog.visibility", tr("visibility in fog"), tr("%1 m"));
        case Field::WindDirection: return change("cloudWind.direction", tr("wind direction"), tr("%1°"));
        case Field::WindSpeed: return change("cloudWind.speed", tr("wind speed"), tr("%1 m/s"));
        case Field::Elevation: return change("elevation", tr("elevation"), tr("%1 m"));
        case Field::FogNoise:
            return {"fogNoise", tr("patchiness of the fog"), percentTexts(before.fogNoise, after.fogNoise)};
        case Field::Temperature: return {"temperature", tr("temperature"), {temperature(before), temperature(after)}};
        case Field::Seed:
            return {"seed", tr("seed of the clouds"), {QString::number(before.seed), QString::number(after.seed)}};
        case Field::PrecipitationKind:
        case Field::PrecipitationIntensity: break;
        }
        return {"precipitation", tr("precipitation"), precipitation(before.precipitation, after.precipitation)};
    }

private:
    static QString degrees(std::optional<Celsius> value) {
        return value ? tr("%1 °C").arg(figureText(*value)) : notSetText();
    }

    static QString temperature(const Conditions& side) {
        const auto& range = side.dailyTemperatures;
        return range ? figureText(range->lowest) + u'…' + degrees(range->highest) : degrees(side.temperature);
    }

    static Texts precipitation(Precipitation before, Precipitation after) {
        const Texts strength = percentTexts(before.intensity, after.intensity);
        const auto text = [](Precipitation side, Precipitation other, const QString& percent) {
            if (side.kind == PrecipitationKind::None || (!side.falls() && other.falls())) return tr("none");
            return QString(withinSentence(precipitationName(side.kind)) + u' ' + percent);
        };
        return {text(before, after, strength.before), text(after, before, strength.after)};
    }

    static QString oktas(Fraction coverage) { return figureText(coverage * 8) + "/8"; }

    static QString layerText(const CloudLayer* layer) {
        if (!layer) return tr("none");
        return tr("%1 %2 at %3")
            .arg(withinSentence(genusName(layer->genus)), oktas(layer->coverage), metres(layer->base));
    }

    void add(WeatherValueChange change) {
        const QString summary = summaryOf(m_soFar, m_air);
        // Half-way there, the weather may be of a kind that neither side has.
        if (!m_hasToldSummary && summary == summaryOf(m_after, m_air) && summary != summaryOf(m_before, m_air)) {
            change.consequence = arrowText({withinSentence(summaryOf(m_before, m_air)), withinSentence(summary)});
            m_hasToldSummary = true;
        }
        m_changes.push_back(std::move(change));
    }

    void compareField(Field field) {
        if (sameValue(m_before, m_after, field)) return;
        setValue(m_soFar, field, valueOf(m_after, field));
        add({ofField(m_before, m_after, field), field});
    }

    void compareClouds() {
        m_soFar.clouds = m_after.clouds;
        Pairing layers(m_before.clouds, m_after.clouds);
        layers.by(sameLayer).bySame(&CloudLayer::genus).bySame(&CloudLayer::base);
        for (const auto& [before, after] : layers.pairs()) {
            const std::size_t index = after ? after - m_after.clouds.data() : before - m_before.clouds.data();
            const QString key = "clouds." + QString::number(index);
            const std::optional<std::size_t> layer = after ? std::optional(index) : std::nullopt;
            if (!before || !after || before->genus != after->genus)
                add({{key, tr("cloud layer"), {layerText(before), layerText(after)}}, {}, layer});
            if (!before || !after || before->genus != after->genus) continue;
            const auto part = [&](float CloudLayer::*member, const char* name, const QString& what,
                                  QString (*text)(float)) {
                if (sameNumber(before->*member, after->*member)) return;
                add({{key + u'.' + name,
                      what.arg(withinSentence(genusName(after->genus))),
                      {text(before->*member), text(after->*member)}},
                     {},
                     layer});
            };
            part(&CloudLayer::coverage, "cover", tr("%1 cover"), oktas);
            part(&CloudLayer::base, "base", tr("%1 base"), metres);
            part(&CloudLayer::top, "top", tr("%1 top"), metres);
            part(&CloudLayer::density, "density", tr("%1 density"), figureText);
        }
    }

    void compareNewer() {
        m_soFar = m_after;
        const auto compare = [&](const char* key, const QString& what, auto text) {
            if (text(m_before) != text(m_after)) add({{key, what, {text(m_before), text(m_after)}}});
        };
        compare("hazeColour", tr("colour of the haze"), [](const Conditions& side) {
            return fromUtf8(colourText(static_cast<std::int32_t>(side.hazeColour)));
        });
        compare("dewPoint", tr("dew point"), [](const Conditions& side) { return degrees(side.dewPoint); });
        compare("climate", tr("climate"),
                [](const Conditions& side) { return side.climate ? fromUtf8(nameOf(*side.climate)) : notSetText(); });
        compare("snowCover", tr("lying snow"), [](const Conditions& side) { return switchText(side.hasLyingSnow); });
    }

    const Conditions& m_before;
    const Conditions& m_after;
    Celsius m_air;
    Conditions m_soFar; ///< The old weather with the changes found so far.
    bool m_hasToldSummary = false;
    std::vector<WeatherValueChange> m_changes;
};

Subject whereWritten(Subject subject, const WeatherValueChange& change, const Sky& sky) {
    const bool hasLayer = change.layer && *change.layer < sky.layerOrigins.size();
    const Origin origin = change.field ? sky.originOf(*change.field)
                          : hasLayer   ? sky.layerOrigins[*change.layer]
                                       : Origin();
    if (origin.span != Span()) subject.span = origin.span;
    return subject;
}

} // namespace

std::vector<WeatherValueChange> weatherChanges(const Conditions& before, const Conditions& after, Celsius air) {
    if (before == after) return {};
    return WeatherComparer(before, after, air).changes();
}

ValueChange fieldChange(const Conditions& before, const Conditions& after, Field field) {
    return WeatherComparer::ofField(before, after, field);
}

QString metresText(Metres length) {
    return WeatherComparer::metres(length);
}

bool compareSkies(ChangeList& list, const Subject& subject, const WrittenSky& before, const WrittenSky& after) {
    const Celsius air = list.after().contents().air();
    const std::vector meant = weatherChanges(before.meant.conditions, after.meant.conditions, air);
    for (const WeatherValueChange& each : meant) list.changed(whereWritten(subject, each, after.meant), each);

    Subject inGame = subject;
    inGame.name = WeatherComparer::tr("%1, as the game reads it").arg(subject.name);
    inGame.path += ".asGame";
    inGame.sight->reading = ReadingMode::AsGame;
    const std::vector asGame = weatherChanges(before.asGame.conditions, after.asGame.conditions, air);
    for (const WeatherValueChange& each : asGame)
        if (std::ranges::none_of(meant, std::bind_front(&ValueChange::isLike, &each)))
            list.changed(whereWritten(inGame, each, after.asGame), each);
    return !asGame.empty();
}

} // namespace welkin::review
