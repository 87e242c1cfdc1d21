#include "editor/panels/looks/WeatherCommands.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/panels/qa/moments/MomentDocument.h"
#include "model/base/diagnostics/codes/LookCodes.h"
#include "model/looks/Look.h"
#include "model/looks/WeatherText.h"
#include "model/open77/presets/PresetEdit.h"

#include <QClipboard>
#include <QGuiApplication>

namespace welkin {
namespace {

Conditions weatherOfShot(const Shot& shot) {
    return looks::rounded(skyOf(shot).conditions);
}

} // namespace

Conditions WeatherCommands::edited(const Session& session) {
    Conditions weather = session.sky().conditions;
    if (!weather.temperature) weather.temperature = session.contents().configuredAir;
    return weather;
}

Conditions WeatherCommands::replaced(const Session& session, const Conditions& weather) {
    Conditions placed = looks::inPlaceOf(session.sky().conditions, weather);
    if (!presets::shownPresetOf(session.contents())) placed.hazeColour = plainHaze;
    return placed;
}

bool WeatherCommands::replace(Session& session, const QString& label, const Conditions& weather) {
    if (const auto preset = presets::shownPresetOf(session.contents()))
        return session.edit(label,
                            [&](Document& document) { return presets::replaceLook(document, *preset, weather); });
    const bool isReplaced = session.editSky(label, looks::replacementBy(weather));
    if (isReplaced && weather.hazeColour != plainHaze) session.remark({LookCode::HazeColourLeftOut});
    return isReplaced;
}

void WeatherCommands::copy(const Session& session) {
    QGuiApplication::clipboard()->setText(fromUtf8(looks::textOf(edited(session))));
}

std::optional<Conditions> WeatherCommands::fromClipboard(Session& session) {
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    const bool isMoment = text.find(Shot::opening) != std::string::npos;
    const Result<Conditions> weather = isMoment ? decodeShot(text).map(weatherOfShot) : looks::weatherIn(text);
    if (weather) return *weather;
    session.remark({weather.error().code, {}, weather.error().arguments});
    return std::nullopt;
}

void WeatherCommands::paste(Session& session) {
    if (const std::optional<Conditions> weather = fromClipboard(session))
        replace(session, tr("Paste the weather"), *weather);
}

void WeatherCommands::useRecalled(Session& session, Playback& playback) {
    if (!playback.recalled()) return;
    if (replace(session, tr("Use the Moment's weather"), weatherOfShot(playback.recalled()->shot)))
        playback.recall(std::nullopt);
}

} // namespace welkin
