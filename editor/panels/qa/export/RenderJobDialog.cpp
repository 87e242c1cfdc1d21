#include "editor/panels/qa/export/RenderJobDialog.h"

#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Row.h"
#include "editor/widgets/StockWidgets.h"

#include <QProgressBar>

namespace welkin {

RenderJobDialog::RenderJobDialog(const QString& title, const QString& action, RenderThread& thread, QWidget* parent)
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
    connect(cancel, &QPushButton::clicked, this, &RenderJobDialog::reject);
}

void RenderJobDialog::reject() {
    if (!isDrawing()) {
        QDialog::reject();
        return;
    }
    stopDrawing();
    emit drawingEnded(tr("Cancelled."));
}

Row* RenderJobDialog::addRow(const QString& label, const QString& tip, std::initializer_list<QWidget*> controls) {
    auto* row = new Row(label, tip);
    for (QWidget* control : controls) row->add(control);
    static_cast<QBoxLayout*>(row->layout())->addStretch(1);
    m_options->layout()->addWidget(row);
    return row;
}

NumberBox* RenderJobDialog::countBox(const QString& name, int most, int value) {
    auto* box = new NumberBox(name, {}, 0);
    box->setRange(1, most);
    box->setValue(value);
    return box;
}

void RenderJobDialog::addBelowOptions(QWidget* widget) {
    static_cast<QBoxLayout*>(layout())->insertWidget(1, widget, 1);
}

void RenderJobDialog::setStatus(const QString& text) {
    m_status->setText(text);
}

ExportJob* RenderJobDialog::draw(ExportJob::Work work) {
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

void RenderJobDialog::stopDrawing() {
    m_job.reset();
    m_progress->reset();
}

} // namespace welkin
