#pragma once

#include "editor/panels/qa/compare/Comparison.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QToolButton;

namespace welkin {

/// Chooses what is compared, and how.
class CompareBar : public QWidget {
    Q_OBJECT

public:
    CompareBar(Comparison& comparison, const Playback& playback);

    bool wipes() const;

signals:
    void changed();

private:
    void listWeathers();
    void apply();

    Comparison& m_comparison;
    std::vector<WeatherSourceId> m_weathers;
    QComboBox* m_subject;
    QComboBox* m_left;
    QComboBox* m_right;
    QPushButton* m_pin;
    QLabel* m_hint;
    QToolButton* m_wipe = nullptr;
};

} // namespace welkin
