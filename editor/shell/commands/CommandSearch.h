#pragma once

#include "editor/shell/commands/Command.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace welkin {

/// A popup that finds a command as its name is typed, and runs it. It deletes itself.
class CommandSearch : public QFrame {
    Q_OBJECT

public:
    CommandSearch(std::vector<Command> commands, QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void list();
    void runCurrent();

    std::vector<Command> m_commands;
    std::vector<const Command*> m_listed;
    QLineEdit* m_query;
    QTreeWidget* m_list;
    QLabel* m_nothing;
};

} // namespace welkin
