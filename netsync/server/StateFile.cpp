#include "netsync/server/StateFile.h"

#include "model/base/diagnostics/Messages.h"
#include "model/base/files/Disk.h"
#include "model/base/text/Encoding.h"
#include "netsync/history/History.h"
#include "netsync/server/PlanFile.h"
#include "netsync/server/Planner.h"

#include <QFileInfo>

namespace welkin::net {
namespace {

/// Where symbolic links lead, even if nothing is there yet.
QString endOfLinks(const QString& path) {
    constexpr int mostLinks = 40;
    QFileInfo info(path);
    if (info.isSymLink() && info.exists()) return info.canonicalFilePath();
    for (int count = 0; info.isSymLink() && count < mostLinks; ++count) info.setFile(info.symLinkTarget());
    return info.absoluteFilePath();
}

} // namespace

StateFile::StateFile(Hub& hub, const QString& path, Clock clock)
    : m_hub(hub), m_path(endOfLinks(path)), m_clock(std::move(clock)), m_lock(m_path + ".lock") {
    // Whatever its age, Qt takes over a lock only from a process that is gone.
    m_lock.setStaleLockTime(1);
    m_checking.callOnTimeout([this] { bringUpToDate(); });
}

StateFile::~StateFile() {
    m_hub.keepWith({});
    m_hub.planner().keepWith({});
}

tl::expected<std::unique_ptr<StateFile>, QString> StateFile::open(Hub& hub, const QString& path,
                                                                  const QString& settingsFile, Clock clock) {
    std::unique_ptr<StateFile> file(new StateFile(hub, path, std::move(clock)));
    const bool isLocked = file->m_lock.tryLock(200);
    if (!isLocked && file->m_lock.error() == QLockFile::LockFailedError) return tl::make_unexpected(file->inUseText());
    if (!file->m_claim.take(file->m_path)) return tl::make_unexpected(file->inUseText());
    const auto saved = file->read();
    if (!saved) return tl::make_unexpected(saved.error());
    const auto plan = readPlanFile(file->planPath());
    if (!plan) return tl::make_unexpected(plan.error());
    if (auto kept = hub.history().keepIn(file->m_path + ".history"); !kept) return tl::make_unexpected(kept.error());
    hub.resume(saved->scopes, settingsFile.isEmpty() ? QString() : QFileInfo(settingsFile).absoluteFilePath());
    hub.planner().keepWith(std::bind_front(&StateFile::keepPlan, file.get()));
    hub.planner().resume(*plan, saved->holds);
    // At once, so that the next start finds this one's epoch.
    const auto written = file->write(hub.authority().save());
    if (!written) return tl::make_unexpected(written.error());
    hub.keepWith(std::bind_front(&StateFile::keep, file.get()));
    file->m_checking.start(std::chrono::seconds(1));
    return file;
}

void StateFile::bringUpToDate() {
    const bool clockHasStepped = std::chrono::abs(m_clock().bootedAt() - m_bootedAt) > Seconds(1);
    if (m_isFailing || clockHasStepped || !QFileInfo::exists(m_path)) keep(m_hub.authority().save());
    if (!m_isPlanFailing && QFileInfo::exists(planPath())) return;
    const plan::Plan current = m_hub.planner().shownTo(true).plan;
    if (m_isPlanFailing || current != plan::Plan()) m_isPlanFailing = !writePlanFile(planPath(), current);
}

bool StateFile::isUnwritable() const {
    const auto isBarred = [](const QString& path) {
        const QFileInfo info(path);
        return info.exists() && (info.isDir() || !info.isWritable());
    };
    return m_isFailing || m_isPlanFailing || isBarred(m_path) || isBarred(planPath()) ||
           !QFileInfo(QFileInfo(m_path).path()).isWritable();
}

tl::expected<StateFile::Contents, QString> StateFile::read() const {
    if (!QFileInfo::exists(m_path)) return {};
    const Result<QByteArray> text = readFile(m_path);
    if (!text) return tl::make_unexpected(messageOf(text.error()));
    if (text->isEmpty()) {
        m_hub.logTrouble(tr("The state file %1 is empty: starting from the defaults").arg(m_path));
        return {};
    }
    const auto withHolds = [&](const authority::Saved& scopes) {
        return Contents{scopes, holdsInState(viewOf(*text))};
    };
    return decodeState(viewOf(*text), m_clock()).map(withHolds).map_error([this](const QString& why) {
        return tr("cannot use the state file %1: %2. It is left as it is; move it away to start from the defaults")
            .arg(m_path, why);
    });
}

tl::expected<void, QString> StateFile::write(const authority::Saved& saved) {
    if (!m_claim.take(m_path)) return tl::make_unexpected(inUseText());
    const ComputerTime now = m_clock();
    const Outcome written = writeFile(m_path, encodeState(saved, now, m_hub.planner().holds()));
    if (!written) return tl::make_unexpected(messageOf(written.error()));
    m_bootedAt = now.bootedAt();
    // Writing may have put a new file in the old one's place.
    m_claim.take(m_path);
    return {};
}

bool StateFile::keep(const authority::Saved& saved) {
    const auto written = write(saved);
    const bool wasFailing = m_isFailing;
    m_isFailing = !written;
    if (!written && !wasFailing) m_hub.logTrouble(written.error());
    if (written && wasFailing) m_hub.log({}, tr("The state file %1 is up to date again").arg(m_path));
    return written.has_value();
}

tl::expected<void, QString> StateFile::keepPlan(const plan::Plan& plan) {
    auto written = writePlanFile(planPath(), plan);
    m_isPlanFailing = !written;
    return written;
}

QString StateFile::inUseText() const {
    return tr("another server is using the state file %1").arg(m_path);
}

} // namespace welkin::net
