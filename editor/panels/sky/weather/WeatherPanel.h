#pragma once

#include "editor/widgets/Pages.h"
#include "model/weather/Field.h"

#include <map>

class QButtonGroup;

namespace welkin {

class CloudsGroup;
class Group;
class LegacyReadout;
class NumberBox;
class OriginTag;
class Playback;
class Row;
class Session;
class ValueRow;
class WindDial;

/// Every value of the weather, to be edited by eye.
class WeatherPanel : public Page {
    Q_OBJECT

public:
    WeatherPanel(Session& session, const Playback& playback);

    /// Scrolls to a value and gives it the focus.
    void pointOutField(Field field);
    void pointOutLayer(const CloudLayer& layer);
    QSize minimumSizeHint() const override;

private:
    Group* withFields(Group* group, std::initializer_list<Field> fields);
    Group* precipitationGroup();
    Group* windGroup();
    ValueRow* valueRow(Field field);
    Row* tagged(Row* row, Field field);
    void setField(Field field, float value);
    void refresh();

    Session& m_session;
    CloudsGroup* m_clouds;
    std::vector<Group*> m_groups; ///< Those that edit the sky.
    std::map<Field, Row*> m_rows;
    std::map<Field, ValueRow*> m_values;
    std::map<Field, OriginTag*> m_origins;
    QButtonGroup* m_kinds = nullptr;
    WindDial* m_dial = nullptr;
    NumberBox* m_direction = nullptr;
    LegacyReadout* m_legacy;
};

} // namespace welkin
