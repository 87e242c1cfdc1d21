#include "editor/live/SavedServers.h"

#include "netsync/access/Identity.h"

#include <QDir>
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

} // namespace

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
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/identities");
    folder.mkpath(QStringLiteral("."));
    QString path;
    for (int number = 1; path.isEmpty() || QFile::exists(path); ++number)
        path = folder.filePath(QStringLiteral("identity-%1.key").arg(number));
    return net::Identity::generate().saveAs(path).map([&] { return path; });
}

} // namespace welkin
