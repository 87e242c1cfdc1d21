#pragma once

#include "model/document/Project.h"

#include <QListWidget>

namespace welkin {

class RenderThread;

/// A card for each preset: its sky, its figures, and its real share of the time.
class PresetList : public QListWidget {
    Q_OBJECT

public:
    explicit PresetList(RenderThread& renderThread);

    void display(const Project& project);
    /// As in "Weight 12 · 3–7 min · 30 s", of which the last is its transition.
    static QString figuresOf(const authority::Preset& preset);

private:
    class Card;

    RenderThread& m_renderThread;
};

} // namespace welkin
