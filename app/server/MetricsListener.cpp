#include "app/server/MetricsListener.h"

#include "app/server/Process.h"

#include <httplib.h>

#include <future>

namespace welkin::server {
namespace {

constexpr std::chrono::seconds pagePatience{3};

httplib::Server::Handler handlerOf(Monitoring& monitoring, Monitoring::Page (Monitoring::*make)() const) {
    return [&monitoring, make](const httplib::Request& /*request*/, httplib::Response& response) {
        const auto promised = std::make_shared<std::promise<Monitoring::Page>>();
        std::future<Monitoring::Page> coming = promised->get_future();
        QMetaObject::invokeMethod(&monitoring,
                                  [&monitoring, make, promised] { promised->set_value((monitoring.*make)()); });
        const bool hasCome = coming.wait_for(pagePatience) == std::future_status::ready;
        const Monitoring::Page page = hasCome ? coming.get() : Monitoring::Page{503, "text/plain", "not answering\n"};
        response.status = page.status;
        response.set_content(page.text, page.type);
    };
}

} // namespace

MetricsListener::MetricsListener(Monitoring& monitoring) : m_http(std::make_unique<httplib::Server>()) {
    m_http->Get("/healthz", handlerOf(monitoring, &Monitoring::health));
    m_http->Get("/metrics", handlerOf(monitoring, &Monitoring::metrics));
    m_http->set_payload_max_length(0);
    m_http->set_keep_alive_max_count(1);
    m_http->set_keep_alive_timeout(1);
    m_http->set_read_timeout(1);
    // The library would share the port with another server that asks for it.
    m_http->set_socket_options([](socket_t socket) { reuseOnlyClosedPort(socket); });
}

MetricsListener::~MetricsListener() {
    if (!m_thread.joinable()) return;
    m_http->stop();
    m_thread.join();
}

tl::expected<std::unique_ptr<MetricsListener>, QString>
MetricsListener::listen(Monitoring& monitoring, const QHostAddress& address, quint16 port) {
    std::unique_ptr<MetricsListener> listener(new MetricsListener(monitoring));
    httplib::Server& http = *listener->m_http;
    const std::string host = address.toString().toStdString();
    const int bound = port == 0 ? http.bind_to_any_port(host) : http.bind_to_port(host, port) ? port : -1;
    if (bound < 0)
        return tl::make_unexpected(tr("cannot serve the metrics on %1, port %2").arg(address.toString()).arg(port));
    listener->m_url.setScheme(QStringLiteral("http"));
    listener->m_url.setHost(address.toString());
    listener->m_url.setPort(bound);
    listener->m_thread = std::thread([&http] { http.listen_after_bind(); });
    // Until it runs, it cannot be stopped.
    while (!http.is_running()) std::this_thread::yield();
    return listener;
}

} // namespace welkin::server
