#pragma once

#include "editor/panels/maszyna/route/TrainDriver.h"
#include "editor/widgets/Pages.h"

class QLabel;

namespace welkin {

class HeightProfile;
class RouteMap;
class Session;

/// Where the fog and the clouds lie on a scenery's tracks, and what its driver sees.
class RoutePanel : public Page {
    Q_OBJECT

public:
    RoutePanel(Session& session, Playback& playback);

    const TrainDriver& driver() const { return m_driver; }

signals:
    void remarked(const QString& message);

private:
    void refresh();
    void followGround();
    void setSurvey(std::shared_ptr<const ground::RouteSurvey> survey);
    void setFogTop(double height);
    void noteElevation();
    void tellOfNewElevation();

    Session& m_session;
    Playback& m_playback;
    TrainDriver m_driver;
    RouteMap* m_map;
    QLabel* m_reach;
    HeightProfile* m_profile;
    std::shared_ptr<const ground::Route> m_route; ///< The survey may still be that of the one before.
    std::shared_ptr<const ground::RouteSurvey> m_survey;
    std::optional<Metres> m_elevationBefore; ///< As the last gesture found it.
};

} // namespace welkin
