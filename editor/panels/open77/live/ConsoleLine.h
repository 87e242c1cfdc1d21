#pragma once

#include <QLineEdit>

class QStringListModel;

namespace welkin {

/// Takes console commands, with completion and a history.
class ConsoleLine : public QLineEdit {
    Q_OBJECT

public:
    explicit ConsoleLine(const QString& name);

    void setCompletions(const QStringList& lines);

signals:
    void entered(const QString& line);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void enter();

    QStringListModel* m_completions;
    QStringList m_history;
    qsizetype m_recalled = 0;
};

} // namespace welkin
