#include "editor/panels/open77/live/EmbeddedServer.h"

#include "editor/core/Session.h"
#include "model/open77/presets/Presets.h"
#include "netsync/wire/WireLink.h"

namespace welkin {

std::optional<net::ServerSettings> serverSettingsOf(const OpenDocument* open) {
    if (!open || open->document->isTextAhead()) return std::nullopt;
    const DocumentContents& contents = open->document->contents();
    if (firstError(contents.diagnostics)) return std::nullopt;
    return net::ServerSettings{presets::configOf(contents), presets::looksOf(contents)};
}

EmbeddedServer::EmbeddedServer(const Session& session)
    : m_session(session), m_document(session.current().id),
      m_served(serverSettingsOf(document()).value_or(net::ServerSettings())), m_hub(m_served.config, m_served.looks) {}

tl::expected<std::unique_ptr<EmbeddedServer>, QString> EmbeddedServer::start(const Session& session) {
    std::unique_ptr<EmbeddedServer> server(new EmbeddedServer(session));
    auto wire = net::WireServer::listen(server->m_hub, {});
    if (!wire) return tl::make_unexpected(wire.error());
    server->m_wire = std::move(*wire);
    net::Acl acl;
    acl.add(server->m_identity.publicKey(), {QStringLiteral("studio"), {"*"}});
    server->m_wire->setAcl(acl);
    return server;
}

const OpenDocument* EmbeddedServer::document() const {
    return m_session.find(m_document);
}

std::unique_ptr<net::Link> EmbeddedServer::makeLink() const {
    return std::make_unique<net::WireLink>(net::WireLink::Setup{url(), m_identity});
}

void EmbeddedServer::followDocument() {
    const std::optional<net::ServerSettings> settings = serverSettingsOf(document());
    if (!settings || *settings == m_served) return;
    m_served = *settings;
    m_hub.reload(settings->config, settings->looks);
}

} // namespace welkin
