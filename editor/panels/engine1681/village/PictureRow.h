#pragma once

#include "editor/widgets/Row.h"
#include "model/tree/TreePath.h"

class QPushButton;
class QToolButton;

namespace welkin {

class Session;

/// Names `file` as the backdrop, the sprite or a texture. It is refused if it cannot be shown.
bool bindPicture(Session& session, const TreePath& picture, const QString& file);

/// The name of one such picture, to pick or to take away.
class PictureRow : public Row {
    Q_OBJECT

public:
    PictureRow(Session& session, const QString& label, const QString& tip, TreePath picture);

    void setPicturePath(TreePath picture);

private:
    QString boundPath() const;
    void refresh();

    Session& m_session;
    TreePath m_picture;
    QPushButton* m_pick;
    QToolButton* m_clear;
};

} // namespace welkin
