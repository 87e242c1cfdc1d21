#pragma once

#include <QWidget>

namespace welkin {

class LookGallery;
class Playback;
class RenderThread;
class Session;
struct Look;

/// The gallery of looks for the sky that is being edited. Its actions copy and paste that weather.
class LooksPanel : public QWidget {
    Q_OBJECT

public:
    LooksPanel(Session& session, Playback& playback, RenderThread& thread);

    QSize minimumSizeHint() const override { return {260, 160}; }

signals:
    void copied();

protected:
    bool event(QEvent* event) override;

private:
    QLayout* makeButtons();
    void saveAsLook();
    void use(const Look& look);
    void preview(const Look& look);
    void endPreview();
    void refresh();

    Session& m_session;
    Playback& m_playback;
    LookGallery* m_gallery;
    bool m_isPreviewing = false;
};

} // namespace welkin
