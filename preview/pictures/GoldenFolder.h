#pragma once

#include "model/document/Document.h"
#include "preview/pictures/GoldenViews.h"
#include "preview/pictures/PictureDifference.h"

namespace welkin {

/// Where a document's kept pictures lie, and below them those that a failed comparison leaves to look at.
/// It touches no file there that it could not have written.
class GoldenFolder {
public:
    explicit GoldenFolder(const Document& document);

    QString pathOf(const QString& name) const;
    const QString& path() const { return m_path; }
    QString changesPath() const;

    QStringList keptNames() const;
    /// Null if it cannot be read as a picture.
    QImage kept(const QString& name) const;
    Outcome keep(const GoldenView& view, const QImage& picture) const;
    Outcome discard(const QString& name) const;

    /// Removes what the last comparison has left.
    Outcome clearChanges() const;
    /// The new picture, and where one is kept, that and their difference.
    Outcome leaveChange(const GoldenView& view, const QImage& picture, const QImage& difference) const;

private:
    QString m_path;
};

} // namespace welkin
