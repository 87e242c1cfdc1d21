#pragma once

#include <QMessageBox>

namespace welkin {

/// Help > Copy System Information. It runs the self-test in the background, then shows and copies what `welkin doctor`
/// prints. Closing it before that leaves the clipboard alone.
class SystemInformationBox : public QMessageBox {
    Q_OBJECT

public:
    /// It opens at once, and deletes itself when it is closed.
    explicit SystemInformationBox(QWidget* parent);

private:
    void showAndCopy(const QString& report);
};

} // namespace welkin
