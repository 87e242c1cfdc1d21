#include "app/cli/DiffCommand.h"
#include "app/cli/Output.h"
#include "app/cli/RenderPlan.h"
#include "model/base/files/Disk.h"
#include "model/engine1681/objects/ArtFiles.h"
#include "model/ground/Ground.h"
#include "model/review/TellingViews.h"
#include "model/viewing/moment/ShownGround.h"
#include "model/viewing/timeline/Sheet.h"
#include "preview/pictures/OffscreenRenderer.h"
#include "preview/pictures/PictureFile.h"
#include "preview/pictures/SheetCanvas.h"
#include "preview/pixel/UserArtFiles.h"

#include <QCoreApplication>

#include <map>
#include <ranges>
#include <set>

namespace welkin::cli {
namespace {

/// What the pictures of one side need.
class DrawnSide {
public:
    DrawnSide(const review::Version& version, const RenderPlan& plan)
        : m_document(*version.document), m_plan(plan), m_art(loadUserArt(m_document)) {}

    /// With that clock, table or grade if it has one of the name.
    const Result<WorldTimeline>& world(const review::Sight& sight) {
        std::pair key(sight.object, sight.reading);
        std::string& object = key.first;
        const DocumentContents& contents = m_document.contents();
        if (std::ranges::count(ambient::objectsOf(contents), object, &ambient::Object::name) == 0) object.clear();
        if (const auto known = m_worlds.find(key); known != m_worlds.end()) return known->second;
        LocalTime start = startOf(contents);
        start = m_plan.date.value_or(dateOf(start)) + timeOfDay(start);
        return m_worlds.emplace(key, WorldTimeline::of(contents, {.object = object, .reading = sight.reading}, start))
            .first->second;
    }

    /// `other` may have loaded the same already.
    Outcome loadGround(const DrawnSide* other) {
        const auto source = ground::sourceOf(m_document.contents());
        if (!source) return {};
        if (other && other->m_ground && other->m_ground->fingerprint() == source->fingerprint())
            m_ground = other->m_ground;
        if (m_ground) return {};
        return ground::loadGround(source, ground::usualCacheFolder()).map([&](const auto& ground) {
            m_ground = ground;
        });
    }

    Shot shot(ViewState view, const WorldTimeline& world) const {
        constexpr QSize usualSize(480, 270);
        view.size = usualSize;
        view.drift = CloudDrift::heldAt();
        view.ground = m_ground;
        if (m_ground) view.camera = startingCamera(*m_ground);
        view.dressVillage = std::bind_front(&LoadedArt::applyTo, &m_art);
        Shot shot = makeShot(world, view);
        m_plan.frame(shot);
        return shot;
    }

private:
    const Document& m_document;
    const RenderPlan& m_plan;
    LoadedArt m_art;
    std::shared_ptr<const ground::Ground> m_ground;
    std::map<std::pair<std::string, ReadingMode>, Result<WorldTimeline>> m_worlds;
};

struct SheetRow {
    review::TellingView view;
    const WorldTimeline* before;
    const WorldTimeline* after;
    std::string object; ///< The clock, table or grade that has changed.
    bool isOnBothSides; ///< Otherwise another place stands in on one.
};

/// Each object keeps a row before any keeps two, since light and weather differ on other scales.
void dropLeastTelling(std::vector<SheetRow>& rows) {
    std::map<std::string, int> counts;
    for (const SheetRow& each : rows) ++counts[each.object];
    const auto worth = [&](const SheetRow& each) {
        return std::tuple(each.isOnBothSides, counts.at(each.object) == 1, each.view.unlikeness);
    };
    rows.erase(std::ranges::min_element(rows | std::views::reverse, {}, worth).base() - 1);
}

/// Those that differ most, in the order of their changes. Without any change to see, the start.
Result<std::vector<SheetRow>> sheetRowsFor(const review::Changes& changes, DrawnSide& before, DrawnSide& after,
                                           const RenderPlan& plan) {
    constexpr std::size_t mostRows = 4;
    constexpr std::size_t mostTried = 500;
    std::vector<review::Sight> sights;
    for (const review::Change& each : changes)
        if (each.sight && each.kind != review::Change::Kind::NotCompared && sights.size() < mostTried)
            sights.push_back(*each.sight);
    if (sights.empty()) sights.emplace_back();

    std::vector<SheetRow> rows;
    std::set<std::tuple<QString, View, const WorldTimeline*>> seen;
    for (review::Sight& sight : sights) {
        if (plan.view) sight.view = plan.view;
        const Result<WorldTimeline>& old = before.world(sight);
        const Result<WorldTimeline>& now = after.world(sight);
        if (!old || !now) return tl::make_unexpected((old ? now : old).error());
        review::TellingView view = review::tellingView(sight, *old, *now);
        const QString label =
            review::labelOf(view.after, *now) + (sight.key && !sight.hour ? sight.key->name : QString());
        const bool isOnBothSides = !sight.weather || (old->offers(*sight.weather) && now->offers(*sight.weather));
        if (seen.emplace(label, view.after.view, &*now).second)
            rows.push_back({std::move(view), &*old, &*now, sight.object, isOnBothSides});
    }
    while (rows.size() > mostRows) dropLeastTelling(rows);
    return rows;
}

Result<Sheet> sheetOf(const review::Changes& changes, const review::Version& before, const review::Version& after,
                      const RenderPlan& plan) {
    DrawnSide old(before, plan);
    DrawnSide now(after, plan);
    const auto rows = sheetRowsFor(changes, old, now, plan);
    const Outcome ready = rows.and_then([&](const auto& /*rows*/) {
                                  return checkIsNoInput(plan.output, ambient::filesUsedBy(*before.document) +
                                                                         ambient::filesUsedBy(*after.document));
                              })
                              .and_then([&] { return old.loadGround(nullptr); })
                              .and_then([&] { return now.loadGround(&old); });
    if (!ready) return tl::make_unexpected(ready.error());
    Sheet sheet{.title = printable(before.name + " → " + after.name),
                .columns = {QCoreApplication::translate("Cli", "Before"), QCoreApplication::translate("Cli", "After")}};
    for (const SheetRow& row : *rows) {
        sheet.rows << QString();
        sheet.tiles.push_back(old.shot(row.view.before, *row.before));
        sheet.tiles.push_back(now.shot(row.view.after, *row.after));
        for (const auto& [view, world] :
             {std::pair(&row.view.before, row.before), std::pair(&row.view.after, row.after)})
            sheet.captions << review::labelOf(*view, *world) + " · " + review::captionOf(*view, *world);
    }
    return sheet;
}

} // namespace

bool drawChanges(const review::Changes& changes, const review::Version& before, const review::Version& after,
                 const RenderPlan& plan) {
    const auto refused = [](const Diagnostic& reason) {
        printDiagnostic(QStringLiteral("welkin"), reason);
        return false;
    };
    const Result<Sheet> sheet = sheetOf(changes, before, after, plan);
    if (!sheet) return refused(sheet.error());
    dateFor(plan, after.document->contents());
    SheetCanvas canvas(*sheet);
    OffscreenRenderer renderer;
    for (std::size_t tile = 0; tile < sheet->tiles.size(); ++tile) {
        const auto picture = renderer.render(sheet->tiles[tile]);
        if (!picture) {
            printRemark(picture.error());
            return false;
        }
        canvas.put(tile, *picture);
    }
    const Outcome saved = savePicture(canvas.picture(), plan.output, sheet->tiles);
    return saved || refused(saved.error());
}

} // namespace welkin::cli
