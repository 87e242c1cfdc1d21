#pragma once

#include "model/tree/Literal.h"

#include <QDialog>

class QListWidget;

namespace welkin {

/// Asks which day and which climate a new file starts from.
class NewAmbienceDialog : public QDialog {
    Q_OBJECT

public:
    NewAmbienceDialog(const QString& formatName, QWidget* parent);

    /// What is picked, as the members of a `.welkin` file.
    Literal objects() const;

private:
    QListWidget* m_days;
    QListWidget* m_climates;
};

} // namespace welkin
