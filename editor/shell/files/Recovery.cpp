#include "editor/shell/files/Recovery.h"

#include "editor/shell/files/RecoverySlot.h"
#include "editor/shell/files/Waiting.h"
#include "editor/widgets/StockWidgets.h"
#include "model/base/diagnostics/Messages.h"
#include "model/base/diagnostics/codes/FileCodes.h"

#include <QDir>
#include <QLocale>
#include <QStandardPaths>

namespace welkin {
namespace {

auto askToRecover(QWidget* window, const RecoverySlot& slot, const Result<UnsavedWork>& work) {
    QMessageBox box(QMessageBox::NoIcon, Recovery::tr("Unsaved Work"), {}, QMessageBox::Discard | QMessageBox::Cancel,
                    window);
    box.setTextFormat(Qt::PlainText);
    const QString time = QLocale().toString(slot.writtenAt(), QLocale::ShortFormat);
    box.setText(work ? Recovery::tr("Welkin ended before your changes to %1 were saved. The last was made at %2.\n\n"
                                    "Recovering them writes no file until you save.")
                           .arg(work->title, time)
                     : Recovery::tr("Unsaved work of %1 lies in %2, but cannot be recovered.\n\n%3")
                           .arg(time, QDir::toNativeSeparators(slot.folder()), messageOf(work.error())));
    box.button(QMessageBox::Cancel)->setText(Recovery::tr("Ask Next Time"));
    box.button(QMessageBox::Discard)->setText(Recovery::tr("Discard"));
    if (work) box.addButton(QMessageBox::Yes)->setText(Recovery::tr("Recover"));
    box.setDefaultButton(work ? QMessageBox::Yes : QMessageBox::Cancel);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace

QString Recovery::standardFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

Recovery::Recovery(const QString& folder, Snapshot snapshot)
    : m_folder(folder), m_snapshot(std::move(snapshot)), m_slot(RecoverySlot::fresh(folder)) {
    m_writer.setMaxThreadCount(1);
    m_due.setSingleShot(true);
    m_due.setInterval(std::chrono::milliseconds(500));
    connect(&m_due, &QTimer::timeout, this, &Recovery::keep);
}

Recovery::~Recovery() {
    m_writer.waitForDone();
    const std::optional<UnsavedWork> work = m_isDropped ? std::nullopt : m_snapshot();
    if (work)
        m_slot->write(*work);
    else
        m_slot->clear();
}

void Recovery::follow() {
    m_isDropped = false;
    // Not restarted, so that work is kept during a long run of edits too.
    if (!m_due.isActive()) m_due.start();
}

void Recovery::keep() {
    if (m_isWriting) {
        m_due.start();
        return;
    }
    const std::optional<UnsavedWork> work = m_snapshot();
    if (!m_hasCopy && !work) return;
    m_hasCopy = work.has_value();
    m_isWriting = true;
    m_writer.start([this, slot = m_slot, work] {
        if (!work) slot->clear();
        const bool succeeded = !work || attempt([&] { return slot->write(*work); });
        QMetaObject::invokeMethod(this, [this, succeeded] {
            m_isWriting = false;
            const bool justFailed = !succeeded && !m_isFailing;
            m_isFailing = !succeeded;
            if (justFailed) emit failed({FileCode::NoRecoveryCopy, {}, {QDir::toNativeSeparators(m_folder)}});
            if (succeeded && !m_due.isActive()) emit kept();
        });
    });
}

void Recovery::offer(QWidget* window, const Restore& restore) {
    for (std::unique_ptr<RecoverySlot>& slot : RecoverySlot::abandoned(m_folder)) {
        const std::optional<UnsavedWork> work = askAbout(window, *slot);
        if (!work) continue;
        const bool isRestored = restore(*work);
        if (isRestored) {
            adopt(std::move(slot));
            return;
        }
    }
}

std::optional<UnsavedWork> Recovery::askAbout(QWidget* window, RecoverySlot& slot) {
    Result<UnsavedWork> work = waitFor(window, tr("Reading unsaved work…"), [&] { return slot.read(); });
    const QMessageBox::StandardButton answer = askToRecover(window, slot, work);
    if (answer == QMessageBox::Discard) slot.clear();
    return answer == QMessageBox::Yes ? std::optional(std::move(*work)) : std::nullopt;
}

void Recovery::adopt(std::unique_ptr<RecoverySlot> slot) {
    m_writer.start([ours = std::exchange(m_slot, std::move(slot))] { ours->clear(); });
    m_hasCopy = true;
}

} // namespace welkin
