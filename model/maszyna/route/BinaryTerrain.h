#pragma once

#include "model/maszyna/route/GeometryListener.h"

#include <functional>
#include <span>

/// The `.sbt` that the game writes after a first load, and reads from then on in place of the text's triangles.
namespace welkin::scenery {

/// Some triangles of one material, in the game's axes.
struct BinaryShape {
    std::string_view material;
    bool hasRange = false;
    std::span<const Corners> triangles;
};

struct BinaryVerdict {
    bool isKnown = false;           ///< By its first bytes. The game passes over any other file.
    std::optional<qint64> brokenAt; ///< Where it is cut off, or first has a vertex outside the world.
};

/// Goes on for as long as `onShape` gives true.
BinaryVerdict readBinaryTerrain(QIODevice& file, const std::function<bool(const BinaryShape&)>& onShape);

/// A version of such a file.
struct BinaryTerrain {
    QString path;
    FileStamp stamp;
    BinaryVerdict verdict;
    std::uint64_t digest = 0;
};

/// Reads the file through, unless that was done before.
BinaryTerrain inspectBinaryTerrain(const QString& path);

} // namespace welkin::scenery
