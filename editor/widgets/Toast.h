#pragma once

#include "model/checks/Diagnostic.h"

#include <QLabel>
#include <QTimer>

namespace welkin {

/// A message that lies over the top of its parent for a while, or until it is clicked.
class Toast : public QLabel {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    /// The one that can be seen in the window of `widget`, which gets one if it has none.
    static Toast& of(const QWidget& widget);

    /// A message that comes right after another is added to it.
    void say(const QString& message, Severity severity = Severity::Note);
    bool hasJustSpoken() const { return m_sameOccasion.isActive(); }

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    QTimer m_expiry;
    QTimer m_sameOccasion;
};

} // namespace welkin
