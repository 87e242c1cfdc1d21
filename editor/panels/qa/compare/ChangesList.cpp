#include "editor/panels/qa/compare/ChangesList.h"

#include "editor/core/Session.h"
#include "editor/widgets/Placeholder.h"
#include "editor/widgets/StockWidgets.h"
#include "model/review/Diff.h"

#include <ranges>

namespace welkin {

ChangesList::ChangesList(Comparison& comparison, Session& session, const Playback& playback)
    : m_comparison(comparison), m_session(session), m_placeholder(setPlaceholder(*this, {})) {
    setAccessibleName(tr("Changes"));
    setToolTip(plainTip(tr("Click a change, or press Enter, to see it in the pictures and in the text.")));
    setWordWrap(true);
    setSpacing(4);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // It stays while it is empty, or the first edit would make the picture jump under the hand.
    setFixedWidth(fontMetrics().averageCharWidth() * 36);
    hide();

    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(150));
    const auto refreshSoon = [this] {
        setVisible(m_comparison.listsChanges());
        if (!isHidden()) m_pause.start();
    };
    connect(&m_pause, &QTimer::timeout, this, &ChangesList::refresh);
    connect(&comparison, &Comparison::changed, this, refreshSoon);
    connect(&playback, &Playback::worldTimelineChanged, this, refreshSoon);
    connect(this, &QListWidget::itemClicked, this, &ChangesList::goTo);
    connect(this, &QListWidget::itemActivated, this, &ChangesList::goTo);
}

void ChangesList::refresh() {
    constexpr int mostRows = 200;
    m_pause.stop();
    std::optional<review::Changes> changes = m_comparison.changes();
    // A long reason is cut off in the bar.
    const QString why = m_comparison.hint().isEmpty() ? tr("The changes are listed here once both sides can be read.")
                                                      : m_comparison.hint();
    m_placeholder->setText(changes ? tr("No change in meaning.") : why);
    m_changes = std::move(changes).value_or(review::Changes());
    QStringList texts;
    for (const review::Change& each : m_changes | std::views::take(mostRows)) texts << each.subject + u'\n' + each.text;
    if (const int left = static_cast<int>(m_changes.size()) - mostRows; left > 0) {
        texts << tr("and %n more", nullptr, left);
        m_changes.resize(mostRows);
    }
    // The rows stay, and with them the selection and the scrolling.
    while (count() > texts.size()) delete item(count() - 1);
    while (count() < texts.size()) addItem(QString());
    for (int row = 0; row < count(); ++row) item(row)->setText(texts[row]);
}

void ChangesList::goTo(const QListWidgetItem* item) {
    const auto index = static_cast<std::size_t>(row(item));
    // A span is good only for the text that it was found in.
    if (m_pause.isActive()) refresh();
    if (index >= m_changes.size()) return;
    const review::Change change = m_changes[index];
    if (change.sight) m_comparison.goTo(*change.sight);
    if (change.span) m_session.pointAt(*change.span);
}

} // namespace welkin
