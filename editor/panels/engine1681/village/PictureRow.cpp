#include "editor/panels/engine1681/village/PictureRow.h"

#include "editor/core/Session.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "model/engine1681/objects/ArtFiles.h"
#include "model/engine1681/objects/VillageEdit.h"
#include "preview/pixel/UserArtFiles.h"

#include <QFileDialog>

namespace welkin {

bool bindPicture(Session& session, const TreePath& picture, const QString& file) {
    const bool isBackdrop = ambient::isBackdropPath(picture);
    const Result<QSize> size = sizeOfPicture(file, isBackdrop ? largestBackdrop : largestSprite);
    return session.edit(PictureRow::tr("Use picture"), [&](Document& document) {
        return size.and_then([&](QSize known) {
            return isBackdrop ? ambient::setBackdrop(document, picture, file, known)
                              : ambient::setPicture(document, picture, file);
        });
    });
}

PictureRow::PictureRow(Session& session, const QString& label, const QString& tip, TreePath picture)
    : Row(label, tip), m_session(session), m_picture(std::move(picture)), m_pick(new QPushButton),
      m_clear(resetButton()) {
    m_pick->setAccessibleName(tr("Picture: %1").arg(label));
    m_pick->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_clear->setAccessibleName(tr("No picture: %1").arg(label));
    m_clear->setToolTip(plainTip(tr("Go without it")));
    add(m_pick, 1);
    add(m_clear);
    connect(m_pick, &QPushButton::clicked, this, [this] {
        const QString path = QFileDialog::getOpenFileName(this, m_pick->accessibleName(),
                                                          ambient::fullPath(m_session.document(), boundPath()),
                                                          tr("Pictures (*.png *.jpg *.jpeg)"));
        if (!path.isEmpty()) bindPicture(m_session, m_picture, path);
    });
    connect(m_clear, &QToolButton::clicked, this, [this] {
        m_session.edit(tr("Remove picture"),
                       [this](Document& document) { return ambient::removePicture(document, m_picture); });
    });
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    refresh();
}

void PictureRow::setPicturePath(TreePath picture) {
    m_picture = std::move(picture);
    refresh();
}

QString PictureRow::boundPath() const {
    const Literal* bound = m_session.document().valueAt(m_picture);
    return bound ? fromUtf8(bound->text) : QString();
}

void PictureRow::refresh() {
    m_pick->setText(boundPath().isEmpty() ? tr("Choose a PNG…") : menuText(QFileInfo(boundPath()).fileName()));
    m_clear->setHidden(boundPath().isEmpty());
}

} // namespace welkin
