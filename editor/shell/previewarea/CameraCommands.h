#pragma once

#include "model/weather/Camera.h"

#include <QObject>

class QAction;
class QMenu;

namespace welkin {

class Compass;
class Playback;
class ViewBar;

/// The view bar's part about the camera: the places to go to on the ground that is shown, the compass, and the choice
/// of that ground.
class CameraCommands : public QObject {
    Q_OBJECT

public:
    CameraCommands(Playback& playback, ViewBar& bar);

    /// The places to go to are a railway's, and the compass is of no use in the village.
    void offer(bool places, bool compass);

signals:
    /// The camera is about to move, which the village would not show.
    void skyWanted();

private:
    void addSamplePlaces(const QString& tip);
    void addOwnPlaces(const QString& tip);
    void addCompass();
    void fillPlaces(QMenu& menu);
    void goOnOwnGround(const Camera& camera);
    void refresh();

    Playback& m_playback;
    ViewBar& m_bar;
    QList<QAction*> m_samplePlaces;
    QList<QAction*> m_ownPlaces;
    QAction* m_showSample = nullptr;
    QAction* m_faceSun = nullptr;
    Compass* m_compass;
    bool m_offersPlaces = true;
};

} // namespace welkin
