#include "editor/panels/open77/presets/PresetsPanel.h"

#include "editor/core/Session.h"
#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/presets/PresetList.h"
#include "editor/panels/open77/presets/SettingsGroup.h"
#include "editor/panels/open77/presets/TransitionRow.h"
#include "editor/panels/options/OptionForm.h"
#include "editor/widgets/ColourButton.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/TextField.h"
#include "editor/widgets/ValueRow.h"
#include "model/base/text/Ascii.h"
#include "model/open77/presets/AuthorityOptions.h"
#include "model/open77/presets/Costs.h"
#include "model/open77/presets/PresetEdit.h"

#include <QMenu>

namespace welkin {

PresetsPanel::PresetsPanel(Session& session, Playback& playback, RenderThread& renderThread, const LiveSession& live)
    : Pages(2), m_session(session), m_live(live) {
    addPage(tr("Presets"), [&](Page& page) {
        m_notice = page.add(hintLabel(tr(
            "This kind of file has no presets. Open an Open77 server's config.lua, or start one under File → New.")));
        m_listGroup = page.add(makeListGroup(renderThread), Page::Room::Rest);
        m_presetGroup = page.add(makePresetGroup(playback));
    });
    addPage(tr("Server settings"), [&session](Page& page) { page.add(new SettingsGroup(session)); });
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    refresh();
}

Group* PresetsPanel::makeListGroup(RenderThread& renderThread) {
    auto* group = new Group(tr("What the server picks from"));
    QToolButton* add = iconButton("add", tr("Add preset"));
    QToolButton* copy = iconButton("copy", tr("Copy preset"));
    QToolButton* remove = iconButton("remove", tr("Delete preset"));
    for (QToolButton* button : {add, copy, remove}) group->addBesideTitle(button);
    m_needSelection << copy << remove;
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    for (const authority::Preset& preset : authority::standardPresets())
        add->menu()->addAction(fromUtf8(preset.name), this, [this, preset] { addPreset(preset); });
    m_list = group->add(new PresetList(renderThread));
    m_list->setMinimumHeight(190);
    connect(m_list, &PresetList::currentRowChanged, this, [this](int row) {
        if (row >= 0) m_session.focusPreset(row);
    });
    connect(m_list, &PresetList::itemActivated, this, &PresetsPanel::lookWanted);
    connect(copy, &QToolButton::clicked, this, [this] {
        const std::size_t original = *presets::shownPresetOf(m_session.contents());
        if (!editShown(tr("Copy preset"), presets::copyPreset)) return;
        m_session.focusPreset(original + 1);
        m_name->startEditing();
    });
    connect(remove, &QToolButton::clicked, this, [this] {
        if (mayLoseName()) editShown(tr("Delete preset"), presets::removePreset);
    });
    return group;
}

Group* PresetsPanel::makePresetGroup(Playback& playback) {
    auto* group = new Group(tr("Selected preset"));
    auto* editLook = new QPushButton(tr("Edit its look"));
    group->addBesideTitle(editLook);
    const auto addField = [group](TextField* field, const QString& label, const QString& tip) {
        auto* row = group->add(new Row(label, tip));
        row->add(field, 1);
        row->addResetGap();
        return field;
    };
    m_name = addField(new TextField(tr("Name of the preset")), tr("Name"), tr("What commands and scripts call it."));
    m_aliases = addField(new TextField(tr("Aliases")), tr("Aliases"), tr("Other names for it, parted by commas."));
    m_share =
        group->add(new ValueRow({.label = tr("Share"),
                                 .meaning = tr("How much of the time it has in the long run. This sets its weight."),
                                 .suffix = QStringLiteral("%"),
                                 .limits = {0, 100},
                                 .travel = {0, 50},
                                 .decimals = 1}));
    m_share->addResetGap();
    m_form = group->add(new OptionForm(m_session));
    auto* haze = group->add(
        new Row(tr("Haze colour"), tr("Tints the haze of the look, for smog or dust. White leaves it plain.")));
    m_haze = new ColourButton(tr("Haze colour"));
    m_previewOnly = previewOnlyTag();
    haze->add(m_haze, 1);
    haze->add(m_previewOnly);
    group->add(new TransitionRow(m_session, playback));
    m_session.followDrags(m_haze);
    m_session.followDrags(m_share);
    connect(m_share, &ValueRow::edited, this, [this](double percent) { setShare(percent / 100); });
    connect(m_form, &OptionForm::shareTyped, this, &PresetsPanel::setShare);
    connect(editLook, &QPushButton::clicked, this, &PresetsPanel::lookWanted);
    connect(m_name, &TextField::entered, this, [this](const QString& name) {
        if (mayLoseName())
            editShown(tr("Rename preset"), [&](Document& document, std::size_t index) {
                return presets::renamePreset(document, index, name.toStdString());
            });
    });
    connect(m_aliases, &TextField::entered, this, [this](const QString& text) {
        const std::string typed = text.toStdString();
        const auto words = ascii::split(typed, [](char byte) { return byte == ',' || byte == ' '; });
        editShown(tr("Aliases"), [&](Document& document, std::size_t index) {
            return presets::setAliases(document, index, {words.begin(), words.end()});
        });
    });
    connect(m_haze, &ColourButton::edited, this, [this](QColor colour) {
        editShown(tr("Haze colour"), [=](Document& document, std::size_t index) {
            return presets::setHazeColour(document, index, colour.rgb() & RGB_MASK);
        });
    });
    return group;
}

void PresetsPanel::refresh() {
    const DocumentContents& contents = m_session.contents();
    const bool applies = !presets::looksOf(contents).empty();
    setEnabled(applies && m_session.document().isReadable());
    m_notice->setHidden(applies);
    m_listGroup->setVisible(applies);
    m_presetGroup->setVisible(presets::shownPresetOf(contents).has_value());
    for (QWidget* control : m_needSelection) control->setEnabled(presets::shownPresetOf(contents).has_value());
    if (applies) m_list->display(contents);
    if (!presets::shownPresetOf(contents)) return;
    const std::size_t index = *presets::shownPresetOf(contents);
    authority::Preset preset = presets::configOf(contents).presets.at(index);
    m_name->display(fromUtf8(preset.name));
    m_aliases->display(fromUtf8(ascii::join(presets::aliasesOf(presets::configOf(contents), index), ", ")));
    m_share->display(100 * authority::timeShares(presets::configOf(contents)).at(index));
    m_share->setEnabled(presets::configOf(contents).randomWeather);
    m_previewOnly->setHidden(!m_session.document().format().takesCompanion);
    m_haze->display(QColor(contents.meant.conditions.hazeColour));
    m_form->display(presets::optionsOf(preset), presets::presetPath(m_session.document(), index),
                    [index](Document& document) { return presets::writeOutPreset(document, index); });
}

void PresetsPanel::setShare(double share) {
    editShown(tr("Share"),
              [=](Document& document, std::size_t index) { return presets::setShare(document, index, share); });
}

void PresetsPanel::addPreset(const authority::Preset& preset) {
    if (!m_session.edit(tr("Add preset"), [&](Document& document) { return presets::addPreset(document, preset); }))
        return;
    m_session.focusPreset(presets::configOf(m_session.contents()).presets.size() - 1);
    m_name->startEditing();
}

bool PresetsPanel::mayLoseName() {
    const DocumentContents& contents = m_session.contents();
    const std::string name = presets::configOf(contents).presets.at(*presets::shownPresetOf(contents)).name;
    const QStringList users = m_live.scopesUsing(name);
    return users.isEmpty() || ask(this,
                                  tr("On the live server, '%1' is the weather of: %2.\n\nIf an Open77 server reloads "
                                     "this file without it, it discards every bucket's "
                                     "time and weather. Go on?")
                                      .arg(fromUtf8(name), locale().createSeparatedList(users)),
                                  QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
}

bool PresetsPanel::editShown(const QString& label, const std::function<Outcome(Document&, std::size_t)>& change) {
    const std::optional<std::size_t> index = presets::shownPresetOf(m_session.contents());
    return index && m_session.edit(label, [&](Document& document) { return change(document, *index); });
}

} // namespace welkin
