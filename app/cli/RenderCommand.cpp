#include "app/cli/Console.h"
#include "app/cli/RenderPlan.h"
#include "model/checks/codes/ViewCodes.h"
#include "model/document/Disk.h"
#include "model/document/Paths.h"
#include "model/formats/ambient/ArtFiles.h"
#include "model/timeline/Reel.h"
#include "model/timeline/Sheet.h"
#include "preview/PictureFile.h"
#include "preview/pictures/Darkroom.h"
#include "preview/pictures/MissingArt.h"
#include "preview/pictures/SheetCanvas.h"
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
QImage developOrExplain(Darkroom& darkroom, const Shot& shot) {
    const auto picture = darkroom.develop(shot);
    if (!picture) printRemark(picture.error());
    return picture.value_or(QImage());
}

ExitStatus drawAndSave(Darkroom& darkroom, const Shot& shot, const QString& path) {
    const QImage picture = developOrExplain(darkroom, shot);
    if (picture.isNull()) return ExitStatus::BadInput;
    const Outcome saved = savePicture(picture, path, {&shot, 1});
    return saved ? ExitStatus::Done : refusal(saved.error());
}

void printArtRefusal() {
    printRemark(QCoreApplication::translate("Cli", "Nothing was drawn, since it would not be the picture asked for."));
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
    Darkroom darkroom;
    return drawAndSave(darkroom, *shot, plan.output);
}

/// The date that the options or else the file give. If that rests on today's, it says so.
Date dateFor(const RenderPlan& plan, const Project& project) {
    const Date date = plan.date.value_or(dateOf(startOf(project)));
    if (plan.at || plan.date || project.start.date) return date;
    const QString remark =
        project.start.dayOfYear
            ? QCoreApplication::translate("Cli", "No date is given, so the file's day is taken in today's year: %1.")
            : QCoreApplication::translate("Cli", "No date is given, so today's is used: %1.");
    printRemark(remark.arg(fromUtf8(dateText(date))));
    return date;
}

/// The user's own pictures, if the village is drawn. Nothing, with the reason printed, if one cannot be read or an
/// output would replace one of the project's files.
std::optional<LoadedArt> inputsFor(const RenderPlan& plan, const Document& document, View view) {
    const QStringList used = ambient::filesUsedBy(document);
    for (int frame = 0; frame < plan.frames; ++frame) {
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

Result<Showing> showingFor(const RenderOptions& options, const Course& course) {
    if (!options.preset.empty()) return presetNamed(course.project(), options.preset);
    if (!options.choosing.place.empty()) return *course.chosenPlace();
    return course.usualWeather();
}

/// With `--date`, that is the day on which the world starts.
Result<Course> courseFor(const RenderOptions& options, const RenderPlan& plan, const Opened& opened) {
    LocalTime start = startOf(opened.project);
    start = plan.date.value_or(dateOf(start)) + timeOfDay(start);
    if (plan.firstTime && isReachedNextDay(opened.project, start, *plan.firstTime)) start -= wholeDay;
    const Choosing& chosen = options.choosing;
    return Course::of(opened.project, {chosen.object, chosen.place, options.answering.reading(), options.seed}, start);
}

/// What the options say of every picture. Nothing, with the reason printed, if it cannot be drawn.
std::optional<ViewState> viewFor(const RenderPlan& plan, const Opened& opened, const Course& course, ViewState view) {
    view.view = plan.view.value_or(course.usualView());
    view.size = plan.size.value_or(view.size);
    view.quality = plan.quality.value_or(view.quality);
    if (plan.holdClouds) view.drift = CloudDrift::heldAt();
    std::optional<LoadedArt> art = inputsFor(plan, *opened.document, view.view);
    if (!art) return std::nullopt;
    view.dressVillage = [art = std::move(*art)](ambient::PixelMoment& village) { art.applyTo(village); };
    return view;
}

Result<std::vector<Showing>> rowsFor(const SheetOptions& options, const Course& course) {
    std::vector<Showing> rows;
    if (options.rows == "presets") rows = Sheet::presetRows(course);
    if (options.rows == "places") rows = Sheet::placeRows(course);
    if (!options.rows.empty() && rows.empty()) return refuse(ViewCode::NoSuchObject, {fromUtf8(options.rows)});
    for (const std::string& name : options.presets) {
        const Result<Showing> preset = presetNamed(course.project(), name);
        if (!preset) return tl::make_unexpected(preset.error());
        rows.push_back(*preset);
    }
    for (const std::string& name : options.places) rows.push_back({Showing::Kind::Place, name});
    if (rows.empty()) rows = Sheet::usualRows(course);
    for (const Showing& row : rows) {
        if (row.kind != Showing::Kind::Place) continue;
        const auto world = World::of(course.project(), {options.choosing.object, row.name});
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
    const Result<Course> course = courseFor(options, *plan, *opened);
    if (!course) return refusal(*opened->document, course.error());
    const Result<Showing> showing = showingFor(options, *course);
    if (!showing) return refusal(*opened->document, showing.error());

    const Date date = dateFor(*plan, opened->project);
    const LocalTime first = date + plan->firstTime.value_or(timeOfDay(course->localStart()));
    const Instant time = plan->at.value_or(course->world().instantOf(first, date));
    const auto view = viewFor(*plan, *opened, *course, {.time = time, .weather = *showing});
    if (!view) return ExitStatus::BadInput;
    Reel reel{*view, plan->at ? Milliseconds(0) : course->world().instantOf(first + plan->span, date) - time,
              plan->frames};
    // The first frame's clouds place the camera for all.
    Shot framed = reel.frame(*course, 0);
    plan->frame(framed);
    if (const Moment* sky = framed.sky()) {
        reel.view.camera = sky->camera;
        reel.view.options = sky->view;
    }

    Darkroom darkroom;
    for (int frame = 0; frame < plan->frames; ++frame) {
        const Shot shot = reel.frame(*course, frame);
        if (const ExitStatus status = drawAndSave(darkroom, shot, plan->pathOf(frame)); status != ExitStatus::Done)
            return status;
    }
    return opened->status;
}

ExitStatus sheet(const SheetOptions& options) {
    const auto plan = RenderPlan::from(options);
    if (!plan) return wrongUsage(plan.error());
    Sheet::Wish wish;
    if (!options.hours.empty()) wish.hours.clear();
    for (const std::string& typed : options.hours) {
        const auto hour = parseClock(typed.find(':') == std::string::npos ? typed + ":00" : typed);
        if (!hour) return wrongUsage(QCoreApplication::translate("Cli", "--hours takes a list such as 6,12,20:30."));
        wish.hours.push_back(*hour);
    }
    const auto opened = openForAnswers(options.file, options.choosing);
    if (!opened) return ExitStatus::BadInput;
    const Result<Course> course = courseFor(options, *plan, *opened);
    const auto rows = course ? rowsFor(options, *course) : tl::make_unexpected(course.error());
    if (!rows) return refusal(*opened->document, rows.error());
    wish.rows = *rows;
    const auto view = viewFor(*plan, *opened, *course, wish.view);
    if (!view) return ExitStatus::BadInput;
    wish.view = *view;
    if (!wish.fits())
        return wrongUsage(QCoreApplication::translate(
            "Cli",
            "That sheet is too large. Choose a smaller --size, fewer --hours, or rows with --place or --preset."));
    wish.date = dateFor(*plan, opened->project);
    wish.frame = [&](Shot& shot) { plan->frame(shot); };

    const Sheet planned = Sheet::of(*course, wish, QFileInfo(opened->document->path()).fileName());
    SheetCanvas canvas(planned);
    Darkroom darkroom;
    for (std::size_t tile = 0; tile < planned.tiles.size(); ++tile) {
        const QImage picture = developOrExplain(darkroom, planned.tiles[tile]);
        if (picture.isNull()) return ExitStatus::BadInput;
        canvas.put(tile, picture);
    }
    const Outcome saved = savePicture(canvas.picture(), plan->output, planned.tiles);
    return saved ? opened->status : refusal(saved.error());
}

} // namespace welkin::cli
