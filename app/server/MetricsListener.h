#pragma once

#include "app/server/Monitoring.h"

#include <thread>

namespace httplib {
class Server;
}

namespace welkin::server {

/// Serves /healthz and /metrics over HTTP. Its threads only carry the bytes: each page is made by the event loop,
/// so a server that hangs is not healthy.
class MetricsListener {
    Q_DECLARE_TR_FUNCTIONS(MetricsListener)

public:
    /// Port 0 picks a free one.
    static tl::expected<std::unique_ptr<MetricsListener>, QString> listen(Monitoring& monitoring,
                                                                          const QHostAddress& address, quint16 port);
    ~MetricsListener();

    const QUrl& url() const { return m_url; }

private:
    explicit MetricsListener(Monitoring& monitoring);

    std::unique_ptr<httplib::Server> m_http;
    QUrl m_url;
    std::thread m_thread;
};

} // namespace welkin::server
