#include "editor/panels/open77/history/HistoryExport.h"

#include "editor/panels/open77/live/Wording.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Toast.h"
#include "netsync/history/HistoryText.h"

#include <QDir>

namespace welkin {

HistoryExport::HistoryExport(net::Link& link, const net::HistoryQuery& query, const QString& path, QWidget* parent)
    : QProgressDialog(parent), m_file(path), m_feed(link, query, std::nullopt) {
    setWindowTitle(tr("Export the History"));
    setLabel(plainLabel(tr("Reading the history…")));
    setRange(0, 0);
    setMinimumDuration(300);
    setValue(0);
    connect(this, &QProgressDialog::canceled, this, &HistoryExport::finish);
    connect(&link, &QObject::destroyed, &m_feed, [this] { fail(historyRefusalText(net::refusal::notAttached)); });
    connect(&m_feed, &net::HistoryFeed::found, this, &HistoryExport::write);
    connect(&m_feed, &net::HistoryFeed::refused, this,
            [this](const std::string& refusal) { fail(historyRefusalText(refusal)); });
    if (m_file.open(QIODevice::WriteOnly))
        m_file.write(net::historyCsvHeading());
    else
        fail(m_file.errorString());
}

void HistoryExport::write(const std::vector<net::HistoryEntry>& entries, bool isLast) {
    for (const net::HistoryEntry& entry : entries) m_file.write(net::historyCsvRow(entry));
    m_count += static_cast<int>(entries.size());
    setLabelText(tr("Entries so far: %L1").arg(m_count));
    if (!isLast) return;
    if (!m_file.commit()) return fail(m_file.errorString());
    Toast::of(*parentWidget())
        .say(tr("Exported %n entry(s) to %1.", nullptr, m_count).arg(QDir::toNativeSeparators(m_file.fileName())));
    finish();
}

void HistoryExport::fail(const QString& why) {
    if (m_feed.signalsBlocked()) return;
    Toast::of(*parentWidget()).say(tr("The history was not exported. %1").arg(why), Severity::Error);
    finish();
}

void HistoryExport::finish() {
    m_feed.blockSignals(true);
    reset();
    deleteLater();
}

QString historyRefusalText(const std::string& refusal) {
    if (refusal == net::refusal::connectionLost || refusal == net::refusal::notAttached)
        return HistoryExport::tr("The connection to the server is lost.");
    const QString advice = net::historyAdvice(refusal);
    return advice.isEmpty() ? refusalText(refusal) : advice;
}

} // namespace welkin
