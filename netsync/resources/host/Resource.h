#pragma once

#include "netsync/resources/host/Dependency.h"
#include "netsync/resources/host/Problem.h"
#include "netsync/resources/host/ResourceFiles.h"
#include "netsync/resources/protocol/Message.h"

namespace welkin::scripting {

/// The resource that the authority itself stands for.
inline constexpr auto weatherResource = "open77_weather";

/// All that running a resource takes. It refers to no file.
struct Resource {
    std::string name;
    bool mayUseEnvironment = false;
    std::vector<Script> server; ///< The shared scripts come first on both sides.
    std::vector<Script> client;
    std::string version = "0.0.0";
    std::vector<Dependency> dependencies;
    std::vector<std::string> serverExports; ///< Global functions to publish once the scripts have run.
    std::vector<std::string> clientExports;
    std::vector<Problem> warnings; ///< What Open77 would refuse, though it runs here.

    bool operator==(const Resource&) const = default;
};

/// `folderName` names the resource if the manifest does not.
tl::expected<Resource, Problem> readResource(const QString& folderName, const Files& files);

struct NamedFiles {
    QStringList paths;   ///< The manifest itself, and the scripts that it names inside its resource.
    QStringList folders; ///< Where its wildcards look.
};

/// Only the manifest, if that cannot be read.
NamedFiles filesNamedBy(const QString& folder, std::string_view manifest);

/// Those files and the folders above them, of which any may be missing yet.
QStringList pathsToWatch(const QString& folder, const QStringList& files);

} // namespace welkin::scripting
