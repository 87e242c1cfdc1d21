#include "editor/panels/open77/plan/SceneGroup.h"

#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/plan/PlanWording.h"
#include "editor/panels/open77/plan/SceneDialog.h"
#include "model/open77/plan/CommandLines.h"
#include "model/viewing/timeline/TimeText.h"

namespace welkin {

SceneGroup::SceneGroup(LiveSession& live)
    : PlanGroup(live, {.title = tr("Scenes"),
                       .placeholder = tr("A scene is a saved weather and game time, which one click applies."),
                       .addIcon = "add",
                       .add = tr("New scene"),
                       .edit = tr("Edit the scene"),
                       .remove = tr("Remove the scene"),
                       .rowButton = tr("Apply now")}) {
    display();
}

std::vector<PlanGroup::Entry> SceneGroup::entries() const {
    std::vector<Entry> rows;
    for (const auto& [key, scene] : live().plan().plan.scenes) {
        const QString name = QString::fromStdString(key);
        const QString settings = PlanWording::scene(scene);
        rows.push_back(
            {.key = name,
             .colour = colourOfScene(scene),
             .title = name,
             .detail = settings,
             .tip = QStringList{name, settings, tr("Its button, or Ctrl+Enter, applies it to the chosen bucket.")}.join(
                 u'\n')});
    }
    return rows;
}

QString SceneGroup::caption() const {
    if (live().plan().plan.scenes.empty()) return {};
    const QString title = live().titleOf(live().chosen());
    const std::optional<Seconds> length = live().draft().length;
    //: Where a scene is applied, and for how long.
    return length ? tr("to %1 for %2").arg(title, durationText(*length)) : tr("to %1").arg(title);
}

QString SceneGroup::whyNot(const QString& key) const {
    const auto* saved = live().plan().plan.findScene(key.toStdString());
    return live().whyNotPlan(saved ? saved->second : plan::Scene(), live().chosen());
}

void SceneGroup::add() {
    SceneDialog::openForNew(live(), this);
}

void SceneGroup::edit(const QString& key) {
    if (const auto* saved = live().plan().plan.findScene(key.toStdString()))
        (new SceneDialog(live(), saved->first, saved->second, this))->open();
}

void SceneGroup::remove(const QString& key) {
    if (confirms(tr("Remove the scene %1?").arg(key))) live().editPlan(plan::removeSceneCommand(key.toStdString()), {});
}

void SceneGroup::pressRowButton(const QString& key) {
    if (const QString why = whyNot(key); !why.isEmpty())
        emit live().failed(why);
    else
        live().applyScene(key.toStdString());
}

} // namespace welkin
