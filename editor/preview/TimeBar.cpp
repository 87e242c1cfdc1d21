#include "editor/preview/TimeBar.h"

#include "editor/preview/DaySlider.h"
#include "editor/session/Session.h"
#include "editor/session/Timeline.h"
#include "editor/widgets/Plain.h"
#include "editor/widgets/Theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDateEdit>

namespace welkin {

TimeBar::TimeBar(Session& session, Timeline& timeline)
    : m_session(session), m_timeline(timeline), m_rewind(iconButton("start", tr("Back to the file's start"))),
      m_play(iconButton("play", tr("Play"))), m_rate(new QComboBox), m_day(new DaySlider), m_time(new QTimeEdit),
      m_date(new QDateEdit), m_useAsStart(new QPushButton(tr("Use as start"))) {
    m_rate->setAccessibleName(tr("Playback rate"));
    m_rate->setToolTip(tr("How many times faster than life it plays"));
    for (const int rate : {1, 10, 60, 300, 1800}) m_rate->addItem(tr("%1×").arg(rate), rate);
    m_rate->setCurrentIndex(2);
    m_time->setAccessibleName(tr("Time"));
    m_time->setDisplayFormat(QStringLiteral("HH:mm"));
    m_time->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_date->setAccessibleName(tr("Date"));
    m_date->setDisplayFormat(QStringLiteral("yyyy-MM-dd"));
    m_date->setCalendarPopup(true);
    m_useAsStart->setToolTip(tr("Write this time and day into the file"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 6, 8, 6);
    row->setSpacing(6);
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_rewind, m_play, m_rate, m_day, m_time, m_date, m_useAsStart})
        row->addWidget(control, control == m_day ? 1 : 0);

    connect(m_rewind, &QToolButton::clicked, &timeline, &Timeline::returnToStart);
    connect(m_play, &QToolButton::clicked, this, &TimeBar::togglePlay);
    connect(m_rate, &QComboBox::activated, this, [this] {
        if (m_timeline.isPlaying()) m_timeline.play(m_rate->currentData().toDouble());
    });
    connect(m_day, &DaySlider::dragStarted, &timeline, &Timeline::pause);
    connect(m_day, &DaySlider::scrubbed, &timeline, &Timeline::scrubToHour);
    connect(m_time, &QTimeEdit::timeChanged, this,
            [this](QTime time) { m_timeline.scrubToHour(Milliseconds(time.msecsSinceStartOfDay())); });
    connect(m_date, &QDateEdit::dateChanged, this, [this](QDate date) {
        m_timeline.scrubTo(Date(std::chrono::days(QDate(1970, 1, 1).daysTo(date))) + timeOfDay(m_timeline.localTime()));
    });
    connect(m_useAsStart, &QPushButton::clicked, this, [this] {
        m_timeline.pause();
        m_session.edit(tr("Use as start"),
                       [this](Document& document) { return document.setStart(m_timeline.localTime()); });
    });
    connect(&timeline, &Timeline::changed, this, &TimeBar::refresh);
    connect(&timeline, &Timeline::playingChanged, this, [this](bool playing) {
        m_play->setIcon(theme::icon(playing ? "pause" : "play"));
        m_play->setToolTip(playing ? tr("Pause") : tr("Play"));
    });
    refresh();
}

void TimeBar::togglePlay() {
    if (m_timeline.isPlaying())
        m_timeline.pause();
    else
        m_timeline.play(m_rate->currentData().toDouble());
}

void TimeBar::refresh() {
    const LocalTime now = m_timeline.localTime();
    const Project& project = m_session.project();
    m_day->display(now, project.site, project.start.timeOfDay);
    const QSignalBlocker silentTime(m_time);
    const QSignalBlocker silentDate(m_date);
    // Setting an equal value would still undo what is half typed.
    if (const QTime time = QTime(0, 0).addSecs(static_cast<int>(timeOfDay(now).count() + 0.01) / 60 * 60);
        time != m_time->time())
        m_time->setTime(time);
    if (const QDate date = QDate(1970, 1, 1).addDays(dateOf(now).time_since_epoch().count()); date != m_date->date())
        m_date->setDate(date);
    m_useAsStart->setEnabled(m_session.document().hasSky() && (!m_timeline.isAtStart() || project.start.usesToday()));
}

} // namespace welkin
