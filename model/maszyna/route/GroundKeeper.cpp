#include "model/maszyna/route/GroundKeeper.h"

#include "model/base/diagnostics/codes/RouteCodes.h"
#include "model/maszyna/Scenery.h"

#include <QFileInfo>

namespace welkin::scenery {
namespace {

void checkBinaryTerrain(const BinaryTerrain& terrain, const QString& name, Span span, Diagnostics& findings) {
    if (!terrain.verdict.isKnown) findings.push_back({RouteCode::BinaryTerrainUnreadable, span, {name}});
    if (const std::optional<qint64> offset = terrain.verdict.brokenAt)
        findings.push_back({RouteCode::BinaryTerrainBroken, span, {name, QString::number(*offset)}});
}

/// The `.sbt` that the game looks for beside a scenery. Empty where it looks for none.
QString ownTerrainNameOf(const QString& path) {
    QString name = QFileInfo(path).completeBaseName();
    while (name.startsWith(u'$')) name.remove(0, 1);
    return name.isEmpty() || !isWholeScenery(path) ? QString() : name + QStringLiteral(".sbt");
}

} // namespace

const BinaryTerrain& GroundKeeper::inspect(const QString& path) {
    BinaryTerrain& known = m_binaries[path];
    if (!path.isEmpty() && known.stamp != stampOf(path)) {
        known = inspectBinaryTerrain(path);
        forgetFiles();
    }
    return known;
}

void GroundKeeper::update(const Scenery& scenery, const GeometryTally& tally, IncludeResolver& resolver,
                          DocumentContents& contents) {
    const Sources& sources = scenery.sources();
    GroundFiles files{.shapes = tally.shapes};
    Digest digest = tally.digest;
    bool hasGround = tally.shapes > 0 || tally.tracks > 0;
    m_hasBinaryTerrain = false;
    const auto take = [&](const QString& name, const QString& path, Span span) {
        m_hasBinaryTerrain = true;
        const BinaryTerrain& terrain = inspect(path);
        checkBinaryTerrain(terrain, name, span, contents.diagnostics);
        if (terrain.verdict.isKnown) digest.add(terrain.digest);
        hasGround |= terrain.verdict.isKnown;
        return terrain;
    };
    const QString ownName = ownTerrainNameOf(scenery.path());
    if (const QString path = ownName.isEmpty() ? QString() : resolver.pathOf(ownName, sources); !path.isEmpty())
        if (const BinaryTerrain own = take(ownName, path, {}); own.verdict.isKnown) files.ownTerrain = own;
    for (const Block* block : scenery.blocksOf(Block::Kind::Terrain)) {
        const Token& word = block->words.front();
        const QString name = decode(word.text, sources[word.span.file].encoding);
        files.namedTerrain[ascii::lowered(word.text)] = take(name, resolver.pathOf(name, sources), word.span);
    }

    const std::uint64_t fingerprint = std::max<std::uint64_t>(digest.value(), 1);
    if (!hasGround) {
        m_source.reset();
        return;
    }
    if (!m_source || m_source->fingerprint() != fingerprint) {
        for (const FileId file : sources.ids()) files.texts.push_back(sources[file]);
        files.includes = resolver.names();
        m_source = groundOf(std::move(files), fingerprint);
    }
    ground::putSource(contents, m_source);
}

const RouteHeights* GroundKeeper::heights() const {
    return m_source && m_source->fingerprint() == m_heights.fingerprint ? &m_heights : nullptr;
}

} // namespace welkin::scenery
