#pragma once

#include "model/base/files/FileWatch.h"
#include "netsync/resources/host/Resource.h"

namespace welkin::scripting {

class Host;

/// Runs the resource in a folder, and again whenever its files change.
class ResourceFolder : public QObject {
    Q_OBJECT

public:
    /// It belongs to the host.
    ResourceFolder(const QString& folder, Host& host);

    /// Whether it could not start, or has failed. One that was stopped on purpose is not dead.
    bool isDead() const;

private:
    void load();

    QString m_folder;
    Host& m_host;
    FileWatch m_watch;
    std::optional<Resource> m_resource;
    QString m_lastProblem;
};

} // namespace welkin::scripting
