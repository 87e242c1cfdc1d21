#include "editor/panels/engine1681/effects/DriftGroup.h"

#include "editor/core/Session.h"
#include "editor/panels/engine1681/PreviewOnlyTag.h"
#include "editor/panels/options/OptionForm.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "model/engine1681/objects/EffectOptions.h"
#include "model/engine1681/objects/VillageEdit.h"
#include "model/engine1681/typescript/writing/Additions.h"

#include <QComboBox>

namespace welkin {

DriftGroup::DriftGroup(Session& session)
    : Group(tr("Drift"), "drift"), m_session(session),
      m_previewOnly(new PreviewOnlyTag([this] { return previewOnlyCode(); })), m_which(choiceBox(tr("Which Drift"))),
      m_form(new OptionForm(session)) {
    addBesideTitle(m_previewOnly);
    addBesideTitle(m_which);
    add(m_form);
    m_which->setToolTip(
        plainTip(tr("The drift that is edited below: one of the file's, or one of the village's own.")));
    connect(m_which, &QComboBox::activated, this, &DriftGroup::refresh);
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    refresh();
}

std::string DriftGroup::previewOnlyCode() const {
    const Literal& values = m_form->values();
    return typescript::codeFor(m_session.document(), ambient::Object::Type::Drift,
                               values.named(values.member("kind")->text));
}

void DriftGroup::refresh() {
    using namespace ambient;
    const PixelEffects effects = ambienceOf(m_session.objects()).effects;
    std::map<QString, DriftOptions> drifts;
    Diagnostics unheard;
    for (const Object& object : m_session.objects())
        if (object.type == Object::Type::Drift)
            drifts[fromUtf8(object.name)] = readDrift(object.value, effects.lifeColors, unheard);
    // The village's own go by the name that they get once they are written.
    for (const DriftOptions& own : effects.drifts)
        if (std::ranges::none_of(drifts, [&](const auto& each) { return each.second.kind == own.kind; }))
            drifts.try_emplace(fromUtf8(ownDriftName(own)), own);
    QStringList names;
    for (const auto& [name, drift] : drifts) names << name;
    showChoices(*m_which, names, drifts.contains(m_which->currentText()) ? m_which->currentText() : names.back());

    const std::string name = m_which->currentText().toStdString();
    const TreePath path = TreePath::ofTree(name);
    DriftOptions& drift = drifts.at(m_which->currentText());
    m_previewOnly->setVisible(isPreviewOnly(m_session.document(), path));
    m_form->display(optionsOf(drift), path, [=](Document& document) { return writeOutDrift(document, name, drift); });
}

} // namespace welkin
