#include "app/cli/Console.h"
#include "app/cli/RenderPlan.h"
#include "model/ambient/KindLook.h"
#include "model/document/MomentOf.h"
#include "model/document/World.h"
#include "preview/OffscreenSky.h"
#include "preview/PictureFile.h"
#include "preview/pixel/PixelRenderer.h"

#include <QCoreApplication>

namespace welkin::cli {
namespace {

using Picture = tl::expected<QImage, QString>;

/// Draws the frames of one `welkin render`.
class Film {
public:
    Film(const Opened& opened, const World& world, const RenderPlan& plan, const RenderOptions& options)
        : m_project(opened.project), m_world(world), m_plan(plan), m_options(options),
          m_showsTable(!opened.document->hasSky() || !options.choosing.place.empty()),
          m_start(m_project.start.at(m_project.site.zone.toLocal(std::chrono::system_clock::now()))) {}

    Date date() const { return m_plan.date.value_or(dateOf(m_start)); }

    Picture draw(int frame) {
        const LocalTime shown = m_plan.timeOf(frame, m_start);
        const Instant time = m_plan.at.value_or(m_world.instantOf(shown, date()));
        if (m_options.view == "pixel") return drawVillage(time);
        return drawSky(time, m_plan.at ? m_world.sunTimeOf(time) : m_project.site.zone.toInstant(shown));
    }

private:
    Conditions conditionsAt(Instant time) const {
        return m_showsTable ? ambient::lookOf(m_world.weatherAt(time))
                            : m_project.sky(m_options.answering.reading()).conditions;
    }

    QImage drawVillage(Instant time) {
        const Conditions& sky = m_project.sky(m_options.answering.reading()).conditions;
        const ambient::Weather weather =
            m_showsTable ? m_world.weatherAt(time) : ambient::weatherOf(sky, m_project.air());
        return m_village.render(m_world.villageAt(time, weather), m_plan.size);
    }

    Picture drawSky(Instant time, Instant sunTime) {
        if (!m_sky) {
            auto made = OffscreenSky::create();
            if (!made) return tl::make_unexpected(made.error());
            m_sky = std::move(*made);
        }
        Moment moment = momentOf(m_project, conditionsAt(time), sunTime);
        if (m_options.holdClouds) moment.cloudDrift = {};
        if (m_plan.viewpoint) moment.camera = cameraAt(*m_plan.viewpoint, moment.conditions);
        if (m_plan.look) std::tie(moment.camera.azimuth, moment.camera.altitude) = *m_plan.look;
        moment.view.distanceMarkers = m_options.markers;
        const SkyQuality draft = m_options.holdClouds ? SkyQuality::DraftTimeDrag : SkyQuality::DraftWeatherDrag;
        const QImage picture =
            m_sky->render(moment, m_plan.size, m_options.quality == "draft" ? draft : SkyQuality::Final);
        return picture.isNull() ? Picture(tl::unexpect, m_sky->failure()) : picture;
    }

    const Project& m_project;
    const World& m_world;
    const RenderPlan& m_plan;
    const RenderOptions& m_options;
    bool m_showsTable;
    LocalTime m_start;
    std::unique_ptr<OffscreenSky> m_sky;
    PixelRenderer m_village;
};

void remarkOnDate(const Start& start, Date date) {
    const QString remark =
        start.dayOfYear
            ? QCoreApplication::translate("Cli", "No date is given, so the file's day is taken in today's year: %1.")
            : QCoreApplication::translate("Cli", "No date is given, so today's is used: %1.");
    printRemark(remark.arg(fromUtf8(dateText(date))));
}

} // namespace

ExitStatus render(const RenderOptions& options) {
    const auto plan = RenderPlan::from(options);
    if (!plan) {
        printRemark(plan.error());
        return ExitStatus::WrongUsage;
    }
    const auto opened = openForAnswers(options.file, options.choosing);
    if (!opened) return ExitStatus::BadInput;
    const auto world = World::of(opened->project, {options.choosing.object, options.choosing.place});
    if (!world) return refusal(*opened->document, world.error());

    Film film(*opened, *world, *plan, options);
    if (!plan->at && !plan->date && !opened->project.start.date) remarkOnDate(opened->project.start, film.date());
    for (int frame = 0; frame < plan->frames; ++frame) {
        const Picture picture = film.draw(frame);
        if (!picture) {
            printRemark(picture.error());
            return ExitStatus::BadInput;
        }
        if (const Outcome saved = savePicture(*picture, plan->pathOf(frame)); !saved)
            return refusal(*opened->document, saved.error());
    }
    return opened->status;
}

} // namespace welkin::cli
