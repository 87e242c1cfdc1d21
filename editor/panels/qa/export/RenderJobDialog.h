#pragma once

#include "preview/exports/ExportJob.h"

#include <QDialog>

class QBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;

namespace welkin {

class NumberBox;
class Row;

/// A dialog of options over a progress bar. Cancel stops the drawing if there is any, and else closes it.
class RenderJobDialog : public QDialog {
    Q_OBJECT

public:
    void reject() override;
    /// No picture is saved over one of these.
    void protect(QStringList files) { m_protected = std::move(files); }

protected:
    RenderJobDialog(const QString& title, const QString& action, RenderThread& thread, QWidget* parent);

    Row* addRow(const QString& label, const QString& tip, std::initializer_list<QWidget*> controls);
    static NumberBox* countBox(const QString& name, int most, int value);
    void addBelowOptions(QWidget* widget);
    QPushButton* actionButton() const { return m_action; }
    void setStatus(const QString& text);

    /// Gives up any drawing before. The options stay as they are.
    ExportJob* draw(ExportJob::Work work);
    void stopDrawing();
    bool isDrawing() const { return m_job != nullptr; }
    QWidget* options() const { return m_options; }
    const QStringList& protectedFiles() const { return m_protected; }

signals:
    /// Empty if all went well.
    void drawingEnded(const QString& failure);

private:
    RenderThread& m_thread;
    std::unique_ptr<ExportJob> m_job;
    QWidget* m_options;
    QProgressBar* m_progress;
    QLabel* m_status;
    QPushButton* m_action;
    QStringList m_protected;
};

} // namespace welkin
