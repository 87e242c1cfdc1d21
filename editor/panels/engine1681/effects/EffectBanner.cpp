#include "editor/panels/engine1681/effects/EffectBanner.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/core/VillageSettings.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "model/engine1681/typescript/writing/AddedEffects.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace welkin {
namespace {

QString classNameOf(ambient::Object::Type effect) {
    return effect == ambient::Object::Type::SwayDef ? QStringLiteral("SwayProp") : fromUtf8(traits(effect).name);
}

} // namespace

EffectBanner::EffectBanner(Session& session, Playback& playback, ambient::Object::Type effect)
    : m_session(session), m_playback(playback), m_effect(effect), m_text(hintLabel()),
      m_preview(new QCheckBox(tr("Preview it"))), m_add(new QPushButton(tr("Add to the game"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_text);
    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    buttons->addWidget(m_preview);
    buttons->addStretch();
    buttons->addWidget(m_add);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_add->setAccessibleName(tr("Add to the game: %1").arg(classNameOf(effect)));
    m_add->setToolTip(plainTip(tr("Write this effect's options into the game's code.")));
    connect(m_add, &QPushButton::clicked, this, [this] {
        m_session.edit(m_add->accessibleName(),
                       [this](Document& document) { return typescript::addEffect(document, m_effect); });
    });
    m_preview->setAccessibleName(tr("Preview: %1").arg(classNameOf(effect)));
    m_preview->setToolTip(plainTip(tr("Show this effect, although the game does not have it. No file changes.")));
    connect(m_preview, &QCheckBox::clicked, this, [this](bool on) { m_playback.setSwitch(switchOf(m_effect), on); });
    InSight::refresh(this, [this] { refresh(); })
        .after(&session, &Session::changed)
        .after(&session.village(), &VillageSettings::changed)
        .after(&playback, &Playback::placeChanged);
    // Shown any sooner, it would be a window of its own.
    QMetaObject::invokeMethod(this, &EffectBanner::refresh, Qt::QueuedConnection);
}

void EffectBanner::refresh() {
    const ambient::PlaceEffects& effects = m_playback.worldTimeline().world().effects();
    const bool isOfGame = m_session.document().format().joinsFiles;
    const bool isOptional = effects.makesEffects() || m_effect == ambient::Object::Type::LightLayer;
    setVisible((isOfGame || isOptional) && !m_playback.objectsHere().isMade(m_effect));
    m_text->setText(
        effects.differsByPlace()
            ? tr("The game makes no %1 in %2.").arg(classNameOf(m_effect), excerptOf(m_playback.shownPlace()))
            : tr("The game makes no %1.").arg(classNameOf(m_effect)));
    const QString making = fromUtf8(typescript::makingOf(m_session.objects(), m_effect));
    if (!making.isEmpty())
        m_text->setText(tr("Its options are in the code. To make the effect, a scene needs: %1").arg(making));
    m_add->setVisible(isOfGame && making.isEmpty());
    m_preview->setChecked(m_playback.pixelMoment().switches.*switchOf(m_effect));
}

} // namespace welkin
