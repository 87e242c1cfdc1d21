#pragma once

#include "editor/panels/qa/compare/Comparison.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QToolButton;

namespace welkin {

class OtherHalfChooser;

/// Chooses what is compared, and how.
class CompareBar : public QWidget {
    Q_OBJECT

public:
    CompareBar(Comparison& comparison, const Session& session, const Playback& playback);

    bool wipes() const;
    /// Shows or hides it, and starts or ends the comparison.
    void setOn(bool isOn);

signals:
    void changed();

private:
    void listWeathers();
    void applySubject();
    void apply();
    void showHint();

    Comparison& m_comparison;
    std::vector<WeatherSourceId> m_weathers;
    QComboBox* m_subject;
    QComboBox* m_left;
    QComboBox* m_right;
    QPushButton* m_pin;
    OtherHalfChooser* m_otherHalf;
    QLabel* m_hint;
    QToolButton* m_wipe = nullptr;
};

} // namespace welkin
