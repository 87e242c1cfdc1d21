#include "editor/panels/engine1681/effects/EffectGroup.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/panels/engine1681/PreviewOnlyTag.h"
#include "editor/panels/engine1681/effects/EffectBanner.h"
#include "editor/panels/options/ObjectPicker.h"
#include "editor/panels/options/OptionForm.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "model/engine1681/objects/EffectOptions.h"
#include "model/engine1681/objects/VillageEdit.h"
#include "model/engine1681/typescript/writing/Additions.h"

namespace welkin {

using ambient::Object;

EffectGroup::EffectGroup(Session& session, Playback& playback, Object::Type type, const QString& title)
    : Group(title, QStringLiteral("effect%1").arg(static_cast<int>(type))), m_session(session), m_playback(playback),
      m_type(type), m_previewOnly(new PreviewOnlyTag([this] { return previewOnlyCode(); })),
      m_create(new QPushButton(tr("Add one"))), m_form(new OptionForm(session)) {
    addBesideTitle(m_previewOnly);
    auto* picker = new ObjectPicker(session, type);
    picker->follow([this] { return shown()->name; }, [this](const std::string& name) { pick(name); });
    connect(&playback, &Playback::placeChanged, picker, &ObjectPicker::refresh, Qt::QueuedConnection);
    addBesideTitle(picker);
    addBesideTitle(m_create);
    // The others share a page with more of their effect, and the banner is that page's.
    using enum Object::Type;
    constexpr std::array wholeEffects{NightShade,  Darkness,  LightLayer,   Birds,
                                      Butterflies, Fireflies, ChimneySmoke, DitherVignette};
    if (std::ranges::count(wholeEffects, type) > 0) add(new EffectBanner(session, playback, type));
    m_advice = add(
        hintLabel(type == Object::Type::Grade
                      ? tr("This file has no grade, which tints the whole picture. Add one to try it in the preview.")
                      : tr("This file has no sway definition, which moves a tree or a flag in the wind. Add one to try "
                           "it in the preview.")));
    add(m_form);
    m_create->setAccessibleName(tr("Add: %1").arg(title));
    connect(m_create, &QPushButton::clicked, this, &EffectGroup::create);
    InSight::refresh(this, [this] { refresh(); })
        .after(&session, &Session::changed)
        .after(&playback, &Playback::placeChanged);
    refresh();
}

const Object* EffectGroup::shown() const {
    const Object* first = m_session.chosen(m_type);
    if (!first || std::ranges::count(m_session.current().choices, first->name) > 0) return first;
    const ambient::PlaceObjects here = m_playback.objectsHere();
    const Result<const Object*> own = pickObject(here.objects, m_type);
    return own ? pickObject(m_session.objects(), m_type, (*own)->name).value_or(first) : first;
}

/// One that belongs to a place is seen by going there.
void EffectGroup::pick(const std::string& name) {
    const std::string place = m_playback.worldTimeline().world().effects().placeOf(name);
    if (!place.empty()) m_playback.setPlace(place);
    if (shown()->name != name) m_session.choose(name);
}

std::string EffectGroup::previewOnlyCode() const {
    const Object* object = shown();
    const std::string name = object ? object->name.substr(object->name.rfind('.') + 1) : "";
    return typescript::codeFor(m_session.document(), m_type, m_form->values().named(name));
}

void EffectGroup::refresh() {
    const Object* object = shown();
    const TreePath path = ambient::optionsPath(m_session.document(), m_type, object ? object->name : "");
    const bool isMissing = !object && traits(m_type).several;
    m_create->setVisible(isMissing);
    m_advice->setVisible(isMissing);
    m_previewOnly->setVisible(!isMissing && isPreviewOnly(m_session.document(), path));
    if (isMissing)
        m_form->display({}, {});
    else
        displayOptionsOf(object, path);
}

void EffectGroup::displayOptionsOf(const Object* object, const TreePath& path) {
    Diagnostics unheard;
    if (m_type == Object::Type::Grade) {
        ambient::Grade grade;
        readOptions(object->value, optionsOf(grade), Strictness::Warnings, unheard);
        m_form->display(optionsOf(grade), path);
        return;
    }
    if (m_type == Object::Type::SwayDef) {
        ambient::SwayDef def = ambient::readSwayDef(object->value, unheard);
        Options options = optionsOf(def);
        std::erase_if(options, [&](const Option& each) {
            using enum ambient::SwayMode;
            return (each.key == "top" && def.mode != Top) || (each.key == "cloth" && def.mode != Hang) ||
                   (each.key.starts_with("tufts") && def.mode != Tufts);
        });
        m_form->display(options, path);
        return;
    }
    // Besides its own object, only the painted life decides anything here: the texture keys.
    std::vector<Object> deciding;
    for (const Object* each : {object, m_session.chosen(Object::Type::LifeArt)})
        if (each) deciding.push_back(*each);
    ambient::Ambience ambience = ambient::ambienceOf(deciding);
    // Each step of a drag starts from before the object was written.
    m_form->display(optionsOf(m_type, ambience), path, [type = m_type, name = path.treeName()](Document& document) {
        return ambient::optionsPath(document, type, name);
    });
}

void EffectGroup::create() {
    ambient::Grade grade{0x6A8A5A, 0.06, 0.12};
    ambient::SwayDef def = ambient::UserArt().spriteSway;
    const bool isGrade = m_type == Object::Type::Grade;
    const Literal written =
        writtenOptions(isGrade ? optionsOf(grade) : optionsOf(def)).named(isGrade ? "place" : "prop");
    m_session.edit(m_create->accessibleName(),
                   [&](Document& document) { return ambient::addObject(document, m_type, written); });
}

} // namespace welkin
