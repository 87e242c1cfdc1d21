#pragma once

#include "editor/widgets/Row.h"
#include "model/engine1681/objects/AmbientObject.h"

class QLabel;
class QPushButton;

namespace welkin {

class OptionForm;
class Session;

/// The options of the chosen object of one type. Where the game's file has none, they go into its companion.
class EffectGroup : public Group {
    Q_OBJECT

public:
    EffectGroup(Session& session, ambient::Object::Type type, const QString& title);

private:
    void refresh();
    void displayOptionsOf(const ambient::Object* object, const TreePath& path);
    void create();

    Session& m_session;
    ambient::Object::Type m_type;
    QLabel* m_previewOnly;
    QPushButton* m_create;
    OptionForm* m_form;
    QLabel* m_advice = nullptr;
};

} // namespace welkin
