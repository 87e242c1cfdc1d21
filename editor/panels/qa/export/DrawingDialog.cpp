#include "editor/panels/qa/export/DrawingDialog.h"

#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Row.h"
#include "editor/widgets/StockWidgets.h"
#include "preview/pictures/PictureFile.h"

#include <QFileDialog>
#include <QProgressBar>
#include <QSettings>

namespace welkin {
namespace {

constexpr auto pictureFolderKey = "pictures/folder";

} // namespace

DrawingDialog::DrawingDialog(const QString& title, const QString& action, RenderThread& thread, QWidget* parent)
    : QDialog(parent), m_thread(thread), m_options(new QWidget), m_progress(new QProgressBar), m_status(hintLabel()),
      m_action(primaryButton(action)) {
    setWindowTitle(title);
    auto* options = new QVBoxLayout(m_options);
    options->setContentsMargins({});
    options->setSpacing(5);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setRange(0, 1000);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(4);
    m_status->setAccessibleName(tr("Status"));
    m_action->setDefault(true);
    auto* cancel = new QPushButton(tr("Cancel"));
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    foot->addWidget(cancel);
    foot->addWidget(m_action);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(14, 14, 14, 12);
    page->addWidget(m_options);
    page->addWidget(m_progress);
    page->addLayout(foot);
    connect(cancel, &QPushButton::clicked, this, &DrawingDialog::reject);
}

void DrawingDialog::reject() {
    if (!isDrawing()) {
        QDialog::reject();
        return;
    }
    stopDrawing();
    emit drawingEnded(tr("Cancelled."));
}

Row* DrawingDialog::addRow(const QString& label, const QString& tip, std::initializer_list<QWidget*> controls) {
    auto* row = new Row(label, tip);
    for (QWidget* control : controls) row->add(control);
    static_cast<QBoxLayout*>(row->layout())->addStretch(1);
    m_options->layout()->addWidget(row);
    return row;
}

NumberBox* DrawingDialog::countBox(const QString& name, int most, int value) {
    auto* box = new NumberBox(name, {}, 0);
    box->setRange(1, most);
    box->setValue(value);
    return box;
}

void DrawingDialog::addBelowOptions(QWidget* widget) {
    static_cast<QBoxLayout*>(layout())->insertWidget(1, widget, 1);
}

void DrawingDialog::setStatus(const QString& text) {
    m_status->setText(text);
}

ExportJob* DrawingDialog::draw(ExportJob::Work work) {
    stopDrawing();
    m_job = std::make_unique<ExportJob>(m_thread, std::move(work));
    connect(m_job.get(), &ExportJob::progressed, this,
            [this](double share) { m_progress->setValue(qRound(share * 1000)); });
    connect(m_job.get(), &ExportJob::finished, this, [this](const QString& failure) {
        // This is its own signal, so it has to outlive the call.
        ExportJob* job = m_job.release();
        job->setParent(this);
        job->deleteLater();
        m_progress->reset();
        emit drawingEnded(failure);
    });
    return m_job.get();
}

void DrawingDialog::stopDrawing() {
    m_job.reset();
    m_progress->reset();
}

QString pictureFolder(const QString& otherwise) {
    return QSettings().value(pictureFolderKey, otherwise).toString();
}

QString choosePictureFile(QWidget* parent, const QString& title, const QString& suggestion) {
    QFileDialog dialog(parent, title, QFileInfo(suggestion).path());
    dialog.setNameFilters(
        {DrawingDialog::tr("PNG, which carries its Moment (*.png)"), DrawingDialog::tr("JPEG (*.jpg *.jpeg)")});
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
        tell(parent, DrawingDialog::tr("The name must end in that of a picture format, such as .png or .jpg."));
    }
    return {};
}

} // namespace welkin
