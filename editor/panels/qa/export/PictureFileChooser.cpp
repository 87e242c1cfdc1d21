#include "editor/panels/qa/export/PictureFileChooser.h"

#include "editor/panels/qa/export/RenderJobDialog.h"
#include "editor/widgets/StockWidgets.h"
#include "preview/pictures/PictureFile.h"

#include <QFileDialog>
#include <QSettings>

namespace welkin {
namespace {

constexpr auto pictureFolderKey = "pictures/folder";

} // namespace

QString pictureFolder(const QString& otherwise) {
    return QSettings().value(pictureFolderKey, otherwise).toString();
}

QString choosePictureFile(QWidget* parent, const QString& title, const QString& suggestion) {
    QFileDialog dialog(parent, title, QFileInfo(suggestion).path());
    dialog.setNameFilters(
        {RenderJobDialog::tr("PNG, which carries its Moment (*.png)"), RenderJobDialog::tr("JPEG (*.jpg *.jpeg)")});
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QStringLiteral("png"));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.contains(u"*.png") ? "png" : "jpg");
    });
    dialog.selectFile(QFileInfo(suggestion).fileName());
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().front();
        QSettings().setValue(pictureFolderKey, QFileInfo(path).path());
        if (isPicturePath(path)) return path;
        tell(parent, RenderJobDialog::tr("The name must end in that of a picture format, such as .png or .jpg."));
    }
    return {};
}

} // namespace welkin
