#pragma once

#include "editor/core/OpenDocument.h"
#include "netsync/access/Identity.h"
#include "netsync/server/WatchedFiles.h"

namespace welkin {

class Session;

/// Nothing for no document, or for one with errors.
std::optional<net::ServerSettings> serverSettingsOf(const OpenDocument* open);

/// The server inside the studio. It keeps to the document that was in front when it started, whichever is now.
class EmbeddedServer {
public:
    static tl::expected<std::unique_ptr<EmbeddedServer>, QString> start(const Session& session);

    net::Hub& hub() { return m_hub; }
    QUrl url() const { return m_wire->url(); }
    /// Null once it has been closed.
    const OpenDocument* document() const;
    /// Loopback grants no rights here either: the link proves a key that never leaves the studio's memory.
    std::unique_ptr<net::Link> makeLink() const;
    /// Takes over the document's edits. While that has errors, and once it is closed, the last good settings stay.
    void followDocument();

private:
    explicit EmbeddedServer(const Session& session);

    const Session& m_session;
    DocumentId m_document;
    net::ServerSettings m_served;
    net::Identity m_identity = net::Identity::generate();
    net::Hub m_hub;
    std::unique_ptr<net::WireServer> m_wire;
};

} // namespace welkin
