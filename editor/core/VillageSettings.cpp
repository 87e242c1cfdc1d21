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
}

void VillageSettings::dress(ambient::PixelMoment& moment) const {
    m_art.applyTo(moment);
    moment.switches = m_controls.switches;
    if (!m_controls.kind.empty()) std::tie(moment.weatherKind, moment.weatherIntensity) = std::pair(m_controls.kind, 1);
    moment.health = m_controls.health;
    moment.air.wind = m_controls.wind.value_or(moment.air.wind);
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
    if (art.art == m_art.art && art.textures == m_art.textures && art.missing == m_art.missing) return;
    const Diagnostics known = std::exchange(m_art, std::move(art)).missing;
    for (const Diagnostic& each : m_art.missing)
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
