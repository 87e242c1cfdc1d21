#include "model/base/diagnostics/Messages.h"
#include "model/base/diagnostics/codes/SceneryCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/text/Numbers.h"
#include "model/ground/GroundSource.h"
#include "model/maszyna/Atmo.h"
#include "model/maszyna/AtmoInStep.h"
#include "model/open77/presets/Presets.h"
#include "model/review/topics/Pairing.h"
#include "model/review/topics/Topics.h"
#include "model/review/topics/WeatherChanges.h"
#include "model/weather/Summary.h"

#include <set>

namespace welkin::review {
namespace {

struct WorldWords {
    Q_DECLARE_TR_FUNCTIONS(WorldWords)

public:
    static QString day(const Start& start) {
        if (start.date) return fromUtf8(dateText(*start.date));
        return start.dayOfYear ? tr("day %1 of the year").arg(*start.dayOfYear) : tr("today");
    }

    static QString zone(const Zone& zone) {
        if (zone == Zone()) return tr("Poland's");
        const double hours = zone.offsetAt({}) / std::chrono::hours(1);
        return (hours < 0 ? "UTC" : "UTC+") + fromUtf8(javaScriptText(hours + 0));
    }

    static ValueChange startTime(std::optional<Seconds> before, std::optional<Seconds> after) {
        ValueChange change{"time", tr("time"), hourTexts(*(before ? before : after), *(after ? after : before))};
        if (before && after)
            change.consequence = shiftText(*before, *after);
        else
            (before ? change.texts.after : change.texts.before) = tr("the player's own");
        return change;
    }

    static QString fogRange(Range range) {
        return range.low == range.high ? metresText(range.low)
                                       : fromUtf8(numberText(range.low)) + u'…' + metresText(range.high);
    }

    static QString overcast(float figure) { return (figure < 0 ? "0…" : "") + fromUtf8(numberText(std::abs(figure))); }
};

/// A file about presets shows one of theirs in its place.
bool hasOwnSky(const DocumentContents& contents) {
    return contents.hasSky && !presets::shownPresetOf(contents);
}

void compareAtmo(ChangeList& list, const Subject& subject) {
    const DocumentContents& before = list.before().contents();
    const DocumentContents& after = list.after().contents();
    const std::optional<Atmo>& old = scenery::atmoOf(before);
    const std::optional<Atmo>& now = scenery::atmoOf(after);
    // The game's lamps, sound and older events go by these figures in another way once there is a section.
    const auto source = [](bool isAtmo) {
        return isAtmo ? QStringLiteral("atmo") : WorldWords::tr("a weather section");
    };
    list.compare(subject, {"source", WorldWords::tr("given by"), {source(old.has_value()), source(now.has_value())}});
    if (old && now) {
        list.compare(subject, {"overcast",
                               WorldWords::tr("overcast"),
                               {WorldWords::overcast(old->overcast), WorldWords::overcast(now->overcast)}});
        list.compare(subject, {"fogRange",
                               WorldWords::tr("fog range"),
                               {WorldWords::fogRange(old->fogRange), WorldWords::fogRange(now->fogRange)}});
    }
    list.compare(subject,
                 {"keepAtmo",
                  WorldWords::tr("keeping atmo in step"),
                  {switchText(scenery::atmoInStepOf(before).isKept), switchText(scenery::atmoInStepOf(after).isKept)}});
}

/// Whether the finding says that part of the meaning was not read.
bool leavesUnread(const Diagnostic& finding) {
    static const std::array<Code, 8> codes{SceneryCode::MissingInclude,   SceneryCode::MissingIncludes,
                                           SceneryCode::IncludesTooDeep,  SceneryCode::TooManyIncludes,
                                           TypeScriptCode::MissingScript, TypeScriptCode::MissingModule,
                                           TypeScriptCode::HandedOver,    TypeScriptCode::ChangesNotFollowed};
    return std::ranges::count(codes, finding.code) > 0;
}

/// Of what it quotes, since code may have been laid out anew.
QString lettersOf(const Diagnostic& finding) {
    return finding.arguments.join(QString()).removeIf([](QChar each) { return !each.isLetterOrNumber(); });
}

Diagnostics unreadIn(const Document& document) {
    Diagnostics found;
    std::set<std::pair<Code, QString>> seen;
    for (const Diagnostic& each : document.contents().diagnostics)
        if (leavesUnread(each) && seen.emplace(each.code, lettersOf(each)).second) found.push_back(each);
    return found;
}

} // namespace

void compareStart(ChangeList& list) {
    const DocumentContents& before = list.before().contents();
    const DocumentContents& after = list.after().contents();
    const Subject start{WorldWords::tr("Start"), "start", {}, Sight()};
    if (before.start.timeOfDay != after.start.timeOfDay)
        list.changed(start, WorldWords::startTime(before.start.timeOfDay, after.start.timeOfDay));
    list.compare(start,
                 {"date", WorldWords::tr("date"), {WorldWords::day(before.start), WorldWords::day(after.start)}});
    const auto celsius = [](Celsius air) { return WorldWords::tr("%1 °C").arg(fromUtf8(numberText(air))); };
    list.compare(start, {"air", WorldWords::tr("temperature"), {celsius(before.air()), celsius(after.air())}});

    const Subject site =
        Subject{WorldWords::tr("Site"), "site", {}, Sight()}.at(list.after().welkinJson().member("site"));
    const auto angles = [](double old, double now) {
        const auto text = [](double angle) { return WorldWords::tr("%1°").arg(fromUtf8(javaScriptText(angle))); };
        return Texts{text(old), text(now)};
    };
    list.compare(
        site, {"latitude", WorldWords::tr("latitude"), angles(before.site.place.latitude, after.site.place.latitude)});
    list.compare(site, {"longitude", WorldWords::tr("longitude"),
                        angles(before.site.place.longitude, after.site.place.longitude)});
    // A script has no zone of its own.
    if ((before.hasSky && after.hasSky) || (list.before().hasSite() && list.after().hasSite()))
        list.compare(site, {"utcOffset",
                            WorldWords::tr("time zone"),
                            {WorldWords::zone(before.site.zone), WorldWords::zone(after.site.zone)}});
}

void compareSkyAndKeys(ChangeList& list) {
    const DocumentContents& before = list.before().contents();
    const DocumentContents& after = list.after().contents();
    const bool hasKeys = !scenery::keysOf(before).empty() || !scenery::keysOf(after).empty();
    const Subject sky{hasKeys ? WorldWords::tr("Starting weather") : WorldWords::tr("Weather"),
                      "sky",
                      {},
                      Sight{.weather = hasKeys ? std::nullopt : std::optional(WeatherSourceId())}};
    const auto summary = [](const DocumentContents& side) {
        return withinSentence(summaryOf(side.meant.conditions, side.air()));
    };
    const std::size_t earlier = list.size();
    bool differsInGame = false;
    if (hasOwnSky(before) && hasOwnSky(after)) {
        compareAtmo(list, sky);
        differsInGame = compareSkies(list, sky, before, after);
    } else if (hasOwnSky(after)) {
        list.added(sky, summary(after));
    } else if (hasOwnSky(before)) {
        list.removed(sky, summary(before));
    }
    compareKeys(list);
    compareStory(list, {.asMeant = list.size() > earlier || before.start.timeOfDay != after.start.timeOfDay,
                        .asGame = differsInGame});
}

void compareGround(ChangeList& list) {
    const auto before = ground::sourceOf(list.before().contents());
    const auto after = ground::sourceOf(list.after().contents());
    const Subject subject{WorldWords::tr("Tracks and terrain"), "ground", {}, Sight()};
    if (before && after && before->fingerprint() != after->fingerprint())
        list.add(Change::Kind::Changed, subject, {}, WorldWords::tr("changed"));
    if (!before && after) list.added(subject);
    if (before && !after) list.removed(subject);
}

void compareUnread(ChangeList& list) {
    const Diagnostics before = unreadIn(list.before());
    const Diagnostics after = unreadIn(list.after());
    const auto isSame = [](const Diagnostic& one, const Diagnostic& other) {
        return one.code == other.code && lettersOf(one) == lettersOf(other);
    };
    for (const auto& [old, now] : Pairing(before, after).by(isSame).pairs()) {
        const QString name = old && now ? WorldWords::tr("Unknown on both sides")
                             : now      ? WorldWords::tr("Unknown on the new side")
                                        : WorldWords::tr("Unknown on the old side");
        const Diagnostic& finding = now ? *now : *old;
        list.add(old && now ? Change::Kind::NotCompared : Change::Kind::MayDiffer,
                 {name, "unread", now ? std::optional(now->span) : std::nullopt}, fromUtf8(nameOf(finding.code)),
                 printable(messageOf(finding)));
    }
}

} // namespace welkin::review
