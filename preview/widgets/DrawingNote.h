#pragma once

#include <QLabel>
#include <QTimer>

namespace welkin {

/// Says, in a corner of a picture, that it is not finished. It keeps quiet about a short wait.
class DrawingNote : public QLabel {
    Q_OBJECT

public:
    enum class State {
        Finished,
        Rough,     ///< The picture follows what is asked for, and will get better.
        OutOfDate, ///< Something else has been asked for, and no picture has come since.
    };

    explicit DrawingNote(QWidget* parent);

    void setState(State state);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void say(const QString& text);

    State m_state = State::Finished;
    QTimer m_unfinished;
    QTimer m_outOfDate;
};

} // namespace welkin
