#pragma once

#include "model/ground/GroundSource.h"
#include "model/maszyna/SceneryFolders.h"
#include "model/maszyna/route/BinaryTerrain.h"

namespace welkin::scenery {

/// A scenery's files as a scan has found them.
struct GroundFiles {
    std::vector<SourceFile> texts; ///< By their `FileId`.
    IncludeResolver::Names includes;
    std::optional<BinaryTerrain> ownTerrain;           ///< The one that is named after the scenery.
    std::map<std::string, BinaryTerrain> namedTerrain; ///< By its name in small letters.
    std::size_t shapes = 0;                            ///< How many nodes of triangles the texts hold.
};

std::shared_ptr<const ground::GroundSource> groundOf(GroundFiles files, std::uint64_t fingerprint);

} // namespace welkin::scenery
