#include "app/server/Options.h"

#include "netsync/link/Frames.h"

#include <QCommandLineParser>

namespace welkin::server {
namespace {

struct OptionsText {
    Q_DECLARE_TR_FUNCTIONS(Options)
};

std::optional<ListenAddress> listenAddressOf(const QString& text) {
    const qsizetype colon = text.lastIndexOf(u':');
    QString host = text.left(colon);
    if (host.startsWith(u'[') && host.endsWith(u']')) host = host.sliced(1, host.size() - 2);
    bool isPort = false;
    const ListenAddress address{host.compare(u"localhost", Qt::CaseInsensitive) == 0 ? QHostAddress::LocalHost
                                                                                     : QHostAddress(host),
                                text.sliced(colon + 1).toUShort(&isPort)};
    return colon > 0 && isPort && !address.host.isNull() ? std::optional(address) : std::nullopt;
}

} // namespace

tl::expected<Options, QString> parseOptions(const QStringList& arguments) {
    const QString loopback = QStringLiteral("127.0.0.1:%1").arg(net::defaultPort);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        OptionsText::tr("Serve a world's time and weather. Console commands are read from standard input."));
    parser.addPositionalArgument("FILE", OptionsText::tr("A config.lua or a .welkin file, reloaded when it is saved"),
                                 "[FILE]");
    parser.addOptions({
        {"listen", OptionsText::tr("By default %1. Port 0 picks a free one").arg(loopback), "HOST:PORT", loopback},
        {"acl", OptionsText::tr("Who may change what. Without it, only the console may"), "FILE"},
        {"state", OptionsText::tr("Keep every bucket's time and weather here, from one start to the next"), "FILE"},
        {"resource", OptionsText::tr("Run this Lua resource, again whenever it is saved. May be repeated"), "DIR"},
        {"cert", OptionsText::tr("A PEM certificate for TLS, which any address but loopback needs"), "FILE"},
        {"key", OptionsText::tr("The certificate's private key"), "FILE"},
        {"origin", OptionsText::tr("Admit browser pages from here. May be repeated"), "ORIGIN"},
        {"metrics", OptionsText::tr("Serve /healthz and /metrics here, over plain HTTP"), "HOST:PORT"},
        {"seed", OptionsText::tr("Pick the same random weather at each start"), "N"},
        {{"h", "help"}, OptionsText::tr("Print this help")},
        {"version", OptionsText::tr("Print the version")},
    });
    if (!parser.parse(arguments)) return tl::make_unexpected(parser.errorText());
    if (parser.isSet("help")) parser.showHelp();
    if (parser.isSet("version")) parser.showVersion();
    for (const char* name : {"acl", "state", "cert", "key", "origin", "resource"})
        if (parser.values(name).contains(u"")) return tl::make_unexpected(OptionsText::tr("--%1 is empty").arg(name));

    Options options{.file = parser.positionalArguments().value(0),
                    .acl = parser.value("acl"),
                    .state = parser.value("state"),
                    .certificate = parser.value("cert"),
                    .key = parser.value("key"),
                    .origins = parser.values("origin"),
                    .resources = parser.values("resource")};
    if (parser.positionalArguments().size() > 1) return tl::make_unexpected(OptionsText::tr("give one FILE at most"));
    const QString noAddress = OptionsText::tr("--%1 takes an IP address and a port, such as %2");
    const std::optional<ListenAddress> listen = listenAddressOf(parser.value("listen"));
    if (!listen) return tl::make_unexpected(noAddress.arg(u"listen", loopback));
    options.listen = *listen;
    options.metrics = listenAddressOf(parser.value("metrics"));
    if (parser.isSet("metrics") && !options.metrics)
        return tl::make_unexpected(noAddress.arg(u"metrics", u"127.0.0.1:11788"));
    if (parser.isSet("cert") != parser.isSet("key"))
        return tl::make_unexpected(OptionsText::tr("--cert and --key go together"));
    bool isSeed = true;
    if (parser.isSet("seed")) options.seed = parser.value("seed").toULongLong(&isSeed);
    if (!isSeed) return tl::make_unexpected(OptionsText::tr("--seed takes a whole number"));
    return options;
}

} // namespace welkin::server
