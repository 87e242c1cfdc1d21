#include "app/server/LineWriter.h"
#include "app/server/MetricsListener.h"
#include "app/server/Options.h"
#include "app/server/Process.h"
#include "netsync/access/Certificates.h"
#include "netsync/console/LineReader.h"
#include "netsync/history/History.h"
#include "netsync/resources/host/Host.h"
#include "netsync/resources/host/ResourceFolder.h"
#include "netsync/server/StateFile.h"
#include "netsync/server/WatchedFiles.h"
#include "translations/Language.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <iostream>

namespace welkin::server {
namespace {

using namespace net;

constexpr int badInput = 1;
constexpr int wrongUsage = 2;

struct Console {
    LineWriter out{stdout};
    LineWriter err{stderr};

    int fail(const QString& why, int status = badInput) {
        err.write("welkin-server: " + why);
        return status;
    }

    /// Answers and what resources print are results; changes and troubles are the log.
    void show(const LogEntry& entry) {
        const QString line = entry.who.isEmpty() ? entry.text : QStringLiteral("[%1] %2").arg(entry.who, entry.text);
        if (entry.change || entry.isTrouble)
            err.write(QDateTime::currentDateTimeUtc().toString(Qt::ISODate) + u' ' + line);
        else
            out.write(line);
    }
};

void renewCertificate(const Options& options, Hub& hub, WireServer& server) {
    const auto tls = serverTls(options.certificate, options.key);
    if (!tls)
        return hub.logTrouble(
            QCoreApplication::translate("Server", "Not reloaded, and the old certificate stays: %1").arg(tls.error()));
    server.renewTls(*tls);
    const QString text = QCoreApplication::translate("Server", "Reloaded %1").arg(options.certificate);
    hub.record(HistoryKind::Reload, {}, text);
    hub.log({}, text);
}

tl::expected<Endpoint, QString> endpointOf(const Options& options, int connections) {
    Endpoint endpoint{.address = options.listen.host, .port = options.listen.port, .origins = options.origins};
    endpoint.limits.connections = connections;
    if (options.certificate.isEmpty()) return endpoint;
    return serverTls(options.certificate, options.key).map([&](const QSslConfiguration& tls) {
        endpoint.tls = tls;
        return endpoint;
    });
}

int serve(const Options& options, int connections, Console& console) {
    const auto settings = options.file.isEmpty() ? ServerSettings() : readSettings(options.file);
    if (!settings) return console.fail(settings.error());
    const auto endpoint = endpointOf(options, connections);
    if (!endpoint) return console.fail(endpoint.error());

    Hub hub(settings->config, settings->looks, options.seed);
    // Queued, so that the address is the first line whatever the start has to say.
    QObject::connect(&hub, &Hub::logged, &hub, std::bind_front(&Console::show, &console), Qt::QueuedConnection);
    const auto server = WireServer::listen(hub, *endpoint);
    if (!server) return console.fail(server.error());
    for (const QString& folder : options.resources)
        if (!QFileInfo(folder).isDir())
            return console.fail(QCoreApplication::translate("Server", "%1 is no folder").arg(folder));
    // From here on it may log, and the log travels over the wire, to admins of any language.
    language::use(language::english);
    const auto state = options.state.isEmpty() ? nullptr : StateFile::open(hub, options.state, options.file);
    if (!state) return console.fail(state.error());
    hub.record(HistoryKind::Start, {},
               QStringLiteral("Welkin " WELKIN_VERSION " has started on %1").arg((*server)->url().toString()));
    std::optional<SettingsFile> settingsFile;
    if (!options.file.isEmpty()) settingsFile.emplace(hub, options.file, *settings);
    std::optional<AclFile> aclFile;
    if (!options.acl.isEmpty()) aclFile.emplace(hub, **server, options.acl);
    scripting::Host scripts(hub);
    std::vector<const scripting::ResourceFolder*> resources;
    for (const QString& folder : options.resources) resources.push_back(new scripting::ResourceFolder(folder, scripts));
    Monitoring monitoring(hub, **server, [&] {
        return Health{.settingsAreBroken = settingsFile && settingsFile->isBroken(),
                      .aclIsBroken = aclFile && aclFile->isBroken(),
                      .stateIsUnwritable = *state && ((*state)->isUnwritable() || hub.history().isFailing()),
                      .aResourceIsDead = std::ranges::any_of(resources, &scripting::ResourceFolder::isDead)};
    });
    const auto metrics =
        options.metrics ? MetricsListener::listen(monitoring, options.metrics->host, options.metrics->port) : nullptr;
    if (!metrics) return console.fail(metrics.error());
    console.out.write("listening on " + (*server)->url().toString());
    if (*metrics) console.out.write("metrics on " + (*metrics)->url().toString());

    const auto reload = [&] {
        if (settingsFile) settingsFile->reload();
        if (aclFile) aclFile->reload();
        if (endpoint->tls) renewCertificate(options, hub, **server);
    };
    const auto finish = [&] {
        scripts.shutDown(std::chrono::seconds(2));
        // What the scripts have just changed and printed is stored and logged from the event loop.
        QCoreApplication::processEvents();
        (*server)->shutDown(std::chrono::seconds(2));
        hub.record(HistoryKind::Stop, {}, QStringLiteral("The server has stopped"));
        hub.history().write();
        if (*state) (*state)->bringUpToDate();
        console.out.flush();
        console.err.flush();
    };
    handleSignals(hub, reload, finish);

    LineReader input;
    const auto print = [&](const authority::CommandReply& reply) {
        for (const QString& each : QString::fromStdString(reply.text).split(u'\n', Qt::SkipEmptyParts))
            console.out.write(each);
        input.done();
    };
    QObject::connect(&input, &LineReader::lineRead, &hub, [&](const std::string& line) {
        scripts.inTurn([&, line] { hub.command(Caller::console(), line, {}, print); });
    });
    return QCoreApplication::exec();
}

} // namespace
} // namespace welkin::server

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): only running out of memory throws
    using namespace welkin::server;
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    const int connections = prepareProcess(welkin::net::Limits().connections);
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(QStringLiteral(WELKIN_VERSION));
    Console console;
    welkin::language::usePreferred();
    const auto options = parseOptions(QCoreApplication::arguments());
    return options ? serve(*options, connections, console) : console.fail(options.error(), wrongUsage);
}
