#pragma once

#include "model/looks/Look.h"

#include <QObject>

namespace welkin {

/// Saves, adds, hands out and removes the user's looks, with the questions that go with that.
class OwnLookCommands : public QObject {
    Q_OBJECT

public:
    explicit OwnLookCommands(QWidget* panel);

    /// Asks for its name.
    void save(const Moment& moment);
    /// Asks for files, and copies them into the user's folder.
    void chooseAndAdd();
    /// Writes a file that can be sent to someone.
    void saveCopy(const Look& look);
    void remove(const Look& look);

signals:
    /// `added` is the file that is new, if there is one.
    void folderChanged(const QString& added);

private:
    /// Asks for another name for as long as one is refused, or is taken and not to be replaced.
    void store(QString name, const QByteArray& fileText);
    std::optional<QString> askForName(const QString& proposal);

    QWidget* m_panel;
};

} // namespace welkin
