#pragma once

#include "editor/widgets/Row.h"

class QComboBox;
class QPushButton;
class QToolButton;

namespace welkin {

class OptionForm;
class PixelView;
class Session;

/// The user's lamps: clicked onto the pixel view, and edited one at a time.
class LampGroup : public Group {
    Q_OBJECT

public:
    LampGroup(Session& session, PixelView& view);

signals:
    void placingStarted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Placing ends in another panel, even while this one stays in sight.
    void followFocus(const QWidget* focused);
    void refresh();
    void addLamp(double x, double y, double glowSize);
    void removeLamp();

    Session& m_session;
    PixelView& m_view;
    std::size_t m_selected = 0;
    QPushButton* m_place;
    QComboBox* m_which;
    QToolButton* m_remove;
    OptionForm* m_form;
    QLabel* m_advice = nullptr;
};

} // namespace welkin
