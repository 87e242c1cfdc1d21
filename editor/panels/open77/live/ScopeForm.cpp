#include "editor/panels/open77/live/ScopeForm.h"

#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/live/Wording.h"
#include "editor/panels/open77/plan/NameDialog.h"
#include "editor/panels/open77/plan/SceneDialog.h"
#include "editor/shell/previewarea/DaySlider.h"
#include "editor/widgets/DurationField.h"
#include "editor/widgets/ElidedLabel.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Toast.h"
#include "editor/widgets/ValueRow.h"
#include "model/base/text/Encoding.h"
#include "model/open77/presets/Costs.h"
#include "model/open77/presets/Presets.h"
#include "model/viewing/timeline/TimeText.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QShortcut>

namespace welkin {
namespace {

QString transitionTip() {
    return ScopeForm::tr(
        "How long the change to another weather takes, from 0 to 300 s. Below 0 is the preset's own time.");
}

QString changesText(const ScopeWatch& watch) {
    QStringList lines;
    for (const net::ScopeChange& change : watch.changes()) lines << printable(net::describe(change).left(200));
    QStringList authors;
    for (const QString& who : watch.authors()) authors << printable(actorText(who).left(60));
    if (!authors.isEmpty()) lines << ScopeForm::tr("Changed by %1.").arg(QLocale().createSeparatedList(authors));
    return lines.join(u'\n');
}

} // namespace

NumberBox* transitionBox() {
    auto* box = new NumberBox(ScopeForm::tr("Transition"), ScopeForm::tr(" s"), 1);
    box->setRange(-1, authority::maxTransition.count());
    box->setSpecialValueText(ScopeForm::tr("as preset"));
    box->setToolTip(plainTip(transitionTip()));
    return box;
}

ScopeForm::ScopeForm(LiveSession& live, const Playback& playback)
    : m_live(live), m_playback(playback), m_title(new ElidedLabel("heading")),
      m_rename(iconButton("edit", tr("Name this bucket"))),
      m_realClock(iconButton("real-clock", tr("Follow the real clock"))),
      m_clear(iconButton("remove", tr("Return to Default"))), m_day(new DaySlider), m_time(new QLineEdit),
      m_rate(new ValueRow(
          {tr("Rate"), {}, {}, {0, authority::maxRate}, {0, authority::maxRate}, Quantity::Scale::Square})),
      m_weather(choiceBox(tr("Weather on the server"))), m_transition(transitionBox()),
      m_frozen(new QCheckBox(tr("Freeze the clock"))), m_pinned(new QCheckBox(tr("Pin the weather"))),
      m_goesBack(new QCheckBox(tr("Go back after"))), m_length(new DurationField(tr("How long, in real time"))),
      m_saveScene(iconButton("save", tr("Save as a scene"))), m_remark(hintLabel()),
      m_discard(new QPushButton(tr("Discard"))), m_apply(primaryButton({})) {
    m_realClock->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setRole(*m_realClock, "choice");
    m_day->setAccessibleName(tr("Hour on the server"));
    m_time->setAccessibleName(tr("Time on the server"));
    m_time->setAlignment(Qt::AlignRight);
    m_time->setFixedSize(m_transition->sizeHint());
    m_remark->setAccessibleName(tr("Cost"));
    // Its text must never move Apply under the pointer.
    m_remark->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_remark->setAlignment(Qt::AlignTop);
    m_apply->setAccessibleName(tr("Apply to the server"));
    m_discard->setToolTip(plainTip(tr("Forget these changes, and show the bucket as it is.")));
    m_apply->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layOut();
    connectControls();
    connectPlanControls();
}

void ScopeForm::layOut() {
    auto* title = new QHBoxLayout;
    title->addWidget(m_title, 1);
    title->setSpacing(2);
    title->addWidget(m_realClock);
    title->addWidget(m_saveScene);
    title->addWidget(m_rename);
    title->addWidget(m_clear);
    // Or it would come up where the pencil was.
    QSizePolicy keepingItsPlace = m_clear->sizePolicy();
    keepingItsPlace.setRetainSizeWhenHidden(true);
    m_clear->setSizePolicy(keepingItsPlace);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    buttons->addWidget(m_apply, 1);
    buttons->addWidget(m_discard);
    auto* switches = new Row({});
    switches->add(m_frozen, 1);
    switches->add(m_pinned, 1);
    auto* lasts = new Row({});
    lasts->add(m_goesBack);
    lasts->add(m_length);
    auto* realTime = new ElidedLabel("row");
    realTime->display(tr("of real time"));
    lasts->add(realTime, 1);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(4);
    rows->addLayout(title);
    auto* time = new Row(tr("Game time"));
    time->add(m_day, 1);
    time->add(m_time);
    rows->addWidget(time);
    rows->addWidget(m_rate);
    auto* weather = new Row(tr("Weather"));
    weather->add(m_weather, 1);
    weather->add(plainLabel(tr("fade"), "row"));
    weather->add(m_transition);
    rows->addWidget(weather);
    rows->addWidget(switches);
    rows->addWidget(lasts);
    rows->addLayout(buttons);
    rows->addWidget(m_remark);
    Row::alignAll(this);
}

void ScopeForm::connectControls() {
    const auto draft = [this](auto field, auto value) {
        m_live.editDraft([&](Draft& edited) { edited.*field = value; });
    };
    connect(m_day, &DaySlider::scrubbed, this, [=](Seconds time) { draft(&Draft::time, wrappedToDay(time)); });
    connect(m_time, &QLineEdit::textEdited, this, [=, this] {
        if (const auto time = typedTime()) draft(&Draft::time, *time);
        display();
    });
    connect(m_time, &QLineEdit::editingFinished, this, [this] {
        if (m_time->isModified() && !typedTime())
            Toast::of(*this).say(tr("Write the time as 23:00."), Severity::Warning);
        m_time->setModified(false);
        display();
    });
    connect(m_rate, &ValueRow::edited, this, [=](double rate) { draft(&Draft::rate, rate); });
    connect(m_weather, &QComboBox::textActivated, this,
            [=](const QString& name) { draft(&Draft::weather, name.toStdString()); });
    connect(m_transition, &NumberBox::valueChanged, this, [=](double seconds) {
        draft(&Draft::transition, seconds < 0 ? std::nullopt : std::optional(Seconds(seconds)));
    });
    connect(m_frozen, &QCheckBox::clicked, this, [=](bool frozen) { draft(&Draft::frozen, frozen); });
    connect(m_pinned, &QCheckBox::clicked, this, [=](bool pinned) { draft(&Draft::pinned, pinned); });
    connect(m_discard, &QPushButton::clicked, this, [this] { m_live.editDraft([](Draft& edited) { edited = {}; }); });
    connect(m_apply, &QPushButton::clicked, this, &ScopeForm::apply);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(Qt::CTRL | key, this, this, &ScopeForm::applyTyped, Qt::WidgetWithChildrenShortcut);
    connect(m_realClock, &QToolButton::clicked, &m_live, &LiveSession::followRealClock);
    connect(m_clear, &QToolButton::clicked, this, [this] { m_live.send({clearing()}); });
    connect(&m_live, &LiveSession::changed, this, &ScopeForm::display);
    connect(&m_live, &LiveSession::ticked, this, &ScopeForm::displayTime);
}

void ScopeForm::connectPlanControls() {
    const auto draftLength = [this](std::optional<Seconds> length) {
        m_lastLength = length.value_or(m_lastLength);
        m_live.editDraft([&](Draft& edited) { edited.length = length; });
    };
    connect(m_goesBack, &QCheckBox::clicked, this,
            [=, this](bool goesBack) { draftLength(goesBack ? std::optional(m_lastLength) : std::nullopt); });
    connect(m_length, &DurationField::edited, this,
            [=](Seconds length) { draftLength(std::clamp<Seconds>(length, Seconds(1), plan::limits::length)); });
    connect(m_rename, &QToolButton::clicked, this,
            [this] { (new NameDialog(m_live, *m_live.chosen(), this))->open(); });
    connect(m_saveScene, &QToolButton::clicked, this, [this] { SceneDialog::openForNew(m_live, this); });
}

void ScopeForm::displayPlanControls() {
    const auto guard = [](QWidget* control, const QString& why, const QString& tip) {
        control->setEnabled(why.isEmpty());
        control->setToolTip(plainTip(why.isEmpty() ? tip : why));
    };
    m_goesBack->setChecked(m_live.draft().length.has_value());
    m_length->display(m_lastLength);
    const QString why = m_live.whyNotPlan();
    for (QWidget* control : std::initializer_list<QWidget*>{m_goesBack, m_length})
        guard(control, why,
              tr("Make the change, or apply a scene, for a while: 3 h, 45 min or 2 d. The server then goes back by "
                 "itself."));
    guard(m_saveScene, why, tr("Save as a scene"));
    guard(m_rename, why.isEmpty() ? m_live.link()->whyNotName() : why, tr("Name this bucket"));
    m_rename->setVisible(m_live.chosen().has_value());
}

void ScopeForm::display() {
    const net::LiveScope* live = m_live.scopeOf(m_live.chosen());
    setEnabled(live != nullptr);
    const QString title = m_live.titleOf(m_live.chosen());
    m_title->display(title);
    if (!live) return;
    const Draft& draft = m_live.draft();
    const authority::Snapshot scope = draft.over(live->shown.received());
    displayTime();
    m_rate->display(scope.rate);
    showPresets(*m_weather, m_live.catalogue(), scope.weather);
    m_transition->display(draft.transition ? draft.transition->count() : -1);
    m_frozen->setChecked(scope.frozen);
    m_pinned->setChecked(!scope.randomWeather);
    m_discard->setEnabled(!draft.isEmpty() || draft.length);
    displayPlanControls();
    m_clear->setVisible(m_live.hasOverride(m_live.chosen()));
    displayRights(live->shown.received());
    displayRemark(scope, live->isSketchy);
}

void ScopeForm::displayRemark(const authority::Snapshot& scope, bool isSketchy) {
    const Remark remark = remarkOn(scope, isSketchy);
    m_remark->setText(remark.text);
    m_remark->setToolTip(plainTip(remark.text));
    setRole(*m_remark, remark.role);
}

ScopeForm::Remark ScopeForm::remarkOn(const authority::Snapshot& scope, bool isSketchy) const {
    if (m_time->isModified() && !typedTime()) return {tr("Write the time as 23:00."), "hint"};
    // The bar above already says what the whole connection lacks.
    if (!m_live.link()->isAttached() || m_live.lacksIdentity()) return {{}, "hint"};
    if (const QString why = m_live.whyNotApply(m_live.toApply()); !why.isEmpty()) return {why, "warning"};
    if (m_live.changesUnderDraft())
        return {tr("%1 has changed since you began. Apply will show how.").arg(m_live.titleOf(m_live.chosen())),
                "warning"};
    const OpenDocument* served = m_live.serversDocument();
    const authority::Config config = served ? presets::configOf(served->document->contents()) : authority::Config();
    if (const std::optional<Seconds> interval = authority::jumpInterval(config, scope.runningRate());
        interval && !isSketchy)
        return {(scope.frozen ? tr("A frozen clock makes each player's world jump every %1 s.")
                              : tr("This rate makes each player's world jump every %1 s. Rate 8 does not."))
                    .arg(locale().toString(interval->count(), 'f', 1)),
                "warning"};
    if (m_live.draft().time) return {tr("A new time jumps the world of every player there."), "warning"};
    return {tr("The picture previews your changes. They reach the server when you apply them."), "hint"};
}

std::optional<Seconds> ScopeForm::typedTime() const {
    const std::optional<Seconds> time = typedHour(m_time->text());
    return time ? std::optional(wrappedToDay(*time)) : std::nullopt;
}

void ScopeForm::apply() {
    const authority::ScopeId scope = m_live.chosen();
    // Again if more has changed while the question was open.
    for (QString accepted; m_live.changesUnderDraft() && changesText(*m_live.changesUnderDraft()) != accepted;) {
        accepted = changesText(*m_live.changesUnderDraft());
        const QString question = tr("%1 has changed since you began:\n\n%2\n\nApply your changes all the same?")
                                     .arg(m_live.titleOf(scope), accepted);
        if (ask(this, question, QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes) return;
    }
    if (m_live.chosen() == scope) m_live.apply();
}

void ScopeForm::applyTyped() {
    for (NumberBox* box : findChildren<NumberBox*>())
        if (box->hasFocus()) box->interpretText();
    if (m_length->hasFocus()) m_length->clearFocus();
    m_apply->click();
}

void ScopeForm::displayTime() {
    const net::LiveScope* live = m_live.scopeOf(m_live.chosen());
    if (!live) return;
    const auto minutes = std::chrono::floor<std::chrono::minutes>(live->shown.at(net::steadyNow()).timeOfDay);
    const Seconds time = m_live.draft().time.value_or(minutes);
    const WorldTimeline& world = m_playback.worldTimelineUnder(m_live.sun());
    m_day->display(dateOf(world.localStart()) + time, world.contents().site,
                   m_live.draft().time ? std::optional<Seconds>(minutes) : std::nullopt);
    const QString text = QString::fromStdString(clockText(time));
    if (m_time->isModified() || m_time->text() == text) return;
    const bool wasSelected = m_time->hasSelectedText();
    m_time->setText(text);
    if (wasSelected) m_time->selectAll();
}

void ScopeForm::displayRights(const authority::Snapshot& scope) {
    const auto guard = [this](QWidget* control, const Draft& change, const QString& tip) {
        const QString why = m_live.whyNot(change.callsFor(m_live.chosen()));
        control->setEnabled(why.isEmpty());
        control->setToolTip(plainTip(why.isEmpty() ? tip : why));
    };
    const QString title = m_title->text();
    const QString& server = m_live.server().name;
    const Draft newWeather{.weather = scope.weather};
    for (QWidget* control : std::initializer_list<QWidget*>{m_day, m_time})
        guard(control, {.time = Seconds(0)}, tr("The hour in the game, from 00:00 to 23:59."));
    guard(m_rate, {.rate = 0}, tr("Game seconds to a real one, from 0 to 120. The game's own is 8."));
    guard(m_weather, newWeather, tr("One of the server's presets."));
    guard(m_transition, newWeather, transitionTip());
    guard(m_frozen, {.frozen = !scope.frozen}, tr("Hold the clock where it stands."));
    guard(m_pinned, {.pinned = true}, tr("Keep this weather: the server picks no other at random."));
    guard(m_realClock, Draft::realClock(),
          tr("Set %1 on %2 to this computer's time and rate 1, at once.").arg(title, server));

    const QString whyNotClear = m_live.whyNot({clearing()});
    m_clear->setEnabled(whyNotClear.isEmpty());
    m_clear->setToolTip(plainTip(
        whyNotClear.isEmpty() ? tr("Give %1 on %2 the time and weather of Default again, at once.").arg(title, server)
                              : whyNotClear));

    const Draft sent = m_live.toApply();
    const bool copies = m_live.draft().isEmpty() && !sent.isEmpty();
    QString label = (copies ? tr("Give %1 on %2 its own weather") : tr("Apply to %1 on %2")).arg(title, server);
    if (sent.length) label = tr("Apply for %1 to %2 on %3").arg(durationText(*sent.length), title, server);
    const int room = std::max(width() - m_discard->sizeHint().width() - 32, 200);
    m_apply->setText(menuText(fontMetrics().elidedText(label, Qt::ElideRight, room)));
    const QString why = m_live.whyNotApply(sent);
    m_apply->setEnabled(why.isEmpty() && !sent.isEmpty());
    m_apply->setToolTip(plainTip(why.isEmpty() ? tr("%1 (Ctrl+Enter)").arg(label) : why));
}

authority::Call ScopeForm::clearing() const {
    return authority::Call{authority::Verb::ClearBucket, {}}.on(m_live.chosen());
}

void ScopeForm::resizeEvent(QResizeEvent* /*event*/) {
    display();
}

} // namespace welkin
