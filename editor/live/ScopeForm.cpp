#include "editor/live/ScopeForm.h"

#include "editor/live/LiveSession.h"
#include "editor/preview/DaySlider.h"
#include "editor/session/Session.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Plain.h"
#include "editor/widgets/ValueRow.h"
#include "model/presets/Costs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace welkin {

using authority::Verb;

ScopeForm::ScopeForm(LiveSession& live, const Session& session, const Timeline& timeline)
    : m_live(live), m_session(session), m_timeline(timeline), m_title(plainLabel({}, "heading")),
      m_realClock(iconButton("real-clock", tr("Follow the real clock"))),
      m_clear(iconButton("remove", tr("Clear the override"))), m_day(new DaySlider), m_time(new QLineEdit),
      m_rate(new ValueRow({tr("Rate"),
                           tr("Game seconds to a real one. The game's own is 8."),
                           {},
                           {0, authority::maxRate},
                           {0, authority::maxRate},
                           Quantity::Scale::Square})),
      m_weather(choiceBox(tr("Weather on the server"))), m_transition(new NumberBox(tr("Transition"), tr(" s"), 1)),
      m_frozen(new QCheckBox(tr("Freeze the clock"))), m_pinned(new QCheckBox(tr("Pin the weather"))),
      m_remark(hintLabel()), m_discard(new QPushButton(tr("Discard"))), m_apply(primaryButton({})) {
    m_realClock->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_realClock->setProperty("role", QStringLiteral("choice"));
    m_day->setAccessibleName(tr("Hour on the server"));
    m_time->setAccessibleName(tr("Time on the server"));
    m_time->setAlignment(Qt::AlignRight);
    m_time->setFixedSize(m_transition->sizeHint());
    m_transition->setRange(-1, authority::maxTransition.count());
    m_transition->setSpecialValueText(tr("auto"));
    m_remark->setAccessibleName(tr("Cost"));
    // Its text must never move Apply under the pointer.
    m_remark->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_remark->setAlignment(Qt::AlignTop);
    m_apply->setAccessibleName(tr("Apply to the server"));
    m_apply->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layOut();
    connectControls();
}

void ScopeForm::layOut() {
    const auto rowOf = [](const QString& label, QWidget* wide, QWidget* narrow) {
        auto* row = new Row(label);
        row->add(wide, 1);
        row->add(narrow);
        return row;
    };
    auto* title = new QHBoxLayout;
    title->addWidget(m_title, 1);
    title->addWidget(m_realClock);
    title->addWidget(m_clear);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    buttons->addWidget(m_apply, 1);
    buttons->addWidget(m_discard);
    auto* switches = new Row({});
    switches->add(m_frozen, 1);
    switches->add(m_pinned, 1);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(4);
    rows->addLayout(title);
    rows->addWidget(rowOf(tr("Time"), m_day, m_time));
    rows->addWidget(m_rate);
    rows->addWidget(rowOf(tr("Weather"), m_weather, m_transition));
    rows->addWidget(switches);
    rows->addLayout(buttons);
    rows->addWidget(m_remark);
    Row::alignAll(this);
}

void ScopeForm::connectControls() {
    const auto draft = [this](auto field, auto value) {
        m_live.editDraft([&](Draft& edited) { edited.*field = value; });
    };
    connect(m_day, &DaySlider::scrubbed, this, [=](Seconds time) { draft(&Draft::time, wrappedToDay(time)); });
    connect(m_time, &QLineEdit::textEdited, this, [=](const QString& text) {
        if (const auto time = parseClock(text.trimmed().toStdString())) draft(&Draft::time, wrappedToDay(*time));
    });
    connect(m_time, &QLineEdit::editingFinished, this, [this] { m_time->setModified(false); });
    connect(m_rate, &ValueRow::edited, this, [=](double rate) { draft(&Draft::rate, rate); });
    connect(m_weather, &QComboBox::textActivated, this,
            [=](const QString& name) { draft(&Draft::weather, name.toStdString()); });
    connect(m_transition, &NumberBox::valueChanged, this, [=](double seconds) {
        draft(&Draft::transition, seconds < 0 ? std::nullopt : std::optional(Seconds(seconds)));
    });
    connect(m_frozen, &QCheckBox::clicked, this, [=](bool frozen) { draft(&Draft::frozen, frozen); });
    connect(m_pinned, &QCheckBox::clicked, this, [=](bool pinned) { draft(&Draft::pinned, pinned); });
    connect(m_discard, &QPushButton::clicked, this, [this] { m_live.editDraft([](Draft& edited) { edited = {}; }); });
    connect(m_apply, &QPushButton::clicked, &m_live, &LiveSession::apply);
    connect(m_realClock, &QToolButton::clicked, &m_live, &LiveSession::followRealClock);
    connect(m_clear, &QToolButton::clicked, this, [this] {
        m_live.send({authority::Call{Verb::ClearBucket, {}}.on(m_live.chosen())});
    });
    connect(&m_live, &LiveSession::changed, this, &ScopeForm::display);
    connect(&m_live, &LiveSession::ticked, this, &ScopeForm::displayTime);
}

void ScopeForm::display() {
    const net::LiveScope* live = m_live.scopeOf(m_live.chosen());
    setEnabled(live != nullptr);
    const QString title = net::scopeTitle(m_live.chosen());
    m_title->setText(title);
    if (!live) return;
    const Draft& draft = m_live.draft();
    const authority::Snapshot scope = draft.over(live->shown.received());
    displayTime();
    m_rate->display(scope.rate);
    displayPresets(scope.weather);
    m_transition->display(draft.transition ? draft.transition->count() : -1);
    m_frozen->setChecked(scope.frozen);
    m_pinned->setChecked(!scope.randomWeather);
    m_discard->setEnabled(!draft.isEmpty());
    m_clear->setVisible(m_live.hasOverride(m_live.chosen()));
    displayRights(live->shown.received());
    if (!m_remark->text().isEmpty()) return;
    const std::optional<Seconds> interval = authority::jumpInterval(m_session.project().authority, scope.runningRate());
    if (interval && !live->isSketchy)
        m_remark->setText(tr("With this clock, each player's world jumps every %1 s. At rate 8 it never does.")
                              .arg(locale().toString(interval->count(), 'f', 1)));
    else if (draft.time)
        m_remark->setText(tr("A new time jumps the world of every player there."));
}

void ScopeForm::displayTime() {
    const net::LiveScope* live = m_live.scopeOf(m_live.chosen());
    if (!live) return;
    const auto minutes = std::chrono::floor<std::chrono::minutes>(live->shown.at(net::steadyNow()).timeOfDay);
    const Seconds time = m_live.draft().time.value_or(minutes);
    m_day->display(dateOf(m_timeline.localTime()) + time, m_session.project().site,
                   m_live.draft().time ? std::optional<Seconds>(minutes) : std::nullopt);
    const QString text = QString::fromStdString(clockText(time));
    if (m_time->isModified() || m_time->text() == text) return;
    const bool wasSelected = m_time->hasSelectedText();
    m_time->setText(text);
    if (wasSelected) m_time->selectAll();
}

void ScopeForm::displayPresets(const std::string& weather) {
    QStringList names;
    for (const authority::Preset& preset : m_live.catalogue().presets) names << QString::fromStdString(preset.name);
    const QString current = QString::fromStdString(weather);
    if (!names.contains(current)) names << current;
    showChoices(*m_weather, names, current);
}

void ScopeForm::displayRights(const authority::Snapshot& scope) {
    const QString place = tr("%1 on %2").arg(m_title->text(), m_live.server().name);
    const QString previewed = tr("Previewed here, and sent on Apply.");
    const authority::Call setTime{Verb::SetTime, {}};
    const std::vector<Guarded> guarded{
        {m_day, setTime, previewed},
        {m_time, setTime, previewed},
        {m_rate, {Verb::SetTimeRate, {}}, tr("Game seconds to a real one. The game's own is 8.")},
        {m_weather, {Verb::SetWeather, {}}, previewed},
        {m_transition, {Verb::SetWeather, {}}, tr("How long the change of weather takes. Auto is the preset's own.")},
        {m_frozen, {Verb::SetTimeFrozen, {!scope.frozen}}, tr("Hold the clock where it stands.")},
        {m_pinned, {Verb::SetWeatherFrozen, {}}, tr("Draw no random weather.")},
        {m_clear, {Verb::ClearBucket, {}}, tr("Return %1 to the default scope, at once.").arg(place)}};
    const auto guard = [](QWidget* control, const QString& why, const QString& tip) {
        control->setEnabled(why.isEmpty());
        control->setToolTip(plainTip(why.isEmpty() ? tip : why));
    };
    const auto whyNot = [this](const Draft& draft) {
        for (const authority::Call& call : draft.callsFor({}))
            if (QString why = m_live.whyNot(call); !why.isEmpty()) return why;
        return QString();
    };
    for (const auto& [control, call, tip] : guarded) guard(control, m_live.whyNot(call), tip);
    guard(m_realClock, whyNot({.time = Seconds(0), .rate = 1, .frozen = false}),
          tr("Set %1 to this computer's time and rate 1, at once.").arg(place));

    const bool creates = m_live.draft().isEmpty() && m_live.chosen() && !m_live.hasOverride(m_live.chosen());
    const QString label = creates ? tr("Give %1 an override").arg(place) : tr("Apply to %1").arg(place);
    const QString why = whyNot(creates ? Draft{.rate = scope.rate} : m_live.draft());
    m_apply->setText(menuText(fontMetrics().elidedText(label, Qt::ElideRight, std::max(width() - 110, 260))));
    guard(m_apply, why, label);
    if (m_live.draft().isEmpty() && !creates) m_apply->setEnabled(false);
    m_remark->setText(why == m_live.link()->limitation() ? QString() : why);
}

} // namespace welkin
