#pragma once

#include "model/looks/Look.h"

#include <QDialog>

namespace welkin {

class RenderThread;

/// Asks which look a new file starts from. A click on one answers it.
class NewFileDialog : public QDialog {
    Q_OBJECT

public:
    NewFileDialog(const QString& formatName, RenderThread& thread, QWidget* parent);

    /// Once it is accepted.
    const Look& look() const { return m_look; }

private:
    Look m_look;
};

} // namespace welkin
