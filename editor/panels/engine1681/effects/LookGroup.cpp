#include "editor/panels/engine1681/effects/LookGroup.h"

#include "editor/core/Session.h"
#include "editor/panels/engine1681/PreviewOnlyTag.h"
#include "editor/panels/engine1681/village/PictureRow.h"
#include "editor/panels/options/OptionForm.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/TextField.h"
#include "editor/widgets/Theme.h"
#include "model/engine1681/objects/EffectOptions.h"
#include "model/engine1681/objects/VillageEdit.h"
#include "model/engine1681/typescript/writing/Additions.h"

#include <QComboBox>

namespace welkin {

LookGroup::LookGroup(Session& session)
    : Group(tr("Look"), "look"), m_session(session),
      m_previewOnly(new PreviewOnlyTag([this] { return previewOnlyCode(); })),
      m_kinds(choiceBox(tr("Kind of weather"))), m_remove(iconButton("remove", tr("Remove this look"))),
      m_tryOut(new QPushButton(tr("Try it"))), m_create(primaryButton(tr("Give this kind a look"))),
      m_form(new OptionForm(session)), m_textures(new Group(tr("Its textures"), "textures")) {
    addBesideTitle(m_previewOnly);
    addBesideTitle(m_remove);
    auto* kindRow = add(new Row(tr("Kind"), tr("The kind of weather whose look is edited below.")));
    kindRow->add(m_kinds, 1);
    m_create->setToolTip(plainTip(tr("Without a look, a kind of weather draws nothing.")));
    m_tryOut->setCheckable(true);
    uncheckOutOfSight(*m_tryOut);
    m_tryOut->setToolTip(plainTip(tr("Show this kind in the village at full strength, whatever the table rolls.")));
    kindRow->add(m_tryOut);
    kindRow->addResetGap();
    add(m_create);
    add(m_form);
    auto* name = new TextField(tr("New kind"));
    name->setPlaceholderText(tr("petals, mist, …"));
    auto* nameRow = add(new Row(tr("New kind"), tr("Type the name of a kind to make a look for it.")));
    nameRow->add(name, 1);
    nameRow->addResetGap();
    add(m_textures)->layout()->setContentsMargins(0, 9, 0, 0);

    connect(m_kinds, &QComboBox::textActivated, this, [this](const QString& kind) {
        m_kind = kind.toStdString();
        refresh();
    });
    connect(m_tryOut, &QPushButton::toggled, this, [this](bool on) { emit tryOutAsked(on ? m_kind : ""); });
    connect(name, &TextField::entered, this, [this](const QString& kind) { create(kind.toStdString()); });
    connect(m_create, &QPushButton::clicked, this, [this] { create(m_kind); });
    connect(m_remove, &QToolButton::clicked, this, [this] {
        m_session.edit(tr("Remove look"), [this](Document& document) { return ambient::removeLook(document, m_kind); });
    });
    connect(&session, &Session::replaced, m_tryOut, [this] { m_tryOut->setChecked(false); });
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    refresh();
}

std::string LookGroup::previewOnlyCode() const {
    return typescript::codeFor(m_session.document(), ambient::Object::Type::WeatherLook,
                               m_form->values().named(m_kind + "Look"));
}

void LookGroup::refresh() {
    Diagnostics unheard;
    std::vector<ambient::PlacedLook> looks = ambient::looksIn(m_session.objects(), unheard);
    listKinds(looks);
    if (m_tryOut->isChecked()) emit tryOutAsked(m_kind);
    const auto shown = std::ranges::find(looks, m_kind, &ambient::PlacedLook::kind);
    const bool hasLook = shown != looks.end();
    m_create->setVisible(!hasLook && !m_kind.empty());
    m_textures->setVisible(hasLook);
    const bool isWritten = hasLook && !shown->path.leadsNowhere();
    m_remove->setEnabled(isWritten);
    const TreePath home = isWritten ? shown->path : ambient::newLooksPath(m_session.objects());
    m_previewOnly->setVisible(hasLook && isPreviewOnly(m_session.document(), home));
    if (!hasLook) {
        m_form->display({}, {});
        return;
    }
    m_form->display(optionsOf(shown->look), shown->path,
                    [kind = m_kind](Document& document) { return ambient::writeOutLook(document, kind); });
    std::vector<std::string> keys = shown->look.keys;
    if (const auto& splash = shown->look.splash) keys.insert(keys.end(), splash->begin(), splash->end());
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    listTextures(keys);
}

void LookGroup::listKinds(const std::vector<ambient::PlacedLook>& looks) {
    QStringList kinds;
    for (const ambient::PlacedLook& each : looks) kinds << fromUtf8(each.kind);
    for (const Literal* kind : ambient::kindsWithoutLook(m_session.objects(), looks)) kinds << fromUtf8(kind->text);
    kinds.removeDuplicates();
    if (!kinds.contains(fromUtf8(m_kind))) m_kind = kinds.value(0).toStdString();
    showChoices(*m_kinds, kinds, fromUtf8(m_kind));
    const QIcon missing = theme::iconOf(Severity::Warning);
    for (int index = 0; index < kinds.size(); ++index)
        m_kinds->setItemIcon(index, index < std::ssize(looks) ? QIcon() : missing);
}

void LookGroup::listTextures(const std::vector<std::string>& keys) {
    if (m_listedKeys == keys) return;
    m_listedKeys = keys;
    for (PictureRow* row : m_textures->findChildren<PictureRow*>()) discard(row);
    for (const std::string& key : keys)
        m_textures->add(new PictureRow(m_session, excerptOf(key, Encoding::Utf8, 24),
                                       tr("A PNG of yours to draw for this texture key."), ambient::texturePath(key)));
    if (parentWidget()) Row::alignAll(parentWidget());
}

void LookGroup::create(const std::string& kind) {
    if (kind.empty()) return;
    m_kind = kind;
    if (m_session.edit(tr("Add look"),
                       [&](Document& document) { return ambient::writeOutLook(document, kind).map([](auto&&) {}); }))
        m_tryOut->setChecked(true);
}

} // namespace welkin
