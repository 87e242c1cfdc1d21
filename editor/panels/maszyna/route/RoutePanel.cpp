#include "editor/panels/maszyna/route/RoutePanel.h"

#include "editor/core/Background.h"
#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/panels/maszyna/route/DriverGroup.h"
#include "editor/panels/maszyna/route/HeightProfile.h"
#include "editor/panels/maszyna/route/RouteMap.h"
#include "editor/panels/maszyna/route/RouteWording.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "model/ground/FogEdit.h"
#include "model/ground/Ground.h"

namespace welkin {

RoutePanel::RoutePanel(Session& session, Playback& playback)
    : m_session(session), m_playback(playback), m_driver(playback), m_map(add(new RouteMap, Room::Rest)),
      m_reach(add(plainLabel({}, "heading"))), m_profile(add(new HeightProfile)) {
    m_reach->setWordWrap(true);
    add(new DriverGroup(m_driver, playback));

    connect(m_map, &RouteMap::picked, &m_driver, &TrainDriver::goTo);
    session.followDrags(m_profile);
    connect(m_profile, &HeightProfile::dragStarted, this, &RoutePanel::noteElevation);
    connect(m_profile, &HeightProfile::dragFinished, this, &RoutePanel::tellOfNewElevation);
    connect(m_profile, &HeightProfile::fogTopDragged, this, &RoutePanel::setFogTop);
    connect(m_profile, &HeightProfile::fogTopStepped, this, [this](double metres) {
        const ground::WeatherLevels edited = ground::levelsOf(m_session.sky().conditions, m_survey->route());
        noteElevation();
        setFogTop(edited.fogTop.value_or(edited.reference) + metres);
        tellOfNewElevation();
    });
    connect(&m_driver, &TrainDriver::lineEnded, this, [this] { emit remarked(tr("The line ends here.")); });
    connect(&session, &Session::replaced, this, [this] {
        m_route.reset();
        setSurvey(nullptr);
    });
    InSight::refresh(this, [this] { refresh(); })
        .after(&playback, &Playback::changed)
        .after(&m_driver, &TrainDriver::changed);
}

void RoutePanel::refresh() {
    followGround();
    m_map->setEnabled(m_survey != nullptr);
    m_profile->setEnabled(m_survey != nullptr);
    if (!m_survey) {
        m_reach->setText(ground::sourceOf(m_session.contents()) ? tr("The route has not been read yet.")
                                                                : tr("This file has no tracks and no terrain."));
        return;
    }
    const Moment moment = m_playback.moment();
    const ground::WeatherLevels levels = ground::levelsOf(moment.conditions, m_survey->route());
    m_reach->setText(m_driver.hasRails() ? RouteWording::reach(m_survey->heights(), levels)
                                         : tr("This scenery has no rail tracks."));
    m_map->display(levels, m_playback.shownGround() ? std::optional(moment) : std::nullopt);
    m_profile->display(levels, m_driver.place());
}

void RoutePanel::followGround() {
    const std::shared_ptr<const ground::Route> route = m_playback.ground() ? m_playback.ground()->route() : nullptr;
    if (std::exchange(m_route, route) == route) return;
    if (!route) return setSurvey(nullptr);
    inBackground(
        this, [route] { return std::make_shared<const ground::RouteSurvey>(route); },
        [this, route](const Result<std::shared_ptr<const ground::RouteSurvey>>& survey) {
            if (route != m_route || !m_playback.ground()) return;
            if (survey)
                setSurvey(*survey);
            else
                m_session.remark(survey.error());
        });
}

void RoutePanel::setSurvey(std::shared_ptr<const ground::RouteSurvey> survey) {
    m_survey = std::move(survey);
    m_map->setRoute(m_survey, m_survey ? m_playback.ground() : nullptr);
    m_profile->setRoute(m_survey);
    m_driver.setRoute(m_survey);
}

void RoutePanel::setFogTop(double height) {
    if (!m_survey) return;
    const std::shared_ptr<const ground::RouteSurvey> survey = m_survey;
    const std::optional<ground::HeightRange>& tracks = survey->heights().range();
    // The game ignores `elevation` in an event.
    const auto lowestTrack = tracks && !m_session.selectedKey() ? std::optional(tracks->low) : std::nullopt;
    m_session.changeWeather(tr("Top of the fog"), [=](Conditions& wanted) {
        ground::setFogTop(wanted, survey->route(), height, lowestTrack);
    });
}

void RoutePanel::noteElevation() {
    m_elevationBefore = m_session.sky().conditions.elevation;
}

void RoutePanel::tellOfNewElevation() {
    const std::optional<Metres> elevation = m_session.sky().conditions.elevation;
    if (elevation && elevation != m_elevationBefore)
        emit remarked(
            tr("The fog and the clouds now count from the lowest track: elevation %1 m.").arg(qRound(*elevation)));
}

} // namespace welkin
