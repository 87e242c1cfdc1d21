#pragma once

#include "model/weather/Genus.h"

#include <QFrame>

namespace welkin {

QIcon genusPicture(Genus genus);

/// A pop-up of the eleven genera as pictures, high cloud at the top. It deletes itself when it closes.
class GenusPicker : public QFrame {
    Q_OBJECT

public:
    /// Opens below `anchor`.
    GenusPicker(QWidget* anchor, std::optional<Genus> current);

signals:
    void picked(welkin::Genus genus);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace welkin
