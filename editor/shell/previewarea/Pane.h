#pragma once

#include <QWidget>

namespace welkin {

class Pill;
class PixelView;
class RenderThread;
class SkyView;

/// One picture, of the sky or of the village, which may be cut off by the pane's edges.
class Pane : public QWidget {
public:
    Pane(RenderThread& thread, QWidget* parent);

    SkyView& sky() const { return *m_sky; }
    PixelView& village() const { return *m_village; }
    void setShowsVillage(bool village);
    /// Words over the picture that say where it is not what the game will show. Empty for none.
    void setCaveat(const QString& text);
    /// Both in the parent's coordinates.
    void place(QRect picture, QRect visible);

private:
    void placeCaveat();

    SkyView* m_sky;
    PixelView* m_village;
    Pill* m_caveat;
};

} // namespace welkin
