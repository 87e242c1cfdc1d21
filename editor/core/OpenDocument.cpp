#include "editor/core/OpenDocument.h"

#include "model/open77/presets/Presets.h"

#include <QCoreApplication>

namespace welkin {

QString OpenDocument::name() const {
    if (!document->path().isEmpty()) return document->name();
    return draftName.isEmpty() ? QCoreApplication::translate("OpenDocument", "Untitled") : draftName;
}

const DocumentContents& OpenDocument::contents() const {
    if (!focusedPreset) return document->contents();
    const std::pair wanted(document->revision(), *focusedPreset);
    if (m_focusedFor != wanted) {
        m_focused = document->contents();
        presets::showPreset(m_focused, *focusedPreset);
        m_focusedFor = wanted;
    }
    return m_focused;
}

const scenery::WeatherKey* OpenDocument::key() const {
    return selectedKey ? scenery::findKey(document->contents(), *selectedKey) : nullptr;
}

const Sky& OpenDocument::sky() const {
    const scenery::WeatherKey* selected = key();
    if (!selected) return contents().meant;
    const std::pair wanted(document->revision(), selected->id);
    if (m_keySkyFor != wanted) {
        m_keySky = scenery::skyOfKey(*selected).meant;
        m_keySkyFor = wanted;
    }
    return m_keySky;
}

} // namespace welkin
