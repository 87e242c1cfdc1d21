#pragma once

#include "editor/widgets/Row.h"

class QPushButton;
class QToolButton;

namespace welkin {

class Session;

/// Names a picture file in the `.welkin` JSON, as member `key` of its object `owner`. It is refused if it cannot be
/// shown.
bool bindPicture(Session& session, const std::string& owner, const std::string& key, const QString& path);

/// The name of one such picture, to pick or to take away.
class PictureRow : public Row {
    Q_OBJECT

public:
    PictureRow(Session& session, const QString& label, const QString& tip, std::string owner, std::string key);

private:
    QString boundPath() const;
    void refresh();

    Session& m_session;
    std::string m_owner;
    std::string m_key;
    QPushButton* m_pick;
    QToolButton* m_clear;
};

} // namespace welkin
