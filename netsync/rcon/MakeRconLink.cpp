#include "netsync/access/Certificates.h"
#include "netsync/rcon/RconLink.h"

namespace welkin::rcon {

tl::expected<std::unique_ptr<net::Link>, QString> makeLink(const net::LinkOptions& options, Timing timing) {
    const QUrl& url = options.url;
    Address address{url.host(), static_cast<quint16>(url.port(Address().port)), url.userName()};
    if (url.path().size() > 1 || url.hasQuery() || url.hasFragment())
        return tl::make_unexpected(RconLink::tr("An RCON address is rcon://HOST:PORT or rcons://HOST:PORT"));
    if (url.scheme() == "rcons") {
        const auto tls = net::clientTls(options.certificateFile);
        if (!tls) return tl::make_unexpected(tls.error());
        address.tls = *tls;
    } else if (!net::isLoopback(address.host)) {
        return tl::make_unexpected(RconLink::tr("rcon:// would send the password in the clear, so it reaches only this "
                                                "computer; use rcons://, or a tunnel that starts at 127.0.0.1"));
    } else if (!options.certificateFile.isEmpty()) {
        return tl::make_unexpected(RconLink::tr("rcon:// has no certificate to check; use rcons://"));
    }
    return std::make_unique<RconLink>(std::move(address), options.follows, timing);
}

} // namespace welkin::rcon
