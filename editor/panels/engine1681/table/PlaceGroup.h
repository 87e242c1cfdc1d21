#pragma once

#include "editor/widgets/Row.h"
#include "model/engine1681/objects/TableEdit.h"

class QComboBox;
class QToolButton;

namespace welkin {

class Session;
class TextField;

/// The name of the selected place and the sky over it, with the buttons that add and remove either.
class PlaceGroup : public Group {
    Q_OBJECT

public:
    /// The table must outlive the group.
    PlaceGroup(Session& session, const ambient::NamedTable& table);

    /// Null while the table has no place.
    void display(const ambient::WeatherPlace* place);

signals:
    /// A place is new, or has this name now.
    void placeNamed(const std::string& place);

private:
    void connectPlace();
    void connectSky();

    Session& m_session;
    const ambient::NamedTable& m_table;
    std::string m_place;
    std::string m_sky;
    QToolButton* m_add;
    QToolButton* m_remove;
    TextField* m_name;
    QComboBox* m_skies;
    TextField* m_skyName;
    QToolButton* m_removeSky;
};

} // namespace welkin
