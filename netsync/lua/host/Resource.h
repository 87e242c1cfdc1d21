#pragma once

#include "netsync/lua/host/Problem.h"
#include "netsync/lua/protocol/Message.h"

#include <QStringList>

#include <tl/expected.hpp>

#include <functional>

namespace welkin::scripting {

/// The resource that the authority itself stands for.
inline constexpr auto weatherResource = "open77_weather";

/// All that running a resource takes. It refers to no file.
struct Resource {
    std::string name;
    bool mayUseEnvironment = false;
    std::vector<Script> server; ///< The shared scripts come first on both sides.
    std::vector<Script> client;

    bool operator==(const Resource&) const = default;
};

/// Gives the file at a clean path inside the resource, or why it cannot.
using Files = std::function<tl::expected<QByteArray, QString>(const QString& path)>;

/// Refuses a link that leads out of the folder.
Files filesIn(const QString& folder);

/// `folderName` names the resource if the manifest does not.
tl::expected<Resource, Problem> readResource(const QString& folderName, const Files& files);

/// The manifest itself, and the scripts that it names inside its resource if it can be read.
QStringList filesNamedBy(std::string_view manifest);

/// Those files and the folders above them, of which any may be missing yet.
QStringList pathsToWatch(const QString& folder, const QStringList& files);

/// Whether a path stays in the folder, once the links on its way are followed. Its end need not exist.
bool staysInside(const QString& folder, const QString& path);

} // namespace welkin::scripting
