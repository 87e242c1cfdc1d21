#pragma once

#include "model/engine1681/objects/AmbientObject.h"

#include <QComboBox>

namespace welkin {

class Session;

/// Lists a document's objects of one type, and chooses the one to edit and preview. Hidden unless there are several.
class ObjectPicker : public QComboBox {
    Q_OBJECT

public:
    ObjectPicker(Session& session, ambient::Object::Type type);

    /// In place of the session's choice: `current` names what is shown, and `pick` is told what the user wants.
    void follow(std::function<std::string()> current, std::function<void(const std::string&)> pick);
    void refresh();

private:
    Session& m_session;
    ambient::Object::Type m_type;
    std::function<std::string()> m_current;
    std::function<void(const std::string&)> m_pick;
};

} // namespace welkin
