#pragma once

#include <QLineEdit>

class QStringListModel;

namespace welkin {

class LiveSession;

/// Sends console commands, with completion and a history.
class ConsoleLine : public QLineEdit {
    Q_OBJECT

public:
    explicit ConsoleLine(LiveSession& live);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offerCompletions();
    void run();

    LiveSession& m_live;
    QStringListModel* m_completions;
    QStringList m_history;
    qsizetype m_recalled = 0;
};

} // namespace welkin
