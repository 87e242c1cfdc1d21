#include "app/cli/Console.h"
#include "app/cli/RenderPlan.h"
#include "model/document/MomentOf.h"
#include "preview/OffscreenSky.h"
#include "preview/PictureFile.h"

#include <QCoreApplication>

namespace welkin::cli {
namespace {

Moment momentFor(const Project& project, Instant time, const RenderPlan& plan, const RenderOptions& options) {
    Moment moment = momentOf(project, project.sky(options.answering.reading()).conditions, time);
    if (options.holdClouds) moment.cloudDrift = {};
    if (plan.viewpoint) moment.camera = cameraAt(*plan.viewpoint, moment.conditions);
    if (plan.look) std::tie(moment.camera.azimuth, moment.camera.altitude) = *plan.look;
    moment.view.distanceMarkers = options.markers;
    return moment;
}

ExitStatus failure(const QString& reason) {
    printRemark(reason);
    return ExitStatus::BadInput;
}

} // namespace

ExitStatus render(const RenderOptions& options) {
    const auto plan = RenderPlan::from(options);
    if (!plan) {
        printRemark(plan.error());
        return ExitStatus::WrongUsage;
    }
    const auto document = openOrExplain(options.file);
    if (!document) return ExitStatus::BadInput;
    const ExitStatus status = printDiagnostics(*document);
    if (!document->isReadable()) return status;

    const Project& project = document->project();
    const Zone& zone = project.site.zone;
    const LocalTime start = project.start.at(zone.toLocal(std::chrono::system_clock::now()));
    if (!plan->at && !plan->date && !project.start.date)
        printRemark((project.start.dayOfYear
                         ? QCoreApplication::translate(
                               "Cli", "No date is given, so the file's day is taken in today's year: %1.")
                         : QCoreApplication::translate("Cli", "No date is given, so today's is used: %1."))
                        .arg(fromUtf8(dateText(dateOf(start)))));

    const auto sky = OffscreenSky::create();
    if (!sky) return failure(sky.error());
    const SkyQuality draft = options.holdClouds ? SkyQuality::DraftTimeDrag : SkyQuality::DraftWeatherDrag;
    for (int frame = 0; frame < plan->frames; ++frame) {
        const Moment moment = momentFor(project, plan->timeOf(frame, start, zone), *plan, options);
        const QImage picture =
            (*sky)->render(moment, plan->size, options.quality == "draft" ? draft : SkyQuality::Final);
        if (picture.isNull()) return failure((*sky)->failure());
        if (const Outcome saved = savePicture(picture, plan->pathOf(frame)); !saved) {
            printDiagnostic(QStringLiteral("welkin"), saved.error());
            return ExitStatus::BadInput;
        }
    }
    return status;
}

} // namespace welkin::cli
