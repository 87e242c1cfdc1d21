#include "editor/shell/files/DocumentRecoveries.h"

#include "editor/core/Session.h"
#include "editor/shell/files/Recovery.h"
#include "editor/shell/files/RecoverySlot.h"
#include "editor/shell/files/Waiting.h"
#include "editor/widgets/StockWidgets.h"
#include "model/base/diagnostics/Messages.h"

namespace welkin {

DocumentRecoveries::DocumentRecoveries(Session& session, QString folder, QObject* parent)
    : QObject(parent), m_session(session), m_folder(std::move(folder)) {
    for (const auto& each : session.open()) recoveryOf(each->id).follow();
    connect(&session, &Session::changed, this, [this] { recoveryOf(m_session.current().id).follow(); });
    connect(&session, &Session::closed, this, [this](DocumentId id) {
        dropCopy(id);
        m_recoveries.erase(id);
    });
}

DocumentRecoveries::~DocumentRecoveries() = default;

void DocumentRecoveries::offerAbandoned(QWidget* window) {
    for (std::unique_ptr<RecoverySlot>& slot : RecoverySlot::abandoned(m_folder)) {
        const std::optional<UnsavedWork> work = Recovery::askAbout(window, *slot);
        if (!work) continue;
        Result<std::unique_ptr<Document>> recovered =
            waitFor(window, tr("Recovering %1…").arg(work->title), [&] { return documentWith(*work); });
        if (!recovered) {
            tell(window, messageOf(recovered.error()));
            continue;
        }
        m_session.add(std::move(*recovered));
        recoveryOf(m_session.current().id).adopt(std::move(slot));
    }
}

void DocumentRecoveries::dropCopy(DocumentId id) {
    recoveryOf(id).dropCopy();
}

Recovery& DocumentRecoveries::recoveryOf(DocumentId id) {
    std::unique_ptr<Recovery>& recovery = m_recoveries[id];
    if (recovery) return *recovery;
    recovery =
        std::make_unique<Recovery>(m_folder, [this, id] { return unsavedWorkOf(*m_session.find(id)->document); });
    recovery->setParent(this);
    connect(recovery.get(), &Recovery::failed, &m_session, &Session::remark);
    return *recovery;
}

} // namespace welkin
