#pragma once

#include "editor/core/KeyEditor.h"
#include "editor/widgets/Row.h"

class QCheckBox;

namespace welkin {

class ValueRow;
struct Quantity;

/// The two figures of a key whose event writes to `__simulation.weather`. It shows only while such a key is selected.
class LegacyKeyGroup : public Group {
    Q_OBJECT

public:
    LegacyKeyGroup(Session& session, const Playback& playback, QWidget* parent);

private:
    /// One that the event may leave alone.
    struct Figure {
        ValueRow* row = nullptr;
        QCheckBox* isSet = nullptr;

        std::optional<float> value() const;
    };

    Figure addFigure(const Quantity& quantity);
    void refresh();

    Session& m_session;
    KeyEditor m_editor;
    Figure m_overcast;
    Figure m_fogRange;
    QLabel* m_adds = nullptr;
};

} // namespace welkin
