#pragma once

#include "netsync/server/FileClaim.h"
#include "netsync/server/Hub.h"
#include "netsync/server/StateCodec.h"

#include <QCoreApplication>
#include <QLockFile>

namespace welkin::net {

/// Keeps a hub's scopes in a file, and its plan beside that, from one process to the next.
class StateFile {
    Q_DECLARE_TR_FUNCTIONS(StateFile)

public:
    using Clock = std::function<ComputerTime()>;

    /// Resumes from the file if there is one. One that is damaged, of a newer version or in use is left as it is.
    /// `settingsFile` is where the hub's settings come from, and empty if none were given.
    static tl::expected<std::unique_ptr<StateFile>, QString>
    open(Hub& hub, const QString& path, const QString& settingsFile, Clock clock = ComputerTime::now);
    ~StateFile();

    /// Writes the file again if the last write failed, the file is gone, or the wall clock has been corrected since.
    /// Likewise the plan. A timer calls it each second.
    void bringUpToDate();
    /// Whether the last write failed, or the next one would.
    bool isUnwritable() const;

private:
    struct Contents {
        authority::Saved scopes;
        std::vector<plan::Hold> holds;
    };

    StateFile(Hub& hub, const QString& path, Clock clock);
    tl::expected<Contents, QString> read() const;
    tl::expected<void, QString> write(const authority::Saved& saved);
    bool keep(const authority::Saved& saved);
    tl::expected<void, QString> keepPlan(const plan::Plan& plan);
    QString planPath() const { return m_path + ".plan"; }
    QString inUseText() const;

    Hub& m_hub;
    QString m_path;
    Clock m_clock;
    QLockFile m_lock;   ///< On the name, which stays while the file is replaced.
    FileClaim m_claim;  ///< On the file, which may have other names.
    Instant m_bootedAt; ///< As it was last written.
    bool m_isFailing = false;
    bool m_isPlanFailing = false;
    QTimer m_checking;
};

} // namespace welkin::net
