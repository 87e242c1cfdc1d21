#pragma once

#include <QWidget>

namespace welkin {

class LiveSession;

/// Who is attached, and the way to the server's keys. Hidden where the server tells of neither.
class AdminsRow : public QWidget {
    Q_OBJECT

public:
    explicit AdminsRow(LiveSession& live);
};

} // namespace welkin
