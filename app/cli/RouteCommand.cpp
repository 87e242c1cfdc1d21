#include "app/cli/Output.h"
#include "model/base/diagnostics/codes/LoadingCodes.h"
#include "model/base/diagnostics/codes/RouteCodes.h"
#include "model/ground/FogReach.h"
#include "model/ground/GroundSource.h"
#include "model/maszyna/route/FogChecks.h"

#include <QCoreApplication>

#include <nlohmann/json.hpp>

namespace welkin::cli {
namespace {

class RouteAnswer {
    Q_DECLARE_TR_FUNCTIONS(RouteAnswer)

public:
    RouteAnswer(const ground::GroundSource::Reading& reading, const Conditions& weather)
        : m_reading(reading), m_rail(reading.route), m_levels(ground::levelsOf(weather, reading.route)) {}

    void printAsJson() const {
        const auto figure = [](std::optional<double> metres) {
            return metres ? nlohmann::ordered_json(std::round(*metres * 1e6) / 1e6) : nullptr;
        };
        const std::optional<ground::HeightRange>& range = m_rail.range();
        printJson({{"tracks", m_rail.trackCount()},
                   {"trackMetres", figure(m_rail.metres())},
                   {"lowest", figure(range ? std::optional(range->low) : std::nullopt)},
                   {"highest", figure(range ? std::optional(range->high) : std::nullopt)},
                   {"metresInFog", figure(m_rail.metresInFog(m_levels))},
                   {"triangles", m_reading.triangles},
                   {"reference", figure(m_levels.reference)},
                   {"fogTop", figure(m_levels.fogTop)},
                   {"metresInCloud", figure(m_rail.metresInCloud(m_levels))},
                   {"wires", m_reading.route.wires.size()},
                   {"modelsLeftOut", m_reading.route.modelsLeftOut},
                   {"billboardsLeftOut", m_reading.route.billboardsLeftOut}});
    }

    void printAsText() const {
        const auto metres = [](double value) { return QString::number(value, 'f', 1); };
        const auto kilometres = [](double value) { return QString::number(value / 1000, 'f', 3); };
        QStringList lines{tr("Tracks: %1, with %2 km").arg(m_rail.trackCount()).arg(kilometres(m_rail.metres()))};
        if (const auto& range = m_rail.range())
            lines << tr("Their heights: %1 m to %2 m").arg(metres(range->low), metres(range->high));
        lines << tr("Clouds and fog count from: %1 m").arg(metres(m_levels.reference));
        if (m_levels.fogTop)
            lines << tr("In fog: %1 km, below %2 m")
                         .arg(kilometres(m_rail.metresInFog(m_levels)), metres(*m_levels.fogTop));
        else
            lines << tr("No ground fog");
        if (const double inCloud = m_rail.metresInCloud(m_levels); inCloud > 0)
            lines << tr("In cloud: %1 km").arg(kilometres(inCloud));
        lines << tr("Triangles of terrain: %1").arg(m_reading.triangles);
        lines << tr("Models left out: %1. Billboards left out: %2")
                     .arg(m_reading.route.modelsLeftOut)
                     .arg(m_reading.route.billboardsLeftOut);
        printResult(lines.join(u'\n').toStdString());
    }

private:
    const ground::GroundSource::Reading& m_reading;
    ground::RailHeights m_rail;
    ground::WeatherLevels m_levels;
};

} // namespace

ExitStatus describeRoute(const RouteOptions& options) {
    const auto document = openOrExplain(options.file);
    if (!document) return ExitStatus::BadInput;
    if (!document->format().holds(ContentKind::Events)) return refusal(*document, {RouteCode::NotAScenery});
    ground::GroundSource::Reading reading;
    if (const auto source = ground::sourceOf(document->contents())) {
        reading = source->read({}, {});
        if (!reading.isComplete) return refusal(*document, {LoadingCode::GroundChanged});
        scenery::offerRoute(*document, source->fingerprint(), reading.route);
    }
    const ExitStatus status = printDiagnostics(*document);
    const RouteAnswer answer(reading, document->contents().meant.conditions);
    if (options.json)
        answer.printAsJson();
    else
        answer.printAsText();
    return status;
}

} // namespace welkin::cli
