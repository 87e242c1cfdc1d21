#include "editor/panels/qa/compare/CompareBar.h"

#include "editor/panels/qa/compare/OtherHalfChooser.h"
#include "editor/widgets/StockWidgets.h"
#include "model/viewing/timeline/Sheet.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStringListModel>

namespace welkin {

CompareBar::CompareBar(Comparison& comparison, const Session& session, const Playback& playback)
    : m_comparison(comparison), m_subject(new QComboBox), m_left(new QComboBox), m_right(new QComboBox),
      m_pin(new QPushButton(tr("Keep this time on the left"))), m_otherHalf(new OtherHalfChooser(comparison, session)),
      m_hint(plainLabel({}, "hint")) {
    m_subject->setAccessibleName(tr("What to compare"));
    m_subject->addItems({tr("Saved and edited"), tr("Another file"), tr("A revision"), tr("A bookmark"),
                         tr("Two presets or places"), tr("Two times"), tr("As meant and in the game")});
    // A table may have thousands of places, and the usual model makes an object of each.
    for (QComboBox* box : {m_left, m_right}) box->setModel(new QStringListModel(box));
    m_left->setAccessibleName(tr("Left weather"));
    m_right->setAccessibleName(tr("Right weather"));
    m_subject->setToolTip(plainTip(tr("What the two pictures show. They share the camera and the clouds' drift.")));
    m_left->setToolTip(m_left->accessibleName());
    m_right->setToolTip(m_right->accessibleName());
    m_pin->setToolTip(plainTip(tr("The left picture takes the time that the timeline shows now.")));
    m_hint->setMinimumWidth(1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 0, 8, 4);
    row->setSpacing(6);
    for (QComboBox* box : {m_subject, m_left, m_right}) {
        if (box != m_subject) box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(10);
        row->addWidget(box);
    }
    row->addWidget(m_pin);
    row->addWidget(m_otherHalf);
    row->addWidget(m_hint, 1);
    for (const QString& name : {tr("Side by side"), tr("Wipe")}) {
        m_wipe = new QToolButton;
        m_wipe->setText(name);
        setRole(*m_wipe, "choice");
        m_wipe->setCheckable(true);
        m_wipe->setAutoExclusive(true);
        row->addWidget(m_wipe);
    }
    m_wipe->setChecked(true);

    const auto pin = [this] {
        m_comparison.pinTime();
        apply();
    };
    connect(&comparison, &Comparison::changed, this, &CompareBar::showHint);
    connect(&comparison, &Comparison::changed, this, &CompareBar::changed);
    connect(m_wipe, &QToolButton::toggled, this, &CompareBar::changed);
    connect(m_subject, &QComboBox::activated, this, &CompareBar::applySubject);
    connect(m_pin, &QPushButton::clicked, this, pin);
    connect(m_left, &QComboBox::activated, this, &CompareBar::apply);
    connect(m_right, &QComboBox::activated, this, &CompareBar::apply);
    connect(&playback, &Playback::worldTimelineChanged, this, &CompareBar::listWeathers);
    listWeathers();
}

bool CompareBar::wipes() const {
    return m_wipe->isChecked();
}

void CompareBar::setOn(bool isOn) {
    setVisible(isOn);
    listWeathers();
    m_comparison.setOn(isOn);
    m_otherHalf->apply();
}

void CompareBar::listWeathers() {
    if (isHidden() && !m_weathers.empty()) return;
    std::vector<WeatherSourceId> weathers = m_comparison.weathers();
    if (weathers.empty()) weathers.emplace_back();
    if (weathers == m_weathers) {
        showHint();
        return;
    }
    m_weathers = std::move(weathers);
    QStringList names;
    for (const WeatherSourceId& each : m_weathers) names << weatherSourceName(each);
    for (QComboBox* box : {m_left, m_right}) {
        const QString chosen = box->currentText();
        static_cast<QStringListModel*>(box->model())->setStringList(names);
        const auto kept = static_cast<int>(names.indexOf(chosen));
        box->setCurrentIndex(kept >= 0 ? kept : std::min(box == m_left ? 0 : 1, box->count() - 1));
    }
    apply();
}

void CompareBar::applySubject() {
    m_comparison.pinTime();
    m_comparison.setSubject(static_cast<Comparison::Subject>(m_subject->currentIndex()));
    m_otherHalf->apply();
    apply();
}

void CompareBar::showHint() {
    const QString hint = m_comparison.hint();
    m_hint->setText(hint);
    m_hint->setToolTip(hint.isEmpty() ? hint : plainTip(hint));
}

void CompareBar::apply() {
    using Subject = Comparison::Subject;
    const Subject subject = m_comparison.subject();
    m_comparison.setWeathers(m_weathers.at(m_left->currentIndex()), m_weathers.at(m_right->currentIndex()));
    m_left->setVisible(subject == Subject::TwoWeathers);
    m_right->setVisible(subject == Subject::TwoWeathers);
    m_pin->setVisible(subject == Subject::TwoTimes);
    showHint();
    emit changed();
}

} // namespace welkin
