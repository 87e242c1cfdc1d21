#pragma once

#include <QLineEdit>

namespace welkin {

/// A line of text that counts once it is entered, or left.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    explicit TextField(const QString& name);

    /// Leaves alone what is being typed.
    void display(const QString& text);
    void startEditing();

signals:
    /// Trimmed, and only if it differs from what was displayed.
    void entered(const QString& text);

protected:
    bool event(QEvent* event) override;

private:
    QString m_displayed;
};

} // namespace welkin
