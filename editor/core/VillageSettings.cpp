#include "editor/core/VillageSettings.h"

#include "editor/core/Background.h"
#include "editor/core/Session.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace welkin {

VillageSettings::VillageSettings(Session& session) : m_session(session) {
    // The user may be coming back from their paint program.
    if (auto* application = qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        connect(application, &QGuiApplication::applicationStateChanged, this, &VillageSettings::refresh);
    // An effect that was asked for in one game must not pass for another's.
    connect(&session, &Session::replacing, this, [this] {
        std::erase_if(m_controls.switches, [](const auto& each) { return ambient::isOfEffect(each.first); });
    });
}

VillageDresser VillageSettings::dresser() const {
    return [art = m_art, controls = m_controls](ambient::PixelMoment& moment, const std::string& place) {
        art->applyTo(moment, place);
        if (!controls.kind.empty()) {
            moment.weatherKind = controls.kind;
            moment.weatherIntensity = 1;
            moment.switches.weather = true;
        }
        for (const auto& [which, on] : controls.switches) moment.switches.*which = on;
        moment.health = controls.health;
        moment.air.wind = controls.wind.value_or(moment.air.wind);
    };
}

void VillageSettings::setSwitch(ambient::PixelSwitch which, bool on, bool usual) {
    std::erase_if(m_controls.switches, [=](const auto& each) { return each.first == which; });
    if (on != usual) m_controls.switches.emplace_back(which, on);
    emit changed();
}

void VillageSettings::setControls(const Controls& controls) {
    m_controls = controls;
    emit changed();
}

void VillageSettings::refresh() {
    for (auto& [key, shelved] : m_shelf) shelved.isWanted = false;
    LoadedArt art =
        loadUserArt(m_session.document(), std::bind_front(&VillageSettings::pictureAt, this), &m_session.objects());
    std::erase_if(m_shelf, [](const auto& each) { return !each.second.isWanted; });
    if (art == *m_art) return;
    const Diagnostics known = std::exchange(m_art, std::make_shared<const LoadedArt>(std::move(art)))->missing;
    for (const Diagnostic& each : m_art->missing)
        if (std::ranges::count(known, each) == 0) m_session.remark(each);
    emit changed();
}

Result<ambient::UserPicture> VillageSettings::pictureAt(const QString& path, int largest) {
    const std::pair key(path, largest);
    const QDateTime modified = QFileInfo(path).lastModified();
    const auto [entry, isNew] = m_shelf.try_emplace(key);
    Shelved& shelved = entry->second;
    shelved.isWanted = true;
    if (std::exchange(shelved.modified, modified) != modified || isNew) {
        inBackground(
            this, [=] { return loadPicture(path, largest); },
            [this, key](const Result<ambient::UserPicture>& picture) {
                m_shelf[key].picture = picture;
                refresh();
            });
    }
    return shelved.picture;
}

} // namespace welkin
