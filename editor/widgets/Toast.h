#pragma once

#include "model/base/diagnostics/Diagnostic.h"

#include <QLabel>
#include <QTimer>

class QPushButton;

namespace welkin {

/// A message that lies over the top of its parent for a while, or until it is clicked.
class Toast : public QLabel {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    /// The one that can be seen in the window of `widget`, which gets one if it has none.
    static Toast& of(const QWidget& widget);

    /// Puts a button under the message that is shown. It goes with that message.
    QPushButton& addButton(const QString& label, const QString& tip);

    /// A message that comes right after another is added to it.
    void say(const QString& message, Severity severity = Severity::Note);
    bool hasJustSpoken() const { return m_sameOccasion.isActive(); }

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    void fitToText();

    QPushButton* m_button = nullptr;
    QTimer m_expiry;
    QTimer m_sameOccasion;
};

} // namespace welkin
