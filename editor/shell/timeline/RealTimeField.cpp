#include "editor/shell/timeline/RealTimeField.h"

#include "editor/widgets/StockWidgets.h"
#include "model/viewing/timeline/TimeText.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>

namespace welkin {

RealTimeField::RealTimeField() : TimeField(tr("Real time"), utcText({})) {
    setToolTip(plainTip(tr("The real time, on which the game's clock and weather run. Paste an ISO time or Unix "
                           "milliseconds from a player's report to go there.")));
}

void RealTimeField::display(Instant time) {
    m_time = time;
    setDisplayed(utcText(time));
}

/// A pasted time replaces the whole, wherever the caret is.
void RealTimeField::keyPressEvent(QKeyEvent* event) {
    const QString pasted = event->matches(QKeySequence::Paste) ? QApplication::clipboard()->text() : QString();
    constexpr qsizetype longestPart = 4;
    if (pasted.size() > longestPart && take(pasted))
        setText(utcText(m_time));
    else
        TimeField::keyPressEvent(event);
}

bool RealTimeField::take(const QString& typed) {
    const std::optional<Instant> time = findInstant(typed);
    if (time) emit edited(*time);
    return time.has_value();
}

/// An offset or more digits may always follow.
bool RealTimeField::isComplete(const QString& /*typed*/) const {
    return false;
}

QString RealTimeField::refusalOf(const QString& typed) const {
    return tr("'%1' is no time. Give one such as 2027-03-01T18:30Z, or Unix milliseconds.").arg(typed);
}

void RealTimeField::step(int part, int by) {
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(qRound64(m_time.time_since_epoch().count()), Qt::UTC);
    const std::array stepped{time.addYears(by),         time.addMonths(by),      time.addDays(by),
                             time.addSecs(3600LL * by), time.addSecs(60LL * by), time.addSecs(by)};
    emit edited(Instant(Milliseconds(stepped.at(std::clamp(part, 0, 5)).toMSecsSinceEpoch())));
}

} // namespace welkin
