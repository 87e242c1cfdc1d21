#pragma once

#include <QScrollArea>

namespace welkin {

class FileCommands;

/// What the studio shows without a file: a sample for each engine, the recent files, and the other ways to begin.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    explicit StartPage(FileCommands& files);

signals:
    void liveWanted();
    void manualWanted();

private:
    static QLayout* makeTitle();
    QLayout* makeCards(FileCommands& files);
    QLayout* makeBeginnings(FileCommands& files) const;
};

} // namespace welkin
