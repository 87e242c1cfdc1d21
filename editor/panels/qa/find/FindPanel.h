#pragma once

#include "model/viewing/find/Find.h"

#include <QScrollArea>
#include <QTimer>

class QComboBox;
class QLabel;
class QPushButton;

namespace welkin {

class HourField;
class MomentCommands;
class NumberBox;
class Session;
class MatchList;
class Playback;

/// Finds the next and the last time of a weather, and goes there.
class FindPanel : public QScrollArea {
    Q_OBJECT

public:
    FindPanel(const Session& session, Playback& playback, MomentCommands& commands);

    /// With room for a few of the coming times.
    QSize minimumSizeHint() const override { return {300, 22 * fontMetrics().lineSpacing()}; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    WeatherQuery query() const;
    void listChoices();
    void search();
    void go(Direction direction);
    void goTo(TimeRange found);

    Playback& m_playback;
    std::vector<WeatherSourceId> m_places;
    QComboBox* m_where;
    QComboBox* m_kind;
    NumberBox* m_above;
    QComboBox* m_when;
    HourField* m_from;
    HourField* m_to;
    QPushButton* m_previous;
    QPushButton* m_next;
    QLabel* m_answer;
    MatchList* m_list;
    bool m_placeChosen = false; ///< Until then it is the one that the picture shows.
    bool m_kindChosen = false;
    Matches m_found;
    QTimer m_settling; ///< A search waits until a drag or playback has come to rest.
};

} // namespace welkin
