#include "editor/panels/realday/ChosenReport.h"

#include "editor/core/Playback.h"
#include "editor/panels/realday/RealDayDraft.h"
#include "editor/panels/realday/RealDayWording.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Thumbnail.h"
#include "editor/widgets/TimeFields.h"
#include "model/base/files/Sources.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace welkin {
namespace {

/// Says so while it still shows another report's sky.
class ReportPicture : public Thumbnail {
public:
    explicit ReportPicture(RenderThread& thread) : Thumbnail(thread, {432, 243}) {}

protected:
    void paintEvent(QPaintEvent* event) override {
        Thumbnail::paintEvent(event);
        if (isUpToDate()) return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QString notice = ChosenReport::tr("drawing…");
        const QRect pill(8, 8, fontMetrics().horizontalAdvance(notice) + 18, fontMetrics().height() + 6);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::dark.field);
        painter.drawRoundedRect(pill, pill.height() / 2., pill.height() / 2.);
        painter.setPen(theme::dark.text);
        painter.drawText(pill, Qt::AlignCenter, notice);
    }
};

} // namespace

ChosenReport::ChosenReport(RealDayDraft& draft, const Playback& playback, RenderThread& thread)
    : m_draft(draft), m_playback(playback), m_picture(new ReportPicture(thread)), m_title(plainLabel({}, "heading")),
      m_text(hintLabel()), m_hour(new HourField(tr("Hour of this report"), HourField::Precision::Minutes)),
      m_shift(plainLabel({}, "hint")), m_reset(resetButton()) {
    setFixedWidth(m_picture->width());
    m_picture->setAccessibleName(tr("The sky of this report"));
    m_text->setAlignment(Qt::AlignTop);
    m_text->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_text->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_hour->setToolTip(plainTip(tr("Shifts the whole day, so that this report comes at that hour.")));
    auto* startHere = new QPushButton(tr("Start with it"));
    startHere->setToolTip(plainTip(tr("Shifts the whole day, so that this report is the starting weather.")));
    m_reset->setAccessibleName(tr("Back to the reported hours"));
    m_reset->setToolTip(plainTip(m_reset->accessibleName()));

    auto* hour = new QHBoxLayout;
    hour->addWidget(plainLabel(tr("Comes at"), "row"));
    hour->addWidget(m_hour);
    hour->addStretch();
    hour->addWidget(startHere);
    auto* shift = new QHBoxLayout;
    shift->addWidget(m_shift);
    shift->addWidget(m_reset);
    shift->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addWidget(m_picture);
    column->addWidget(m_title);
    column->addWidget(m_text, 1);
    column->addLayout(hour);
    column->addLayout(shift);

    connect(&draft, &RealDayDraft::changed, this, &ChosenReport::refresh);
    connect(m_hour, &HourField::edited, this, &ChosenReport::moveToHour);
    connect(startHere, &QPushButton::clicked, this, [this] { m_draft.shiftBy(-time().value_or(Seconds(0))); });
    connect(m_reset, &QToolButton::clicked, &draft, &RealDayDraft::resetTime);
}

void ChosenReport::showRow(int row) {
    m_row = row;
    refresh();
}

std::optional<Seconds> ChosenReport::time() const {
    const RealDayDraft::Planned* planned = m_draft.planned();
    if (!planned || m_row < 0 || m_row >= std::ssize(planned->plan.rows)) return std::nullopt;
    return planned->plan.rows[m_row].time;
}

void ChosenReport::refresh() {
    m_shift->setText(RealDayWording::shift(m_draft.choice().shift));
    m_reset->setVisible(m_draft.choice().shift.count() != 0);
    if (!time()) return;
    const RealDayDraft::Planned& planned = *m_draft.planned();
    const scenery::RealDayPlan::Row& row = planned.plan.rows[m_row];
    const metar::Period& period = planned.station->periods[m_row];
    const WorldTimeline& world = m_playback.worldTimeline();
    m_title->setText(RealDayWording::weather(row, world.contents().air()));
    m_text->setText(tr("Line %1: %2").arg(QString::number(period.line), excerptOf(period.text, Encoding::Utf8, 200)));
    m_hour->display(timeOfDay(planned.plan.start + row.time));

    const ViewState shown = m_playback.viewState(View::Sky);
    const ViewState state{.time = world.start() + row.time,
                          .weather = row.weather,
                          .drift = CloudDrift::heldAt(),
                          .camera = shown.camera,
                          .options = shown.options,
                          .ground = shown.ground,
                          .groundChoice = shown.groundChoice};
    const Shot shot = makeShot(world, state);
    m_picture->setMoment(*shot.sky(), shot.ground);
    m_picture->update();
}

/// The short way round the clock.
void ChosenReport::moveToHour(Seconds hour) {
    if (!time()) return;
    const Seconds later = hour - timeOfDay(m_draft.planned()->plan.start + *time());
    m_draft.shiftBy(wrappedToDay(later + wholeDay / 2) - wholeDay / 2);
}

} // namespace welkin
