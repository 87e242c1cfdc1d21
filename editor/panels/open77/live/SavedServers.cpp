#include "editor/panels/open77/live/SavedServers.h"

#include "model/base/diagnostics/Messages.h"
#include "model/base/files/Disk.h"
#include "netsync/access/Acl.h"
#include "netsync/access/Certificates.h"
#include "netsync/access/Identity.h"
#include "netsync/link/Frames.h"

#include <QDir>
#include <QOperatingSystemVersion>
#include <QSettings>
#include <QStandardPaths>

#include <array>

namespace welkin {
namespace {

constexpr auto serversKey = "live/servers";
constexpr std::array serverFields{std::pair{"name", &SavedServer::name}, std::pair{"address", &SavedServer::address},
                                  std::pair{"identity", &SavedServer::identityFile},
                                  std::pair{"certificate", &SavedServer::certificateFile},
                                  std::pair{"config", &SavedServer::configFile}};

/// In a folder of the user's own data. `pattern` takes a number.
QString unusedDataPath(const QString& folderName, const QString& pattern) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u'/' + folderName);
    folder.mkpath(QStringLiteral("."));
    QString path;
    for (int number = 1; path.isEmpty() || QFile::exists(path); ++number) path = folder.filePath(pattern.arg(number));
    return path;
}

} // namespace

QString serverCommand(const QString& aclPath, const QString& address) {
    QString path = QDir::toNativeSeparators(aclPath);
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows)
        path = u'"' + path + u'"';
    else
        path = u'\'' + path.replace(u'\'', R"('\'')") + u'\'';
    QString command = "welkin-server --acl " + path + " --state state.json";
    if (const int port = QUrl(completedAddress(address)).port(net::defaultPort); port != net::defaultPort)
        command += " --listen 127.0.0.1:" + QString::number(port);
    return command;
}

QString completedAddress(const QString& typed) {
    QString address = typed.trimmed();
    if (address.isEmpty()) return QStringLiteral("ws://127.0.0.1:%1").arg(net::defaultPort);
    if (address.contains(u"://")) return address;
    return (net::isLoopback(QUrl("ws://" + address).host()) ? "ws://" : "wss://") + address;
}

std::vector<SavedServer> loadServers() {
    QSettings settings;
    std::vector<SavedServer> servers(std::clamp(settings.beginReadArray(serversKey), 0, 1000));
    for (int index = 0; SavedServer & server : servers) {
        settings.setArrayIndex(index++);
        for (const auto& [key, field] : serverFields) server.*field = settings.value(key).toString();
    }
    return servers;
}

void storeServers(const std::vector<SavedServer>& servers) {
    QSettings settings;
    settings.remove(serversKey);
    settings.beginWriteArray(serversKey);
    for (int index = 0; const SavedServer& server : servers) {
        settings.setArrayIndex(index++);
        for (const auto& [key, field] : serverFields) settings.setValue(key, server.*field);
    }
    settings.endArray();
}

tl::expected<QString, QString> createIdentity() {
    QString path = unusedDataPath(QStringLiteral("identities"), QStringLiteral("identity-%1.key"));
    return net::Identity::generate().saveAs(path).map([&] { return path; });
}

tl::expected<QString, QString> aclEntryOf(const QString& identityFile) {
    return net::Identity::load(identityFile).map([](const net::Identity& identity) {
        return net::Acl::entryFor(QDir::home().dirName(), identity.publicKey());
    });
}

tl::expected<void, QString> writeNewAcl(const QString& path, const QString& identityFile) {
    const auto identity = net::Identity::load(identityFile);
    if (!identity) return tl::make_unexpected(identity.error());
    if (QFileInfo::exists(path))
        return tl::make_unexpected(
            QCoreApplication::translate("SavedServers", "%1 is there already, and is left as it is. Copy the entry "
                                                        "into its principals instead.")
                .arg(QFileInfo(path).fileName()));
    const QString entry = net::Acl::entryFor(QDir::home().dirName(), identity->publicKey(), "*");
    const QString text = "{\n  \"version\": 1,\n  \"principals\": [\n    " + entry + "\n  ]\n}\n";
    return writeFile(path, text.toUtf8()).map_error(messageOf);
}

tl::expected<QString, QString> keepCertificates(const QString& pfxFile, const QString& password) {
    const auto certificates = net::readCertificates(pfxFile, password.toUtf8());
    if (!certificates)
        return tl::make_unexpected(
            QCoreApplication::translate("SavedServers", "That password does not open %1. If it is right, the file's "
                                                        "cipher is too old; export the certificate as PEM.")
                .arg(QFileInfo(pfxFile).fileName()));
    QByteArray text;
    for (const QSslCertificate& certificate : *certificates) text += certificate.toPem();
    QString path = unusedDataPath(QStringLiteral("certificates"), QStringLiteral("certificate-%1.pem"));
    const Outcome written = writeFile(path, text);
    if (!written) return tl::make_unexpected(messageOf(written.error()));
    return path;
}

} // namespace welkin
