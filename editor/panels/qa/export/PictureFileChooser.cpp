#include "editor/panels/qa/export/PictureFileChooser.h"

#include "editor/panels/qa/export/RenderJobDialog.h"
#include "editor/widgets/Preferences.h"
#include "editor/widgets/StockWidgets.h"
#include "preview/pictures/PictureFile.h"
#include "preview/pictures/Webp.h"

#include <QFileDialog>

namespace welkin {
namespace {

constexpr auto pictureFolderKey = "pictures/folder";

/// Empty if the user declines. It asks again, after the complaint, until the name `fits`.
QString askForPicturePath(QFileDialog& dialog, const QString& suggestion, bool (*fits)(const QString&),
                          const QString& complaint) {
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.selectFile(QFileInfo(suggestion).fileName());
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().front();
        preferences::setValue(pictureFolderKey, QFileInfo(path).path());
        if (fits(path)) return path;
        tell(dialog.parentWidget(), complaint);
    }
    return {};
}

} // namespace

QString pictureFolder(const QString& otherwise) {
    return preferences::value(pictureFolderKey, otherwise).toString();
}

QString choosePictureFile(QWidget* parent, const QString& title, const QString& suggestion) {
    QFileDialog dialog(parent, title, QFileInfo(suggestion).path());
    dialog.setNameFilters(
        {RenderJobDialog::tr("PNG, which carries its Moment (*.png)"), RenderJobDialog::tr("JPEG (*.jpg *.jpeg)")});
    dialog.setDefaultSuffix(QStringLiteral("png"));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.contains(u"*.png") ? "png" : "jpg");
    });
    return askForPicturePath(
        dialog, suggestion, isPicturePath,
        RenderJobDialog::tr("The name must end in that of a picture format, such as .png or .jpg."));
}

QString chooseAnimationFile(QWidget* parent, const QString& title, const QString& suggestion) {
    QFileDialog dialog(parent, title, QFileInfo(suggestion).path(), QStringLiteral("WebP (*.webp)"));
    dialog.setDefaultSuffix(QStringLiteral("webp"));
    return askForPicturePath(dialog, suggestion, isWebpPath, RenderJobDialog::tr("The name must end in .webp."));
}

} // namespace welkin
