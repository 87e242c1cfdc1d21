#include "preview/pictures/GoldenViews.h"

#include "model/engine1681/objects/AmbientObject.h"
#include "model/maszyna/keys/WeatherKey.h"
#include "model/open77/presets/Presets.h"
#include "model/viewing/moment/ShownGround.h"
#include "preview/pixel/Layout.h"
#include "preview/sky/Viewpoints.h"

#include <QRegularExpression>
#include <QSet>

#include <set>

namespace welkin {
namespace {

using namespace std::chrono_literals;

constexpr QSize goldenSkySize{256, 144};
constexpr Seconds goldenNoon = wholeDay / 2;
/// It stands in for the present: an equinox, which has a dawn and a dusk nearly everywhere, under a full moon.
constexpr LocalTime goldenPresent = Date(2027y / 3 / 22) + goldenNoon;

/// Wide enough for the distance and a fair share of the sky's cover.
Camera withGoldenLens(Camera camera) {
    camera.altitude = 20;
    camera.fieldOfView = 70;
    return camera;
}

/// The middle of its longest stretch on the day of the start. Nothing if that day has none.
std::optional<Instant> middleOfPhase(const WorldTimeline& world, const std::string& phase) {
    const Daylight& daylight = world.daylight();
    const Instant midnight = daylight.atHour(0s, world.start());
    const TimeRange day{wholeInstant(midnight), wholeInstant(midnight + daylight.dayLength())};
    const TimeRanges found = whereAll(day, {daylight.inPhase(phase)});
    if (found.empty()) return std::nullopt;
    return std::ranges::max(found, {}, &TimeRange::length).middle();
}

/// Takes from a bookmarked village what its viewer chose. All else is the file's to say.
void keepViewersChoices(ambient::PixelMoment& village, const ambient::PixelMoment& kept) {
    using ambient::PixelSwitches;
    village.time = kept.time;
    village.hero = kept.hero;
    village.camera = kept.camera;
    village.health = kept.health;
    for (const ambient::PixelSwitch each :
         {&PixelSwitches::hud, &PixelSwitches::reducedEffects, &PixelSwitches::batterySaver,
          &PixelSwitches::fewerLights, &PixelSwitches::reducedFlashes})
        village.switches.*each = kept.switches.*each;
}

class GoldenViewList {
public:
    GoldenViewList(const DocumentContents& contents, ViewState viewer)
        : m_contents(contents), m_viewer(std::move(viewer)) {}

    std::vector<GoldenView> take() { return std::move(m_views); }

    Outcome addBookmark(const Bookmark& bookmark) {
        const Result<Shot> kept = decodeShot(bookmark.moment);
        if (!kept) return tl::make_unexpected(kept.error());
        const Instant drawnAt = kept->sky() ? kept->sky()->time : kept->village()->time;
        const Instant time = bookmark.time.value_or(kept->whereabouts ? kept->whereabouts->realTime : drawnAt);
        const LocalTime then = m_contents.site.zone.toLocal(time);
        // What the file leaves open of its start is taken from the bookmark, as the studio took it from that day.
        const LocalTime start =
            m_contents.start.at(bookmark.startDate.value_or(likelyStartDate(then)) + timeOfDay(then));
        return WorldTimeline::of(m_contents, {}, start).map([&](const WorldTimeline& world) {
            WeatherSourceId weather = bookmark.weatherSource;
            if (!bookmark.time && kept->whereabouts) weather = {WeatherSourceId::Kind::Place, kept->whereabouts->place};
            // A scenery always shows its story, even one that was written after the bookmark.
            const bool isUsual = weather == WeatherSourceId() && (!bookmark.time || world.presets().empty());
            ViewState view = m_viewer;
            view.time = time;
            // Where the file has moved to another day, its bookmarks go along.
            if (bookmark.startDate && bookmark.startDate != dateOf(start) && !world.world().followsRealTime())
                view.time = m_contents.site.zone.toInstant(then + (dateOf(start) - *bookmark.startDate));
            view.weather = isUsual || !world.offers(weather) ? world.usualWeather() : weather;
            add({"bookmark", bookmark.note},
                kept->sky() ? bookmarkedSky(world, view, *kept) : bookmarkedVillage(world, view, *kept));
        });
    }

    Outcome addTellingMoments() {
        const LocalTime start = m_contents.start.at(goldenPresent);
        const Result<WorldTimeline> world = WorldTimeline::of(m_contents, {}, start);
        if (!world) return tl::make_unexpected(world.error());
        if (m_contents.hasSky) addSkies(*world);
        if (m_contents.hasSky && ambient::objectsOf(m_contents).empty()) return {};
        addDays(*world, {});
        addPlaces(*world, {});

        using Type = ambient::Object::Type;
        std::set<Type> seen;
        for (const ambient::Object& object : ambient::objectsOf(m_contents)) {
            const bool isFurther = !seen.insert(object.type).second;
            if (!isFurther || (object.type != Type::DayClock && object.type != Type::WeatherTable)) continue;
            const Result<WorldTimeline> other = WorldTimeline::of(m_contents, {object.name}, start);
            if (!other) return tl::make_unexpected(other.error());
            if (object.type == Type::DayClock)
                addDays(*other, fromUtf8(object.name));
            else
                addPlaces(*other, fromUtf8(object.name));
        }
        return {};
    }

private:
    void add(const QStringList& words, Shot shot) {
        static const QRegularExpression unfit(QStringLiteral(R"([^\p{L}\p{N}_]+)"));
        constexpr int longestName = 60;
        QString stem = words.join(u' ').toCaseFolded().replace(unfit, " ").left(longestName).trimmed();
        if (stem.back().isHighSurrogate()) stem = stem.chopped(1).trimmed();
        QString name = stem;
        for (int count = 2; m_names.contains(name); ++count) name = stem + u' ' + QString::number(count);
        m_names.insert(name);
        m_views.push_back({name.replace(u' ', u'-'), std::move(shot)});
    }

    /// For a bookmark that does not say.
    Date likelyStartDate(LocalTime then) const {
        return dateOf(isReachedNextDay(m_contents, m_contents.start.at(then), timeOfDay(then)) ? then - wholeDay
                                                                                               : then);
    }

    static Shot bookmarkedSky(const WorldTimeline& world, ViewState view, const Shot& kept) {
        const Moment& sky = *kept.sky();
        view.drift = CloudDrift::heldAt(sky.cloudDrift);
        view.camera = sky.camera;
        view.options = sky.view;
        view.groundChoice = sky.ground ? GroundChoice::Own : GroundChoice::Sample;
        view.size = kept.size.scaled(goldenSkySize, Qt::KeepAspectRatioByExpanding).boundedTo(goldenSkySize * 4);
        return makeShot(world, view);
    }

    static Shot bookmarkedVillage(const WorldTimeline& world, ViewState view, const Shot& kept) {
        view.view = View::Village;
        Shot shot = makeShot(world, view);
        keepViewersChoices(*shot.village(), *kept.village());
        shot.size = unzoomedSize(*shot.village(), kept.size);
        return shot;
    }

    void addSky(const QStringList& words, const WorldTimeline& world, Instant time, WeatherSource weather,
                Viewpoint viewpoint = Viewpoint::Trackside) {
        const bool isOnOwnGround = m_viewer.ground && viewpoint == Viewpoint::Trackside;
        ViewState view = m_viewer;
        view.time = time;
        view.weather = std::move(weather);
        view.drift = CloudDrift::heldAt();
        view.camera = withGoldenLens(isOnOwnGround ? startingCamera(*m_viewer.ground) : cameraAt(viewpoint, {}));
        view.groundChoice = isOnOwnGround ? GroundChoice::Own : GroundChoice::Sample;
        view.size = goldenSkySize;
        add(QStringList{"sky"} + words, makeShot(world, view));
    }

    void addSkies(const WorldTimeline& world) {
        addSky({"start"}, world, world.start(), WeatherSourceId());
        for (const scenery::WeatherKey& key : scenery::keysOf(m_contents))
            if (key.timing != scenery::KeyTiming::Never)
                addSky({"key", key.id.name}, world, world.start() + key.time.value_or(0s), key.weather);
        // From where the distance is in sight, which a scenery's own camera may not have.
        for (const std::string& phase : world.daylight().phases())
            if (const std::optional<Instant> time = middleOfPhase(world, phase))
                addSky({"phase", fromUtf8(phase)}, world, *time, WeatherSourceId(), Viewpoint::Hilltop);
        if (!presets::isAboutPresets(m_contents)) return;
        for (const std::string& preset : world.presets())
            addSky({"preset", fromUtf8(preset)}, world, world.daylight().atHour(goldenNoon, world.start()),
                   WeatherSourceId{WeatherSourceId::Kind::Preset, preset});
    }

    /// The weather is given, so that no picture depends on what the table happens to roll.
    void addVillage(const QStringList& words, const WorldTimeline& world, Instant time, ambient::Weather weather = {},
                    const std::string& place = {}) {
        ViewState view = m_viewer;
        view.view = View::Village;
        view.time = time;
        view.weather = WeatherSourceId{WeatherSourceId::Kind::Place, place};
        Shot shot = makeShot(world, view);
        ambient::PixelMoment& village = *shot.village();
        village.weatherKind = weather.kind;
        village.weatherIntensity = weather.intensity;
        // The same drops and birds, however long a day is.
        village.time = Instant(goldenPresent.time_since_epoch());
        shot.size = unzoomedSize(village, Shot().size);
        add(QStringList{"village"} + words, std::move(shot));
    }

    void addDays(const WorldTimeline& world, const QString& object) {
        const Daylight& daylight = world.daylight();
        if (daylight.clock())
            for (int number = 0; const ambient::DayKey& key : daylight.clock()->options().keys)
                addVillage({object, "key", QString::number(++number)}, world,
                           daylight.atHour(wholeDay * std::clamp(key.at, 0., 0.9999), world.start()));
        for (const std::string& phase : daylight.phases())
            if (const std::optional<Instant> time = middleOfPhase(world, phase))
                addVillage({object, "phase", fromUtf8(phase)}, world, *time);
    }

    void addPlaces(const WorldTimeline& world, const QString& object) {
        const auto at = [&](Seconds hour) { return world.daylight().atHour(hour, world.start()); };
        for (const std::string& place : world.places()) {
            const QStringList where{object, "place", fromUtf8(place)};
            for (const ambient::Weather& weather : world.track({WeatherSourceId::Kind::Place, place}).kinds())
                addVillage(where + QStringList{fromUtf8(weather.kind)}, world, at(goldenNoon), weather, place);
            addVillage(where + QStringList{"at night"}, world, at(0s), {}, place);
        }
    }

    const DocumentContents& m_contents;
    ViewState m_viewer;
    std::vector<GoldenView> m_views;
    QSet<QString> m_names;
};

} // namespace

Result<std::vector<GoldenView>> goldenViewsOf(const DocumentContents& contents, const Document& document,
                                              const ViewState& viewer) {
    const std::vector<Bookmark> bookmarks = bookmarksOf(document);
    GoldenViewList list(contents, viewer);
    Outcome added = bookmarks.empty() ? list.addTellingMoments() : Outcome();
    for (std::size_t index = 0; added && index < bookmarks.size(); ++index) {
        added = list.addBookmark(bookmarks[index]);
        if (!added && added.error().span == Span()) added.error().span = placeOfBookmark(document, index);
    }
    return added.map([&] { return list.take(); });
}

bool isGoldenName(const QString& name) {
    static const QRegularExpression form(QStringLiteral(R"(^(bookmark|sky|village)(-[\p{L}\p{N}_]+)*$)"));
    return form.match(name).hasMatch();
}

} // namespace welkin
