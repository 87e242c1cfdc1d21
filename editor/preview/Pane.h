#pragma once

#include <QWidget>

namespace welkin {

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
    /// Both in the parent's coordinates.
    void place(QRect picture, QRect visible);

private:
    SkyView* m_sky;
    PixelView* m_village;
};

} // namespace welkin
