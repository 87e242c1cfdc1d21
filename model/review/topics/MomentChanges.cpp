#include "model/base/text/Colours.h"
#include "model/engine1681/objects/Ambience.h"
#include "model/engine1681/objects/EffectOptions.h"
#include "model/review/topics/Topics.h"
#include "model/review/topics/ValueComparer.h"
#include "model/review/topics/WeatherChanges.h"
#include "model/viewing/timeline/Sheet.h"
#include "model/viewing/timeline/TimeText.h"

namespace welkin::review {
namespace {

class MomentComparer {
    Q_DECLARE_TR_FUNCTIONS(MomentComparer)

public:
    explicit MomentComparer(ChangeList& list) : m_list(list) {}

    void compare(const Moment& before, const Moment& after) {
        for (const WeatherValueChange& each :
             weatherChanges(before.conditions, after.conditions, m_list.after().contents().air()))
            m_list.changed(about(tr("Weather"), "sky"), each);
        const Subject sun = about(tr("Sun"), "sun");
        m_list.compare(sun, {"time", tr("time"), {utcText(before.time), utcText(after.time)}});
        if (before.place != after.place) m_list.add(Change::Kind::Changed, sun, "place", tr("seen from another site"));
        if (before.ground && after.ground && before.ground != after.ground)
            m_list.add(Change::Kind::Changed, about(tr("Tracks and terrain"), "ground"), {}, tr("changed"));
    }

    void compare(const ambient::PixelMoment& before, const ambient::PixelMoment& after) {
        const auto weather = [](const ambient::PixelMoment& side) {
            return weatherText({WeatherSourceId::Kind::Place}, {side.weatherKind, side.weatherIntensity});
        };
        m_list.compare(about(tr("Weather"), "weather"), {{}, {}, {weather(before), weather(after)}});
        const Subject light = about(tr("Day clock"), "day");
        const auto colour = [](const ambient::PixelMoment& side) { return fromUtf8(colourText(side.day.color)); };
        m_list.compare(light,
                       {"phase", tr("game time"), hourTexts(wholeDay * before.day.phase, wholeDay * after.day.phase)});
        m_list.compare(light, {"color", tr("colour"), {colour(before), colour(after)}});
        m_list.compare(light, {"alpha", tr("strength"), percentTexts(before.day.alpha, after.day.alpha)});

        const Subject effects = about(tr("Effects"), "effects");
        const Literal old = effectsOf(before);
        const Literal now = effectsOf(after);
        ValueComparer(m_list, effects).compare(&old, &now);
        if (before.lights != after.lights)
            m_list.add(Change::Kind::Changed, effects, "lamps", tr("the lamps have changed"));
        if (before.switches != after.switches || before.feeds != after.feeds ||
            before.isUnderground != after.isUnderground || before.gradePlacement != after.gradePlacement ||
            before.air != after.air)
            m_list.add(Change::Kind::Changed, effects, "switches", tr("other effects are on, or are fed otherwise"));
    }

private:
    static Subject about(const QString& name, const char* path) { return {name, path, {}, Sight()}; }

    static Literal effectsOf(const ambient::PixelMoment& village) {
        Literal written = ambient::writtenEffects(village.effects);
        if (std::optional<ambient::Grade> grade = village.grade)
            written.children.push_back(writtenOptions(ambient::optionsOf(*grade)).named("grade"));
        return written;
    }

    ChangeList& m_list;
};

} // namespace

void compareMoments(ChangeList& list, const Shot& before, const Shot& after) {
    if (before.sky() && after.sky()) MomentComparer(list).compare(*before.sky(), *after.sky());
    if (before.village() && after.village()) MomentComparer(list).compare(*before.village(), *after.village());
}

} // namespace welkin::review
