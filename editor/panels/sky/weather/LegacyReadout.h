#pragma once

#include "model/weather/Legacy.h"

#include <QWidget>

class QLabel;

namespace welkin {

/// The overcast and the fog range, with what they drive in the game.
class LegacyReadout : public QWidget {
    Q_OBJECT

public:
    LegacyReadout();

    /// Each figure is either worked out from the weather, or rules its part of it.
    void display(Legacy legacy, bool overcastRules, bool fogRangeRules);

private:
    QLabel* m_overcast;
    QLabel* m_overcastEffect;
    QLabel* m_fogRange;
    QLabel* m_fogRangeEffect;
};

} // namespace welkin
