#pragma once

#include "editor/widgets/Row.h"
#include "model/engine1681/objects/AmbientObject.h"

class QLabel;
class QPushButton;

namespace welkin {

class OptionForm;
class Playback;
class Session;

/// The options of the chosen object of one type. Where the game's file has none, they go into its companion.
class EffectGroup : public Group {
    Q_OBJECT

public:
    EffectGroup(Session& session, Playback& playback, ambient::Object::Type type, const QString& title);

private:
    /// The one that the user has picked, or else that of the place that is shown.
    const ambient::Object* shown() const;
    void pick(const std::string& name);
    std::string previewOnlyCode() const;
    void refresh();
    void displayOptionsOf(const ambient::Object* object, const TreePath& path);
    void create();

    Session& m_session;
    Playback& m_playback;
    ambient::Object::Type m_type;
    QWidget* m_previewOnly;
    QPushButton* m_create;
    OptionForm* m_form;
    QLabel* m_advice = nullptr;
};

} // namespace welkin
