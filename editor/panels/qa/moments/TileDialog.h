#pragma once

#include <QDialog>

#include <optional>

class QLineEdit;

namespace welkin {

/// Asks which picture of a contact sheet is meant. It takes only a number that the sheet has, and says so.
class TileDialog : public QDialog {
    Q_OBJECT

public:
    /// Counted from 0. Nothing if the user cancels.
    static std::optional<int> ask(QWidget* window, int count);

private:
    TileDialog(QWidget* window, int count);
    std::optional<int> typedTile() const;

    int m_count;
    QLineEdit* m_number;
};

} // namespace welkin
