#include "editor/panels/open77/plan/RuleDialog.h"

#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/plan/PlanWording.h"
#include "editor/widgets/DurationField.h"
#include "editor/widgets/StockWidgets.h"
#include "model/open77/plan/CommandLines.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QStackedWidget>
#include <QTimeZone>

namespace welkin {
namespace {

constexpr std::chrono::hours suggestedStart{20};
constexpr std::chrono::hours suggestedLength{3};

QComboBox* typableBox(const QString& name, const QStringList& choices, const QString& current) {
    QComboBox* box = choiceBox(name);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->addItems(choices);
    box->setCurrentIndex(static_cast<int>(choices.indexOf(current)));
    box->setEditText(current);
    box->completer()->setCompletionMode(QCompleter::PopupCompletion);
    box->completer()->setFilterMode(Qt::MatchContains);
    return box;
}

QPushButton* toggleButton(const QString& text, bool isOn) {
    auto* button = new QPushButton(text);
    setRole(*button, "toggle");
    button->setAutoDefault(false);
    button->setCheckable(true);
    button->setChecked(isOn);
    return button;
}

} // namespace

RuleDialog::RuleDialog(LiveSession& live, const plan::Rule& rule, QWidget* parent)
    : PlanDialog(live, rule.number > 0 ? tr("Edit the rule") : tr("New rule"),
                 rule.number > 0 ? tr("Save the rule") : tr("Add the rule"), parent),
      m_number(rule.number), m_what(choiceBox(tr("Weather or scene"))), m_weekdays(new QButtonGroup(this)),
      m_days(new QStackedWidget), m_from(new HourField(tr("Begins, in real time"), HourField::Precision::Minutes)),
      m_goesBack(new QCheckBox(tr("go back at"))),
      m_until(new HourField(tr("Ends, in real time"), HourField::Precision::Minutes)),
      m_lasts(new DurationField(tr("How long, in real time"))) {
    const auto* weekly = std::get_if<plan::Weekly>(&rule.when);
    const Instant start = weekly ? live.planNow() : std::get<Instant>(rule.when);
    const LocalTime local = plan::localTimeIn(rule.zone, start);
    m_date = dateOf(local);
    m_start = weekly ? weekly->from : timeOfDay(local);
    m_length = rule.length.value_or(suggestedLength);
    if (!weekly && rule.length) m_length = plan::localTimeIn(rule.zone, start + *rule.length) - local;
    m_goesBack->setChecked(rule.length.has_value());

    addWhat(rule);
    addWhere(rule.scope);
    addDays(weekly);
    addHours();
    addZone(rule.zone);
    displayHours();
    m_what->setFocus();
}

plan::Rule RuleDialog::suggestion(const LiveSession& live, authority::ScopeId scope) {
    std::string zone = plan::zoneNamed(QTimeZone::systemTimeZoneId().toStdString()).value_or("UTC");
    for (const plan::Rule& rule : live.plan().plan.rules)
        if (!rule.isTimedChange()) zone = rule.zone;
    return {.scope = scope, .when = plan::Weekly{{}, suggestedStart}, .length = suggestedLength, .zone = zone};
}

void RuleDialog::addWhat(const plan::Rule& rule) {
    const auto offer = [this](const QString& label, std::variant<std::string, plan::Scene> scene) {
        m_what->addItem(label);
        m_scenes.push_back(std::move(scene));
    };
    for (const auto& [name, scene] : live().plan().plan.scenes)
        offer(tr("%1 (scene: %2)").arg(QString::fromStdString(name), PlanWording::scene(scene)), name);
    for (const authority::Preset& preset : live().catalogue().presets)
        offer(QString::fromStdString(preset.name), plan::Scene{.weather = preset.name});
    if (rule.number > 0 && std::ranges::count(m_scenes, rule.scene) == 0) offer(PlanWording::whatOf(rule), rule.scene);
    const auto current = std::ranges::find(m_scenes, rule.scene);
    m_what->setPlaceholderText(tr("Choose a weather or a scene"));
    m_what->setCurrentIndex(current == m_scenes.end() ? -1 : static_cast<int>(current - m_scenes.begin()));
    m_what->setMaxVisibleItems(16);
    m_what->setToolTip(plainTip(tr("A saved scene, or one of the server's presets.")));
    form().addRow(tr("What"), m_what);
    connect(m_what, &QComboBox::currentIndexChanged, this, &RuleDialog::check);
}

void RuleDialog::addWhere(authority::ScopeId scope) {
    QStringList titles;
    for (const authority::ScopeId each : live().knownScopes()) titles << live().titleOf(each);
    m_where = typableBox(tr("Bucket"), titles, live().titleOf(scope));
    m_where->setToolTip(plainTip(tr("Choose a bucket, or type its number.")));
    form().addRow(tr("Where"), m_where);
    connect(m_where, &QComboBox::editTextChanged, this, &RuleDialog::check);
}

void RuleDialog::addDays(const plan::Weekly* weekly) {
    auto* week = new QWidget;
    auto* row = new QHBoxLayout(week);
    row->setContentsMargins({});
    row->setSpacing(3);
    m_weekdays->setExclusive(false);
    for (int day = 0; day < 7; ++day) {
        QPushButton* button =
            toggleButton(locale().dayName(day + 1, QLocale::ShortFormat), weekly && weekly->days[day]);
        button->setAccessibleName(locale().dayName(day + 1));
        m_weekdays->addButton(button, day);
        row->addWidget(button, 1);
    }
    auto* date = new DateField(tr("Date"));
    date->display(m_date);
    m_days->addWidget(week);
    m_days->addWidget(date);
    m_days->setCurrentIndex(weekly ? 0 : 1);
    m_days->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* repeats = new QButtonGroup(this);
    repeats->addButton(toggleButton(tr("Every week"), weekly != nullptr), 0);
    repeats->addButton(toggleButton(tr("Once"), weekly == nullptr), 1);
    addRow(tr("When"), {repeats->button(0), repeats->button(1)});
    form().addRow(QString(), m_days);

    connect(repeats, &QButtonGroup::idClicked, m_days, &QStackedWidget::setCurrentIndex);
    connect(m_days, &QStackedWidget::currentChanged, this, &RuleDialog::check);
    connect(m_weekdays, &QButtonGroup::idToggled, this, &RuleDialog::check);
    connect(date, &DateField::edited, this, [this](Date typed) {
        m_date = typed;
        check();
    });
}

void RuleDialog::addHours() {
    m_goesBack->setToolTip(plainTip(tr("Without this, the change stays until something else is set.")));
    addRow(tr("Real time"), {m_from, m_goesBack, m_until, plainLabel(tr("after"), "row"), m_lasts});
    const auto setHours = [this](Seconds start, Seconds length) {
        m_start = start;
        m_length = length;
        displayHours();
        check();
    };
    // The hour at the other end stays, and so do the whole days in between.
    const auto lengthBetween = [this](Seconds start, Seconds end) {
        const Seconds rest = wrappedToDay(end - start);
        const Seconds days =
            m_length > wholeDay ? std::chrono::ceil<std::chrono::days>(m_length) - wholeDay : Seconds(0);
        return days + (rest > Seconds(0) ? rest : Seconds(wholeDay));
    };
    connect(m_from, &HourField::edited, this,
            [=, this](Seconds start) { setHours(start, lengthBetween(start, m_start + m_length)); });
    connect(m_until, &HourField::edited, this,
            [=, this](Seconds end) { setHours(m_start, lengthBetween(m_start, end)); });
    connect(m_lasts, &DurationField::edited, this, [=, this](Seconds length) { setHours(m_start, length); });
    connect(m_goesBack, &QCheckBox::toggled, this, [=, this] { setHours(m_start, m_length); });
}

void RuleDialog::displayHours() {
    m_from->display(m_start);
    m_until->display(wrappedToDay(m_start + m_length));
    m_lasts->display(m_length);
    m_until->setEnabled(m_goesBack->isChecked());
    m_lasts->setEnabled(m_goesBack->isChecked());
}

void RuleDialog::addZone(const std::string& zone) {
    QStringList zones{"UTC"};
    for (const QByteArray& each : QTimeZone::availableTimeZoneIds())
        if (each.contains('/')) zones << QString::fromLatin1(each);
    m_zone = typableBox(tr("Time zone"), zones, QString::fromStdString(zone));
    m_zone->setToolTip(plainTip(tr("Type a city. The rule keeps to that zone's clocks, also through summer time.")));
    form().addRow(tr("Time zone"), m_zone);
    connect(m_zone, &QComboBox::editTextChanged, this, &RuleDialog::check);
}

tl::expected<authority::ScopeId, QString> RuleDialog::typedScope() const {
    const QString typed = m_where->currentText().trimmed();
    QStringList titles;
    for (const authority::ScopeId each : live().knownScopes()) {
        if (live().titleOf(each).compare(typed, Qt::CaseInsensitive) == 0) return each;
        titles << live().titleOf(each);
    }
    return plan::scopeNamed(live().plan().plan, typed.toStdString()).map_error([&](const std::string& /*refusal*/) {
        return tr("Type a bucket's number, or choose one of these: %1").arg(titles.join(u", "));
    });
}

tl::expected<plan::Rule, QString> RuleDialog::typedRule() const {
    if (m_what->currentIndex() < 0) return tl::make_unexpected(tr("Choose what the rule applies."));
    const auto scope = typedScope();
    if (!scope) return tl::make_unexpected(scope.error());
    const std::optional<std::string> zone = plan::zoneNamed(m_zone->currentText().trimmed().toStdString());
    if (!zone) return tl::make_unexpected(tr("Choose a time zone from the list, such as Europe/Warsaw."));
    plan::Rule rule{.number = m_number, .scope = *scope, .scene = m_scenes.at(m_what->currentIndex()), .zone = *zone};
    const bool isWeekly = m_days->currentIndex() == 0;
    if (m_goesBack->isChecked()) {
        if (m_length < Seconds(1) || m_length > (isWeekly ? std::chrono::days(7) : plan::limits::length))
            return tl::make_unexpected(tr("A weekly rule lasts up to a week, and a single one up to a year."));
        rule.length = m_length;
    }
    if (!isWeekly) {
        const Instant start = plan::instantIn(*zone, m_date + m_start);
        rule.when = start;
        if (rule.length) rule.length = plan::endIn(*zone, m_date + m_start, m_length) - start;
        return rule;
    }
    plan::Weekly weekly{.from = m_start};
    for (int day = 0; day < 7; ++day) weekly.days[day] = m_weekdays->button(day)->isChecked();
    if (weekly.days.none()) return tl::make_unexpected(tr("Choose the days of the week."));
    rule.when = weekly;
    return rule;
}

tl::expected<PlanDialog::Edit, QString> RuleDialog::edit() const {
    const auto rule = typedRule();
    if (!rule) return tl::make_unexpected(rule.error());
    const plan::Plan& plan = live().plan().plan;
    if (QString why = live().whyNotPlan(plan.sceneOf(*rule), rule->scope); !why.isEmpty())
        return tl::make_unexpected(why);
    const Instant now = live().planNow();
    const std::vector<plan::Spell> running = plan::spellsOf(plan, *rule, now, now);
    QString outcome;
    if (rule->length && !running.empty())
        outcome = tr("It begins at once, and goes back at %1 on this computer's clock.")
                      .arg(PlanWording::realTime(running.back().end, now));
    else if (const std::optional<plan::Spell> next = plan::nextSpellOf(plan, *rule, now))
        outcome = tr("It begins %1: %2 on this computer's clock.")
                      .arg(PlanWording::wait(next->start, now), PlanWording::realTime(next->start, now));
    else
        return tl::make_unexpected(tr("That time is over."));
    return Edit{plan::addRuleCommand(*rule), rule->scope, PlanWording::whenOf(*rule, now) + u'\n' + outcome};
}

} // namespace welkin
