#pragma once

#include <QObject>

#include <functional>

class QAbstractButton;

namespace welkin {

/// Visible, and not behind another dock's tab.
bool isShowing(const QWidget& widget);

/// For a button that switches a mode on: the mode ends when its panel goes out of sight.
void uncheckOutOfSight(QAbstractButton& button);

/// Keeps a part of a panel up to date while the panel shows. Out of sight it does nothing, and catches up once.
class InSight : public QObject {
public:
    /// It belongs to `part`, which may hide and show itself: what counts is the page that it lies on.
    static InSight& refresh(QWidget* part, std::function<void()> refresh);

    template <typename Sender, typename Signal>
    InSight& after(const Sender* sender, Signal signal) {
        connect(sender, signal, this, &InSight::request);
        return *this;
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    InSight(QWidget* part, std::function<void()> refresh);

    void request();

    QWidget* m_part;
    std::function<void()> m_refresh;
    bool m_isStale = false;
};

} // namespace welkin
