#pragma once

#include "netsync/server/Hub.h"

#include <QCoreApplication>
#include <QLockFile>

namespace welkin::net {

QByteArray encodeState(const authority::Saved& saved);
tl::expected<authority::Saved, QString> decodeState(std::string_view text);

/// Keeps a hub's scopes in a file, from one process to the next.
class StateFile {
    Q_DECLARE_TR_FUNCTIONS(StateFile)

public:
    /// Resumes from the file if there is one. One that is damaged, of a newer version or in use is left as it is.
    static tl::expected<std::unique_ptr<StateFile>, QString> open(Hub& hub, const QString& path);
    ~StateFile();

private:
    StateFile(Hub& hub, const QString& path);
    tl::expected<void, QString> resume();
    bool keep(const authority::Saved& saved);

    Hub& m_hub;
    QString m_path;
    QLockFile m_lock;
    bool m_isFailing = false;
};

} // namespace welkin::net
