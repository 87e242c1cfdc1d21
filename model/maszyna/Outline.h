#pragma once

#include "model/maszyna/Block.h"
#include "model/maszyna/KnownStretches.h"
#include "model/maszyna/SectionNames.h"
#include "model/maszyna/route/GeometryTally.h"
#include "model/section/WordStream.h"

namespace welkin::scenery {

/// The few blocks of a scenery that Welkin reads. The root file is cut into chunks that begin and end
/// between statements, so that after a patch only the chunk around it is scanned again.
class Outline {
public:
    struct Scanned {
        std::vector<Block> blocks;
        Diagnostics diagnostics;
        std::vector<FileId> includes; ///< Each once.
        std::vector<LinkTable> links;
        GeometryTally geometry;
    };

    void patched(const Patch& patch);
    /// Has every `include` looked up again.
    void forgetIncludes();
    void forgetMissingIncludes();
    Scanned scan(Sources& sources, Resolver* resolver);

private:
    struct Chunk {
        std::size_t begin = 0;
        bool stale = true;
        std::vector<Block> blocks;
        WordStream::Findings findings;
        std::shared_ptr<const Links> links; ///< Null if there are none.
        GeometryTally geometry;
        bool hasFaults = false;     ///< Of its geometry, among its findings.
        bool mayHideFaults = false; ///< The scan had reported enough of them.

        void shift(std::size_t distance);
    };

    class ChunkMaker;

    /// Scans from the stale chunk `first` until it falls in step with a sound one, whose index it returns.
    std::size_t rescanFrom(std::size_t first, Sources& sources, Resolver* resolver);
    void rescanStale(Sources& sources, Resolver* resolver);
    /// Before a scan replaces the chunks from `first` to just before `end`.
    void remember(std::size_t first, std::size_t end, std::string_view text);
    Scanned scanned() const;

    std::vector<Chunk> m_chunks{1};
    KnownStretches m_known;
};

} // namespace welkin::scenery
