#pragma once

#include <QWidget>

namespace welkin {

class LiveSession;

/// The server's log since the studio attached, and a line for commands.
class ConsolePanel : public QWidget {
    Q_OBJECT

public:
    explicit ConsolePanel(LiveSession& live);
};

} // namespace welkin
