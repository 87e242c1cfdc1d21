#pragma once

#include "editor/widgets/Row.h"
#include "model/engine1681/objects/WeatherLooks.h"

class QComboBox;
class QLabel;
class QPushButton;
class QToolButton;

namespace welkin {

class OptionForm;
class Session;

/// The WeatherLook of each kind of weather, and the pictures behind its texture keys.
class LookGroup : public Group {
    Q_OBJECT

public:
    explicit LookGroup(Session& session);

signals:
    /// The village should show this kind, or the table's weather again if it is empty.
    void tryOutAsked(const std::string& kind);

private:
    std::string previewOnlyCode() const;
    void refresh();
    void listKinds(const std::vector<ambient::PlacedLook>& looks);
    void listTextures(const std::vector<std::string>& keys);
    void create(const std::string& kind);

    Session& m_session;
    std::string m_kind = "rain";
    QWidget* m_previewOnly;
    QComboBox* m_kinds;
    QToolButton* m_remove;
    QPushButton* m_tryOut;
    QPushButton* m_create;
    OptionForm* m_form;
    Group* m_textures;
    std::vector<std::string> m_listedKeys;
};

} // namespace welkin
