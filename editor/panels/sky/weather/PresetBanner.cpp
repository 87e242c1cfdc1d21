#include "editor/panels/sky/weather/PresetBanner.h"

#include "editor/core/Session.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "model/open77/presets/Presets.h"

#include <QBoxLayout>
#include <QComboBox>

namespace welkin {

PresetBanner::PresetBanner(Session& session, QWidget* parent) : QWidget(parent) {
    QComboBox* which = choiceBox(tr("Whose sky"));
    which->setToolTip(plainTip(tr("The preset whose sky this panel edits and the preview shows.")));
    QLabel* previewOnly = previewOnlyTag();
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->addWidget(plainLabel(tr("The look of"), "heading"));
    columns->addWidget(which, 1);
    columns->addWidget(previewOnly);
    const auto refresh = [=, this, &session] {
        const DocumentContents& contents = session.contents();
        const bool standsAlone = !session.document().format().takesCompanion;
        setVisible(presets::isAboutPresets(contents) || presets::shownPresetOf(contents));
        previewOnly->setHidden(standsAlone);
        QStringList names;
        for (const authority::Preset& each : presets::configOf(contents).presets) names << fromUtf8(each.name);
        if (standsAlone && (!presets::isAboutPresets(contents) || session.document().welkinJson().member("sky")))
            names << tr("the file's own sky");
        showChoices(*which, names, {});
        which->setCurrentIndex(
            static_cast<int>(presets::shownPresetOf(contents).value_or(presets::configOf(contents).presets.size())));
    };
    connect(which, &QComboBox::activated, this, [&session](std::size_t index) {
        session.focusPreset(index < presets::configOf(session.contents()).presets.size() ? std::optional(index)
                                                                                         : std::nullopt);
    });
    InSight::refresh(this, refresh).after(&session, &Session::changed);
    refresh();
}

} // namespace welkin
