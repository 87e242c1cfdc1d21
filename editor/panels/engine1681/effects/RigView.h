#pragma once

#include <QWidget>

namespace welkin {

class Session;

/// The user's sprite, enlarged, with the strips that the chosen SwayDef moves and the pieces that stand still.
class RigView : public QWidget {
    Q_OBJECT

public:
    explicit RigView(Session& session);

    QSize sizeHint() const override { return {280, 220}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Session& m_session;
};

} // namespace welkin
