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

private:
    void refresh();

    Session& m_session;
    ambient::Object::Type m_type;
};

} // namespace welkin
