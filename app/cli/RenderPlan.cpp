#include "app/cli/RenderPlan.h"

#include "app/cli/Output.h"
#include "model/base/diagnostics/Messages.h"
#include "model/base/text/Encoding.h"
#include "model/base/text/Numbers.h"
#include "model/viewing/timeline/TimeText.h"
#include "preview/pictures/PictureFile.h"
#include "preview/pictures/Webp.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace welkin::cli {
namespace {

const QRegularExpression& frameNumberPattern() {
    static const QRegularExpression pattern(QStringLiteral("%(0[1-9])?d"));
    return pattern;
}

/// The two sides of `separator`. Without it, the second is the first again.
std::pair<std::string_view, std::string_view> sidesOf(std::string_view text, std::string_view separator) {
    const std::size_t at = text.find(separator);
    return {text.substr(0, at), at == std::string_view::npos ? text : text.substr(at + separator.size())};
}

class PlanReader {
    Q_DECLARE_TR_FUNCTIONS(PlanReader)

public:
    explicit PlanReader(const RenderOptions& options) : m_options(options) {}

    tl::expected<RenderPlan, QString> read() {
        for (const auto part :
             {&PlanReader::readInput, &PlanReader::readOutput, &PlanReader::readSize, &PlanReader::readTimes,
              &PlanReader::readCamera, &PlanReader::readPosition, &PlanReader::readIntensity})
            if (const QString problem = (this->*part)(); !problem.isEmpty()) return tl::make_unexpected(problem);
        return m_plan;
    }

private:
    QString readInput() {
        const RenderOptions& given = m_options;
        if (!given.view.empty()) m_plan.view = given.view == "pixel" ? View::Village : View::Sky;
        m_plan.holdClouds = given.holdClouds;
        const SkyQuality draft = given.holdClouds ? SkyQuality::DraftTimeDrag : SkyQuality::DraftWeatherDrag;
        if (!given.quality.empty()) m_plan.quality = given.quality == "draft" ? draft : SkyQuality::Final;
        m_plan.repeatsMoment = isPicturePath(fromUtf8(given.file)) || given.file.starts_with(R"({")");
        const std::string chosen = given.preset + given.date + given.time + given.at + given.choosing.place +
                                   given.choosing.object + given.weather;
        if (m_plan.repeatsMoment && (!chosen.empty() || given.frames || given.answering.asGame))
            return tr("A Moment fixes its own time and weather. Only its size, quality and camera can be changed.");
        if (!given.ground.empty() && !m_plan.repeatsMoment) return tr("--ground gives a saved Moment its ground.");
        return given.tile && !m_plan.repeatsMoment ? tr("--tile picks a picture of a saved sheet.") : QString();
    }

    QString readOutput() {
        m_plan.output = QString::fromStdString(m_options.output);
        m_plan.frames = m_options.frames.value_or(1);
        m_plan.numbered = m_options.frames && m_plan.output.contains(frameNumberPattern());
        if (m_plan.frames < 1 || m_plan.frames > RenderPlan::maxFrames)
            return tr("--frames takes 1 to %1.").arg(RenderPlan::maxFrames);
        if (m_options.frames && !m_plan.numbered && isWebpPath(m_plan.output))
            m_plan.animationRate = m_options.framesASecond.value_or(WebpAnimation::usualRate);
        else if (m_plan.frames > 1 && !m_plan.numbered)
            return tr("With --frames, the output is a .webp, or its name has a %03d for the frame's number.");
        if (m_options.framesASecond && (m_plan.animationRate < 1 || m_plan.animationRate > WebpAnimation::fastestRate))
            return tr("--fps takes 1 to %1, and an output that is one .webp.").arg(WebpAnimation::fastestRate);
        if (!isPicturePath(m_plan.output))
            return tr("The output's extension must name a picture format, such as .png, .jpg or .ppm.");
        return {};
    }

    QString readSize() {
        if (m_options.size.empty()) return {};
        const auto sides =
            QRegularExpression(QStringLiteral("^(\\d+)[xX](\\d+)$")).match(QString::fromStdString(m_options.size));
        m_plan.size = QSize{sides.captured(1).toInt(), sides.captured(2).toInt()};
        if (m_plan.size->isEmpty() || std::max(m_plan.size->width(), m_plan.size->height()) > Shot::maxSide)
            return tr("--size takes WIDTHxHEIGHT, each from 1 to %1.").arg(Shot::maxSide);
        if (const Outcome fits = checkFitsWebp(*m_plan.size, m_plan.output); !fits && isWebpPath(m_plan.output))
            return messageOf(fits.error());
        return {};
    }

    QString readTimes() {
        m_plan.date = parseDate(m_options.date);
        if (!m_options.date.empty() && !m_plan.date) return tr("--date takes a date as YYYY-MM-DD.");
        m_plan.at = parseInstant(m_options.at);
        if (!m_options.at.empty() && (!m_plan.at || abs(m_plan.at->time_since_epoch()) > farthestTime))
            return tr("--at takes Unix milliseconds or an ISO 8601 time.");
        if (m_options.time.empty()) return {};
        const auto [from, to] = sidesOf(m_options.time, "..");
        const auto last = parseClock(to);
        m_plan.firstTime = parseClock(from);
        if (!m_plan.firstTime || !last) return tr("--time takes HH:MM[:SS], or two of them around '..'.");
        if (from != m_options.time)
            m_plan.span = *last - *m_plan.firstTime + (*last < *m_plan.firstTime ? wholeDay : Seconds(0));
        return {};
    }

    QString readCamera() {
        const std::map<std::string, Viewpoint> viewpoints{{"trackside", Viewpoint::Trackside},
                                                          {"hilltop", Viewpoint::Hilltop},
                                                          {"valley", Viewpoint::Valley},
                                                          {"above", Viewpoint::AboveClouds}};
        if (!m_options.viewpoint.empty()) m_plan.viewpoint = viewpoints.at(m_options.viewpoint);
        m_plan.markers = m_options.markers;
        if (m_options.look.empty()) return {};
        const auto [first, second] = sidesOf(m_options.look, ",");
        const auto azimuth = parseNumber(first);
        const auto altitude = parseNumber(second);
        if (first == m_options.look || !azimuth || !altitude || std::abs(*altitude) > 90)
            return tr("--look takes AZIMUTH,ALTITUDE in degrees, the altitude from -90 to 90.");
        m_plan.look = {std::fmod(*azimuth, 360.F), *altitude};
        return {};
    }

    QString readPosition() {
        if (m_options.camera.empty()) return {};
        const QStringList parts = fromUtf8(m_options.camera).split(u',');
        glm::dvec3 written(0);
        bool isSound = parts.size() == 3;
        for (int axis = 0; isSound && axis < 3; ++axis) {
            written[axis] = parts[axis].toDouble(&isSound);
            isSound = isSound && std::abs(written[axis]) <= farthestCamera;
        }
        if (!isSound)
            return tr("--camera takes X,Y,Z in metres, each within %1 km of the origin.").arg(farthestCamera / 1000);
        // The game's x points west.
        m_plan.position = {0 - written.x, written.y, written.z};
        return {};
    }

    QString readIntensity() {
        m_plan.intensity = parseNumber(m_options.intensity.value_or("1")).value_or(-1);
        return m_plan.intensity >= 0 && m_plan.intensity <= 1 ? QString() : tr("--intensity takes 0 to 1.");
    }

    const RenderOptions& m_options;
    RenderPlan m_plan;
};

} // namespace

tl::expected<RenderPlan, QString> RenderPlan::from(const RenderOptions& options) {
    return PlanReader(options).read();
}

void RenderPlan::frame(Shot& shot) const {
    shot.size = size.value_or(shot.size);
    Moment* sky = shot.sky();
    if (!sky) return;
    shot.quality = quality.value_or(shot.quality);
    if (holdClouds) sky->cloudDrift = {};
    if (viewpoint && sky->ground) {
        // Without its scenery, nothing says how high the sample's railway is.
        sky->ground.reset();
        sky->view.targets.reset();
        sky->reference = 0;
    }
    if (viewpoint) sky->camera = cameraAt(*viewpoint, sky->conditions, sky->reference);
    if (position) sky->camera.position = *position;
    if (look) std::tie(sky->camera.azimuth, sky->camera.altitude) = *look;
    sky->view.distanceMarkers |= markers;
}

QString RenderPlan::pathOf(int number) const {
    if (!numbered) return output;
    const QRegularExpressionMatch place = frameNumberPattern().match(output);
    return QString(output).replace(place.capturedStart(), place.capturedLength(),
                                   fromUtf8(padded(number, place.captured(1).toUInt())));
}

Date dateFor(const RenderPlan& plan, const DocumentContents& contents) {
    const Date date = plan.date.value_or(dateOf(startOf(contents)));
    if (plan.at || plan.date || contents.start.date) return date;
    const QString remark =
        contents.start.dayOfYear
            ? QCoreApplication::translate("Cli", "No date is given, so the file's day is taken in today's year: %1.")
            : QCoreApplication::translate("Cli", "No date is given, so today's is used: %1.");
    printRemark(remark.arg(fromUtf8(dateText(date))));
    return date;
}

} // namespace welkin::cli
