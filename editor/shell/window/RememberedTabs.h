#pragma once

#include <QStringList>

namespace welkin {

class MainWindow;

/// Brings the tabs back at the next start. They are noted as they change, so a studio that is killed has them too.
class RememberedTabs {
public:
    explicit RememberedTabs(MainWindow& window) : m_window(window) {}

    /// Opens them, but for files that are gone. A document that is open already stays in front.
    void reopen();
    /// Does nothing before `reopen`.
    void note();

private:
    MainWindow& m_window;
    bool m_isNoting = false;
    QStringList m_noted;
    QString m_inFront;
};

} // namespace welkin
