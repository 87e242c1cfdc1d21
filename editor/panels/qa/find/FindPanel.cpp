#include "editor/panels/qa/find/FindPanel.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/panels/qa/find/MatchList.h"
#include "editor/panels/qa/moments/MomentCommands.h"
#include "editor/shell/timeline/Lanes.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Row.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/TimeFields.h"
#include "model/base/diagnostics/Messages.h"
#include "model/base/files/Sources.h"
#include "model/engine1681/ambient/KindLook.h"
#include "model/viewing/timeline/Sheet.h"
#include "model/viewing/timeline/TimeText.h"
#include "preview/widgets/RepaintHold.h"

#include <QComboBox>
#include <QKeyEvent>

namespace welkin {
namespace {

/// Each has the text that is shown, and the value.
using Choices = std::vector<std::pair<QString, QVariant>>;

/// Keeps the chosen value if it is still there. An unchanged list is left alone, since it may be open.
void offerChoices(QComboBox* box, const Choices& choices, int usual, bool keepsChoice = true) {
    Choices present;
    present.reserve(box->count());
    for (int index = 0; index < box->count(); ++index) present.emplace_back(box->itemText(index), box->itemData(index));
    if (present == choices) return;
    const QVariant chosen = box->currentData();
    box->clear();
    for (const auto& [text, value] : choices) box->addItem(text, value);
    box->setCurrentIndex(keepsChoice && chosen.isValid() && box->findData(chosen) >= 0 ? box->findData(chosen) : usual);
}

HourField* hourBox(const QString& name, int hour) {
    auto* box = new HourField(name, HourField::Precision::Minutes);
    box->display(std::chrono::hours(hour));
    return box;
}

} // namespace

FindPanel::FindPanel(const Session& session, Playback& playback, MomentCommands& commands)
    : m_playback(playback), m_where(choiceBox(tr("Where to find"))), m_kind(choiceBox(tr("Weather to find"))),
      m_above(new NumberBox(tr("Stronger than"), tr(" %"), 1)), m_when(choiceBox(tr("Time of day to find"))),
      m_from(hourBox(tr("From this hour"), 22)), m_to(hourBox(tr("Until this hour"), 4)),
      m_previous(new QPushButton(theme::icon("previous"), tr("Previous"))), m_next(primaryButton(tr("Next"))),
      m_answer(hintLabel()), m_list(new MatchList) {
    m_above->setRange(0, 100);
    m_above->setToolTip(plainTip(tr(
        "The strength that the weather must exceed, from 0 to 100%. For a preset, how far its transition has come.")));
    m_previous->setToolTip(plainTip(tr("Go to the last time that this held (Shift+Enter)")));
    m_next->setToolTip(plainTip(tr("Go to the next time that this holds (Enter)")));
    m_answer->setToolTip(plainTip(tr("With a DayClock, the lengths are in real time and the hour is the game's.")));
    m_next->setIcon(theme::icon("next"));
    m_answer->setAccessibleName(tr("What was found"));
    // Its text must not move the list under the pointer.
    m_answer->setMinimumHeight(3 * fontMetrics().lineSpacing() + 6);
    m_answer->setAlignment(Qt::AlignTop);
    m_answer->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* page = new QWidget;
    auto* rows = new QVBoxLayout(page);
    rows->setContentsMargins(12, 2, 12, 6);
    rows->setSpacing(4);
    const auto addRow = [&](const QString& label, const QString& tip, std::initializer_list<QWidget*> controls) {
        auto* row = new Row(label, tip);
        for (QWidget* control : controls) row->add(control, qobject_cast<QComboBox*>(control) ? 1 : 0);
        rows->addWidget(row);
    };
    addRow(tr("Where"), tr("A place of the table, the preset scheduler's run, or the scenery's changes."), {m_where});
    addRow(tr("What"), tr("A kind of weather, and the strength that it must exceed."),
           {m_kind, plainLabel(tr("above"), "row"), m_above});
    addRow(tr("When"), tr("A phase of the day, or a range of hours in game time."), {m_when, m_from, m_to});
    auto* buttons = new QHBoxLayout;
    rows->addLayout(buttons);
    buttons->setSpacing(4);
    buttons->addWidget(m_previous, 1);
    buttons->addWidget(m_next, 1);
    for (QToolButton* button : commands.makeButtons()) buttons->addWidget(button);
    rows->addWidget(m_answer);
    rows->addWidget(m_list, 1);
    Row::alignAll(page);
    setWidget(page);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setFocusProxy(m_where);

    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds(300));
    connect(&m_settling, &QTimer::timeout, this, &FindPanel::search);
    connect(&playback, &Playback::changed, this, [this] {
        if (isShowing(*this)) m_settling.start();
    });
    InSight::follow(this, [this](bool inSight) {
        if (!inSight) return;
        listChoices();
        // After the window has been painted, since all of it may be changing.
        QTimer::singleShot(std::chrono::milliseconds(30), this, &FindPanel::search);
    });
    connect(&session, &Session::replaced, this, [this] { m_placeChosen = m_kindChosen = false; });
    connect(m_where, &QComboBox::activated, this, [this] { m_placeChosen = true; });
    connect(m_kind, &QComboBox::activated, this, [this] { m_kindChosen = true; });
    for (QComboBox* box : {m_where, m_kind, m_when}) connect(box, &QComboBox::activated, this, &FindPanel::search);
    for (HourField* box : {m_from, m_to}) connect(box, &HourField::edited, this, &FindPanel::search);
    connect(&playback, &Playback::worldTimelineChanged, m_list, &MatchList::forget);
    connect(m_list, &MatchList::picked, this, &FindPanel::goTo, Qt::QueuedConnection);
    connect(m_above, &NumberBox::valueChanged, this, &FindPanel::search);
    connect(m_previous, &QPushButton::clicked, this, [this] { go(Direction::Back); });
    connect(m_next, &QPushButton::clicked, this, [this] { go(Direction::Forward); });
}

void FindPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QScrollArea::keyPressEvent(event);
        return;
    }
    const bool back = event->modifiers().testFlag(Qt::ShiftModifier) || m_previous->hasFocus();
    go(back ? Direction::Back : Direction::Forward);
}

WeatherQuery FindPanel::query() const {
    WeatherQuery query{.where = m_places.at(m_where->currentIndex()),
                       .kind = m_kind->currentData().toString().toStdString(),
                       .above = m_above->value() / 100};
    if (m_when->currentIndex() == m_when->count() - 1)
        query.hours = {m_from->hour(), m_to->hour()};
    else
        query.phase = m_when->currentData().toString().toStdString();
    return query;
}

void FindPanel::listChoices() {
    const WorldTimeline& worldTimeline = m_playback.worldTimeline();
    m_places = worldTimeline.changing();
    if (m_places.empty()) m_places.emplace_back();
    Choices places;
    for (const WeatherSourceId& each : m_places)
        places.emplace_back(weatherSourceName(each),
                            QString::number(static_cast<int>(each.kind)) + fromUtf8(each.name));
    offerChoices(m_where, places, 0);
    if (const auto shown = std::ranges::find(m_places, m_playback.weatherSource());
        !m_placeChosen && shown != m_places.end())
        m_where->setCurrentIndex(static_cast<int>(shown - m_places.begin()));

    Choices kinds;
    const WeatherSourceId& source = m_places.at(m_where->currentIndex());
    const std::vector<ambient::Weather> possible = worldTimeline.track(source).kinds();
    for (const ambient::Weather& each : possible) kinds.emplace_back(kindName(source, each.kind), fromUtf8(each.kind));
    // What was asked of another place stays, so that the answer can be that it never comes here.
    const std::pair asked(m_kind->currentText(), m_kind->currentData());
    if (m_kindChosen && !asked.second.toString().isEmpty() &&
        std::ranges::count(kinds, asked.second, &Choices::value_type::second) == 0)
        kinds.push_back(asked);
    kinds.emplace_back(tr("Any weather"), QString());
    offerChoices(m_kind, kinds, possible.size() > 1 && possible.front().kind == ambient::clearKind ? 1 : 0,
                 m_kindChosen);
    if (const Recalled* recalled = m_playback.recalled(); recalled && !m_kindChosen) {
        const Shot& shot = recalled->shot;
        const std::string kind =
            shot.village()
                ? shot.village()->weatherKind
                : std::string(ambient::weatherOf(shot.sky()->conditions, worldTimeline.contents().air()).kind);
        if (const int offered = m_kind->findData(fromUtf8(kind)); offered >= 0) m_kind->setCurrentIndex(offered);
    }

    Choices times{{tr("At any time"), QString()}};
    for (const std::string& phase : worldTimeline.daylight().phases())
        times.emplace_back(phaseName(worldTimeline.daylight(), phase), fromUtf8(phase));
    times.emplace_back(tr("Between"), true);
    offerChoices(m_when, times, 0);
}

void FindPanel::search() {
    m_settling.stop();
    listChoices();
    const WorldTimeline& worldTimeline = m_playback.worldTimeline();
    const WeatherQuery sought = query();
    m_from->setVisible(sought.hours.has_value());
    m_to->setVisible(sought.hours.has_value());
    const Instant now = m_playback.worldTime();
    const Result<Matches> found = findWeather(worldTimeline, sought, now);
    m_found = found.value_or(Matches());
    m_answer->setText(found ? matchesText(*found, worldTimeline, sought, now) : messageOf(found.error()));
    m_list->display(m_found.upcoming, worldTimeline, sought, now);
    repaintInLaterTurn(*window());
}

void FindPanel::go(Direction direction) {
    search();
    const std::optional<TimeRange> found = direction == Direction::Forward ? m_found.next : m_found.previous;
    if (!found && direction == Direction::Back && !m_found.never)
        m_answer->setText(tr("It has not come and gone in the last %1.").arg(durationText(m_found.reach)));
    if (found) goTo(*found);
}

void FindPanel::goTo(TimeRange found) {
    const WeatherSourceId where = query().where;
    m_playback.pause();
    m_playback.setWeatherSource(where);
    m_playback.seekTo(heartOf(found, m_playback.worldTimeline().track(where)));
    search();
}

} // namespace welkin
