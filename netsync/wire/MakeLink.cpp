#include "netsync/access/Certificates.h"
#include "netsync/rcon/RconLink.h"
#include "netsync/wire/WireLink.h"

namespace welkin::net {
namespace {

using MadeLink = tl::expected<std::unique_ptr<Link>, QString>;

MadeLink makeWireLink(const LinkOptions& options) {
    WireLink::Setup setup{.url = options.url, .follows = options.follows};
    if (options.url.scheme() == u"wss") {
        const auto tls = clientTls(options.certificateFile);
        if (!tls) return tl::make_unexpected(tls.error());
        setup.tls = *tls;
    } else if (!options.certificateFile.isEmpty()) {
        return tl::make_unexpected(Link::tr("ws:// has no certificate to check; use wss://"));
    }
    setup.url.setPort(options.url.port(defaultPort));
    if (!options.identityFile.isEmpty()) {
        if (!setup.tls && !isLoopback(options.url.host()))
            return tl::make_unexpected(
                Link::tr("An identity is never used over ws:// beyond this computer; use wss://"));
        const auto identity = Identity::load(options.identityFile);
        if (!identity) return tl::make_unexpected(identity.error());
        setup.identity = *identity;
    }
    return std::make_unique<WireLink>(std::move(setup));
}

} // namespace

MadeLink makeLink(const LinkOptions& options) {
    const QString scheme = options.url.isValid() && !options.url.host().isEmpty() ? options.url.scheme() : QString();
    if (!options.url.password().isEmpty())
        return tl::make_unexpected(Link::tr("A password does not belong in the address"));
    if (scheme == u"ws" || scheme == u"wss") return makeWireLink(options);
    if (scheme == u"rcon" || scheme == u"rcons") return rcon::makeLink(options);
    return tl::make_unexpected(
        Link::tr("Expected an address such as ws://127.0.0.1:%1, wss://HOST:PORT or rcon://127.0.0.1:PORT")
            .arg(defaultPort));
}

} // namespace welkin::net
