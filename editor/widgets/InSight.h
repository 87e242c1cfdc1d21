#pragma once

#include <QObject>

#include <functional>

class QAbstractButton;

namespace welkin {

/// Visible, and not behind another dock's tab.
bool isShowing(const QWidget& widget);

/// For a button that switches a mode on: the mode ends when its panel goes out of sight.
void uncheckOutOfSight(QAbstractButton& button);

/// How a panel learns whether it can be seen, so that it does no work while it cannot.
class InSight : public QObject {
public:
    /// Calls `changed` each time that `widget` comes into sight or leaves it. A new widget is out of sight.
    static void follow(QWidget* widget, std::function<void(bool inSight)> changed);

    /// Keeps a part of a panel up to date while the panel shows. Out of sight it does nothing, and catches up once.
    /// It belongs to `part`, which may hide and show itself: what counts is the page that it lies on.
    static InSight& refresh(QWidget* part, std::function<void()> refresh);

    template <typename Sender, typename Signal>
    InSight& after(const Sender* sender, Signal signal) {
        connect(sender, signal, this, &InSight::request);
        return *this;
    }

private:
    InSight(QWidget* part, std::function<void()> refresh);

    void request();

    QWidget* m_part;
    const QWidget* m_watchedPage = nullptr;
    std::function<void()> m_refresh;
    bool m_isStale = false;
};

} // namespace welkin
