#include "app/cli/LookCommands.h"
#include "app/cli/Output.h"
#include "app/cli/RenderPlan.h"
#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/base/files/Disk.h"
#include "model/base/files/Paths.h"
#include "model/base/text/Ascii.h"
#include "model/engine1681/objects/ArtFiles.h"
#include "model/ground/Ground.h"
#include "model/viewing/moment/ShownGround.h"
#include "model/viewing/timeline/ForcedWeather.h"
#include "model/viewing/timeline/FrameSequence.h"
#include "model/viewing/timeline/Sheet.h"
#include "preview/pictures/MissingArt.h"
#include "preview/pictures/OffscreenRenderer.h"
#include "preview/pictures/PictureFile.h"
#include "preview/pictures/SheetCanvas.h"
#include "preview/pictures/Webp.h"
#include "preview/pixel/Layout.h"
#include "preview/pixel/UserArtFiles.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace welkin::cli {
namespace {

ExitStatus wrongUsage(const QString& problem) {
    printRemark(problem);
    return ExitStatus::WrongUsage;
}

ExitStatus refusal(const Diagnostic& reason) {
    printDiagnostic(QStringLiteral("welkin"), reason);
    return ExitStatus::BadInput;
}

/// Null, with the reason printed, if it cannot be drawn.
QImage renderOrExplain(OffscreenRenderer& renderer, const Shot& shot) {
    const auto picture = renderer.render(shot);
    if (!picture) printRemark(picture.error());
    return picture.value_or(QImage());
}

ExitStatus drawAndSave(OffscreenRenderer& renderer, const Shot& shot, const QString& path) {
    QImage picture = renderOrExplain(renderer, shot);
    if (picture.isNull()) return ExitStatus::BadInput;
    const Outcome saved = savePicture(std::move(picture), path, {&shot, 1});
    return saved ? ExitStatus::Done : refusal(saved.error());
}

void printArtRefusal() {
    printRemark(QCoreApplication::translate("Cli", "Nothing was drawn, since it would not be the picture asked for."));
}

/// Gives a Moment the own ground that it names. False, with the reason printed, if that is not at hand.
bool fetchGround(Shot& shot, const RenderOptions& options, const QString& output) {
    if (!shot.sky() || !shot.sky()->ground) return true;
    if (options.ground.empty()) {
        refusal({ViewCode::MissingGround});
        printRemark(
            QCoreApplication::translate("Cli", "Name it with --ground, or take the sample landscape with --from."));
        return false;
    }
    const auto opened = openForAnswers(options.ground, options.choosing);
    if (!opened) return false;
    const auto source = ground::sourceOf(opened->contents);
    const auto loaded = checkIsNoInput(output, ambient::filesUsedBy(*opened->document))
                            .and_then([&]() -> Result<std::shared_ptr<const ground::Ground>> {
                                if (!source || source->fingerprint() != shot.sky()->ground)
                                    return refuse(ViewCode::OtherGround, {opened->document->path()});
                                return ground::loadGround(source, ground::usualCacheFolder());
                            });
    if (!loaded) refusal(loaded.error());
    shot.ground = loaded.value_or(nullptr);
    return loaded.has_value();
}

/// Says so if `--camera` cannot give the view that was probably meant.
void remarkOnCamera(const RenderPlan& plan, const Shot& shot) {
    if (!plan.position || !shot.sky()) return;
    const Camera& camera = shot.sky()->camera;
    if (!shot.sky()->ground && distance(withinBounds(camera).position, camera.position) > 0.01)
        printRemark(
            QCoreApplication::translate("Cli", "The sample landscape is shown, so the camera is kept over it."));
    else if (const Metres height = heightOverGround(camera, shot.ground.get()); shot.ground && height < 0)
        printRemark(
            QCoreApplication::translate("Cli", "The camera is %1 m below the terrain.").arg(-height, 0, 'f', 1));
}

ExitStatus renderAgain(const RenderOptions& options, const RenderPlan& plan) {
    const QString path = QString::fromStdString(options.file);
    const auto lines = isPicturePath(path) ? momentsInPicture(path) : std::vector{options.file};
    if (!lines) return refusal(lines.error());
    if (options.tile.value_or(1) < 1 || options.tile.value_or(1) > std::ssize(*lines) ||
        (!options.tile && lines->size() > 1))
        return wrongUsage(QCoreApplication::translate("Cli", "Pick a picture with --tile, from 1 to %1, row by row.")
                              .arg(lines->size()));
    Result<Shot> shot = decodeShot(lines->at(options.tile.value_or(1) - 1));
    if (!shot) return refusal(shot.error());
    if (plan.view && (plan.view == View::Village) != (shot->village() != nullptr))
        return wrongUsage(QCoreApplication::translate("Cli", "This Moment is one of the other view."));
    const QStringList folders{isPicturePath(path) ? QFileInfo(path).path() : QStringLiteral(".")};
    if (const Outcome allowed = checkIsNoInput(plan.output, artFilesOf(*shot, folders) << path); !allowed)
        return refusal(allowed.error());
    if (const Diagnostics missing = fetchMissingArt(*shot, folders); !missing.empty()) {
        for (const Diagnostic& each : missing) refusal(each);
        printArtRefusal();
        return ExitStatus::BadInput;
    }
    plan.frame(*shot);
    if (!fetchGround(*shot, options, plan.output)) return ExitStatus::BadInput;
    remarkOnCamera(plan, *shot);
    OffscreenRenderer renderer;
    return drawAndSave(renderer, *shot, plan.output);
}

/// The user's own pictures, if the village is drawn. Nothing, with the reason printed, if one cannot be read or an
/// output would replace one of the document's files.
std::optional<LoadedArt> inputsFor(const RenderPlan& plan, const Document& document, View view) {
    const QStringList used = ambient::filesUsedBy(document);
    for (int frame = 0; frame < (plan.numbered ? plan.frames : 1); ++frame) {
        if (const Outcome allowed = checkIsNoInput(plan.pathOf(frame), used); !allowed) {
            refusal(allowed.error());
            return std::nullopt;
        }
    }
    LoadedArt art = view == View::Village ? loadUserArt(document) : LoadedArt();
    if (art.missing.empty()) return art;
    // One that is not there has been reported with the file's findings.
    for (const Diagnostic& each : art.missing)
        if (pathExists(each.arguments[0])) printDiagnostic(document.path(), each);
    printArtRefusal();
    return std::nullopt;
}

Result<WeatherSourceId> weatherSourceFor(const RenderOptions& options, const WorldTimeline& worldTimeline) {
    if (!options.preset.empty()) return presetNamed(worldTimeline.contents(), options.preset);
    if (!options.choosing.place.empty()) return *worldTimeline.chosenPlace();
    return worldTimeline.usualWeather();
}

/// With `--date`, that is the day on which the world starts.
Result<WorldTimeline> worldTimelineFor(const RenderOptions& options, const RenderPlan& plan, const Opened& opened) {
    LocalTime start = startOf(opened.contents);
    start = plan.date.value_or(dateOf(start)) + timeOfDay(start);
    if (plan.firstTime && isReachedNextDay(opened.contents, start, *plan.firstTime)) start -= wholeDay;
    const ObjectChoice& chosen = options.choosing;
    return WorldTimeline::of(opened.contents, {chosen.object, chosen.place, options.answering.reading(), options.seed},
                             start);
}

/// Loads the file's own ground, if the picture depends on it, and puts the camera where the game would start.
Outcome chooseGround(ViewState& view, const RenderPlan& plan, const WorldTimeline& worldTimeline) {
    const DocumentContents& contents = worldTimeline.contents();
    const auto source = ground::sourceOf(contents);
    // The sample needs it only to tell how far `elevation` lies from the start.
    const bool hasElevation = contents.meant.conditions.elevation || contents.asGame.conditions.elevation;
    if (!source || view.view == View::Village || (plan.viewpoint && !hasElevation)) return {};
    return ground::loadGround(source, ground::usualCacheFolder()).map([&](const auto& ground) {
        view.ground = ground;
        view.groundChoice = plan.viewpoint ? GroundChoice::Sample : GroundChoice::Own;
        view.camera = startingCamera(*ground);
    });
}

/// What the options say of every picture. Nothing, with the reason printed, if it cannot be drawn.
std::optional<ViewState> viewFor(const RenderPlan& plan, const Opened& opened, const WorldTimeline& worldTimeline,
                                 ViewState view) {
    view.view = plan.view.value_or(worldTimeline.usualView());
    view.size = plan.size.value_or(view.size);
    view.quality = plan.quality.value_or(view.quality);
    if (plan.holdClouds) view.drift = CloudDrift::heldAt();
    std::optional<LoadedArt> art = inputsFor(plan, *opened.document, view.view);
    if (!art) return std::nullopt;
    if (const Outcome chosen = chooseGround(view, plan, worldTimeline); !chosen) {
        refusal(chosen.error());
        return std::nullopt;
    }
    view.dressVillage = [art = std::move(*art)](ambient::PixelMoment& village, const std::string& place) {
        art.applyTo(village, place);
    };
    return view;
}

/// Does what `--weather` says. Anything but `Done` has been explained.
ExitStatus forceWeather(ViewState& view, const RenderOptions& options, const RenderPlan& plan,
                        const WorldTimeline& worldTimeline) {
    if (options.weather.empty()) return ExitStatus::Done;
    const std::vector<std::string> kinds = forcibleKinds(worldTimeline);
    if (std::ranges::count(kinds, options.weather) > 0) {
        forceKind(view, worldTimeline, options.weather, plan.intensity);
        return ExitStatus::Done;
    }
    const std::optional<Look> look = findLookOrExplain({fromUtf8(options.weather)});
    if (look && !options.intensity) {
        forceLook(view, worldTimeline, look->weather());
        return ExitStatus::Done;
    }
    const QString remark = look ? QCoreApplication::translate("Cli", "A look has no intensity. These kinds have: %1.")
                                : QCoreApplication::translate("Cli", "The kinds of weather are: %1.");
    printRemark(remark.arg(printable(fromUtf8(ascii::join(kinds, ", ")))));
    return look ? ExitStatus::WrongUsage : ExitStatus::BadInput;
}

ExitStatus drawFrames(const RenderPlan& plan, const FrameSequence& sequence, const WorldTimeline& worldTimeline) {
    OffscreenRenderer renderer;
    std::optional<WebpAnimation> animation;
    if (plan.animationRate) animation.emplace(plan.output, plan.frames, *plan.animationRate);
    for (int frame = 0; frame < plan.frames; ++frame) {
        const Shot shot = sequence.frame(worldTimeline, frame);
        QImage picture = renderOrExplain(renderer, shot);
        if (picture.isNull()) return ExitStatus::BadInput;
        const Outcome saved = animation ? animation->add(std::move(picture), shot)
                                        : savePicture(std::move(picture), plan.pathOf(frame), {&shot, 1});
        if (!saved) return refusal(saved.error());
    }
    return ExitStatus::Done;
}

Result<std::vector<WeatherSourceId>> rowsFor(const SheetOptions& options, const WorldTimeline& worldTimeline) {
    std::vector<WeatherSourceId> rows;
    if (options.rows == "presets") rows = Sheet::presetRows(worldTimeline);
    if (options.rows == "places") rows = Sheet::placeRows(worldTimeline);
    if (!options.rows.empty() && rows.empty()) return refuse(ViewCode::NoSuchObject, {fromUtf8(options.rows)});
    for (const std::string& name : options.presets) {
        const Result<WeatherSourceId> preset = presetNamed(worldTimeline.contents(), name);
        if (!preset) return tl::make_unexpected(preset.error());
        rows.push_back(*preset);
    }
    for (const std::string& name : options.places) rows.push_back({WeatherSourceId::Kind::Place, name});
    if (rows.empty()) rows = Sheet::usualRows(worldTimeline);
    for (const WeatherSourceId& row : rows) {
        if (row.kind != WeatherSourceId::Kind::Place) continue;
        const auto world = AmbientWorld::of(worldTimeline.contents(), {options.choosing.object, row.name});
        if (!world) return tl::make_unexpected(world.error());
    }
    return rows;
}

} // namespace

ExitStatus render(const RenderOptions& options) {
    const auto plan = RenderPlan::from(options);
    if (!plan) return wrongUsage(plan.error());
    if (plan->repeatsMoment) return renderAgain(options, *plan);
    const auto opened = openForAnswers(options.file, options.choosing);
    if (!opened) return ExitStatus::BadInput;
    const Result<WorldTimeline> worldTimeline = worldTimelineFor(options, *plan, *opened);
    if (!worldTimeline) return refusal(*opened->document, worldTimeline.error());
    const Result<WeatherSourceId> weatherSource = weatherSourceFor(options, *worldTimeline);
    if (!weatherSource) return refusal(*opened->document, weatherSource.error());

    const Date date = dateFor(*plan, opened->contents);
    const LocalTime first = date + plan->firstTime.value_or(timeOfDay(worldTimeline->localStart()));
    const Instant time = plan->at.value_or(worldTimeline->world().instantOf(first, date));
    auto view = viewFor(*plan, *opened, *worldTimeline, {.time = time, .weather = *weatherSource});
    if (!view) return ExitStatus::BadInput;
    if (const ExitStatus status = forceWeather(*view, options, *plan, *worldTimeline); status != ExitStatus::Done)
        return status;
    FrameSequence sequence{.view = *view, .frames = plan->frames};
    if (plan->span)
        sequence.length = worldTimeline->world().instantOf(first + *plan->span, date) - time;
    else if (plan->animationRate)
        sequence.length = Seconds(plan->frames - 1) / *plan->animationRate;
    // The first frame's clouds place the camera for all.
    Shot framed = sequence.frame(*worldTimeline, 0);
    plan->frame(framed);
    remarkOnCamera(*plan, framed);
    if (const Moment* sky = framed.sky()) {
        sequence.view.camera = sky->camera;
        sequence.view.options = sky->view;
    }
    if (framed.village() && !plan->size) sequence.view.size = sizeWithoutBars(*framed.village(), framed.size);
    const ExitStatus status = drawFrames(*plan, sequence, *worldTimeline);
    return status == ExitStatus::Done ? opened->status : status;
}

ExitStatus sheet(const SheetOptions& options) {
    const auto plan = RenderPlan::from(options);
    if (!plan) return wrongUsage(plan.error());
    Sheet::Request request;
    if (!options.hours.empty()) request.hours.clear();
    for (const std::string& typed : options.hours) {
        const auto hour = parseClock(typed.find(':') == std::string::npos ? typed + ":00" : typed);
        if (!hour) return wrongUsage(QCoreApplication::translate("Cli", "--hours takes a list such as 6,12,20:30."));
        request.hours.push_back(*hour);
    }
    const auto opened = openForAnswers(options.file, options.choosing);
    if (!opened) return ExitStatus::BadInput;
    const Result<WorldTimeline> worldTimeline = worldTimelineFor(options, *plan, *opened);
    const auto rows = worldTimeline ? rowsFor(options, *worldTimeline) : tl::make_unexpected(worldTimeline.error());
    if (!rows) return refusal(*opened->document, rows.error());
    request.rows = *rows;
    const auto view = viewFor(*plan, *opened, *worldTimeline, request.view);
    if (!view) return ExitStatus::BadInput;
    request.view = *view;
    if (!request.fits())
        return wrongUsage(QCoreApplication::translate(
            "Cli",
            "That sheet is too large. Choose a smaller --size, fewer --hours, or rows with --place or --preset."));
    request.date = dateFor(*plan, opened->contents);
    request.frame = [&](Shot& shot) { plan->frame(shot); };

    const Sheet planned = Sheet::of(*worldTimeline, request, opened->document->name());
    if (!planned.tiles.empty()) remarkOnCamera(*plan, planned.tiles.front());
    SheetCanvas canvas(planned);
    OffscreenRenderer renderer;
    for (std::size_t tile = 0; tile < planned.tiles.size(); ++tile) {
        const QImage picture = renderOrExplain(renderer, planned.tiles[tile]);
        if (picture.isNull()) return ExitStatus::BadInput;
        canvas.put(tile, picture);
    }
    const Outcome saved = savePicture(canvas.picture(), plan->output, planned.tiles);
    return saved ? opened->status : refusal(saved.error());
}

} // namespace welkin::cli
