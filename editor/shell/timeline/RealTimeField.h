#pragma once

#include "editor/widgets/TimeFields.h"

namespace welkin {

/// The real time, in UTC. It takes what a player's report has: an ISO time or Unix milliseconds, typed or pasted.
class RealTimeField : public TimeField {
    Q_OBJECT

public:
    RealTimeField();

    /// Without `edited`.
    void display(Instant time);

signals:
    void edited(welkin::Instant time);

private:
    void keyPressEvent(QKeyEvent* event) override;
    bool take(const QString& typed) override;
    bool isComplete(const QString& typed) const override;
    QString refusalOf(const QString& typed) const override;
    void step(int part, int by) override;

    Instant m_time;
};

} // namespace welkin
