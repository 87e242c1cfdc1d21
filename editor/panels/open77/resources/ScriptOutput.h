#pragma once

#include <QPlainTextEdit>
#include <QTimer>

#include <deque>

namespace welkin {

/// The last lines that scripts and the server have written.
class ScriptOutput : public QPlainTextEdit {
    Q_OBJECT

public:
    ScriptOutput();

    /// `source` leads the line, faintly.
    void add(const QString& source, const QString& text, QColor colour);
    void startOver();

private:
    struct Line {
        QString source;
        QString text;
        QColor colour;
    };

    void flush();

    std::deque<Line> m_coming;
    QTimer m_flushing;
};

} // namespace welkin
