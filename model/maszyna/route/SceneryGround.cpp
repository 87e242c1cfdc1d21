#include "model/maszyna/route/SceneryGround.h"

#include "model/maszyna/route/GeometryScan.h"
#include "model/maszyna/route/Material.h"
#include "model/maszyna/route/Viewpoints.h"

#include <glm/gtc/quaternion.hpp>

#include <unordered_map>

namespace welkin::scenery {
namespace {

using ground::GroundSource;

/// One pass through the files.
class GroundReader final : public GeometryListener, public Resolver {
public:
    /// Without a listener it reads only as much terrain as the start may need.
    GroundReader(const GroundFiles& files, const GroundSource::Listener* listener, std::stop_token stop)
        : m_files(files), m_listener(listener), m_stop(std::move(stop)), m_sources(files.texts.front()),
          m_isSwitchBed(files.texts.size()), m_hasBinaryTerrain(files.ownTerrain.has_value()) {
        for (const SourceFile& text : std::span(files.texts).subspan(1)) m_sources.add(text);
    }

    GroundSource::Reading read() {
        scanAll(m_sources, this);
        if (m_files.ownTerrain && m_files.namedTerrain.empty()) readBinary(*m_files.ownTerrain);
        handOver(1);
        m_reading.route.viewpoints = m_viewpoints.on(m_reading.route.tracks, m_firstPlace);
        // Most are rectangles.
        m_reading.route.billboardsLeftOut = m_listener ? (m_billboardTriangles + 1) / 2 : 0;
        m_reading.isComplete = !m_hasLostFile && !m_stop.stop_requested();
        return std::move(m_reading);
    }

private:
    void scanAll(Sources& sources, Resolver* resolver) {
        WordStream stream(sources, resolver, 0);
        GeometryScan geometry{*this};
        Links links;
        while (!m_stop.stop_requested() && stream.next()) {
            scanStatement(stream, links, geometry);
            links.clear();
        }
    }

    std::optional<FileId> resolve(std::string_view name, FileId from, Sources& sources) override {
        const auto ofEncoding = m_files.includes.find(sources[from].encoding);
        if (ofEncoding == m_files.includes.end()) return std::nullopt;
        const auto known = ofEncoding->second.find(name);
        if (known == ofEncoding->second.end() || !known->second) return std::nullopt;
        const std::string lowered = ascii::lowered(name);
        if (m_hasBinaryTerrain && lowered.find("_ter.scm") != std::string::npos) return std::nullopt;
        // The game makes the beds of switches itself.
        m_isSwitchBed[static_cast<std::size_t>(*known->second)] =
            lowered.starts_with("zwr") && lowered.ends_with(".inc");
        return known->second;
    }

    void pushOrigin(const glm::dvec3& offset) override { m_origins.push_back(m_origins.back() + offset); }

    void popOrigin() override {
        if (m_origins.size() > 1) m_origins.pop_back();
    }

    /// About z, then x, then y.
    void rotate(const glm::dvec3& degrees) override {
        const glm::dvec3 angles = glm::radians(degrees);
        m_rotation = glm::mat3_cast(glm::angleAxis(angles.y, glm::dvec3(0, 1, 0)) *
                                    glm::angleAxis(angles.x, glm::dvec3(1, 0, 0)) *
                                    glm::angleAxis(angles.z, glm::dvec3(0, 0, 1)));
    }

    bool wantsTerrain() const { return m_listener || !m_firstPlace; }

    bool wantsShapes(FileId file) override {
        return wantsTerrain() && !m_hasBinaryTerrain && !m_isSwitchBed[static_cast<std::size_t>(file)];
    }

    void beginShape(std::string_view material, bool hasRange) override {
        ++m_shapesRead;
        setMaterial(material, hasRange);
    }

    void setMaterial(std::string_view name, bool hasRange) {
        const auto [known, isNew] = m_materials.try_emplace(keyOf(name));
        if (isNew) {
            const bool isUtf8 = nonAsciiOf(name) == NonAscii::Utf8;
            known->second = materialNamed(decode(name, isUtf8 ? Encoding::Utf8 : Encoding::Windows1250));
        }
        m_material = known->second;
        m_hasRange = hasRange;
    }

    void addTriangle(const Corners& written) override {
        Corners corners = written;
        for (glm::dvec3& corner : corners) corner = m_rotation * corner + m_origins.back();
        if (std::ranges::all_of(corners, isInWorld)) place(corners);
        if (m_batch.size() >= batchSize)
            handOver(static_cast<double>(m_shapesRead) / static_cast<double>(m_files.shapes));
    }

    void place(const Corners& corners) {
        if (m_material.makesBillboard(corners, m_hasRange)) {
            ++m_billboardTriangles;
            return;
        }
        if (!m_firstPlace) m_firstPlace = fromGameAxes((corners[0] + corners[1] + corners[2]) / 3.);
        if (!m_listener) return;
        ++m_reading.triangles;
        m_batch.push_back(
            {{fromGameAxes(corners[0]), fromGameAxes(corners[1]), fromGameAxes(corners[2])}, m_material.surface});
    }

    void handOver(double shareRead) {
        if (!m_listener) return;
        if (m_listener->onTriangles && !m_batch.empty()) m_listener->onTriangles(m_batch);
        m_batch.clear();
        m_shareRead = std::clamp(shareRead, m_shareRead, 1.);
        if (m_listener->onProgress) m_listener->onProgress(m_shareRead);
    }

    /// Null if it is no longer the version that the scan has seen.
    QFile* open(const QString& path, const FileStamp& stamp) {
        if (path != m_openPath) {
            m_openPath = path;
            m_file.emplace();
            if (openStamped(*m_file, path) != stamp) m_file.reset();
        }
        m_hasLostFile |= !m_file;
        return m_file ? &*m_file : nullptr;
    }

    void addOmission(FileId file, const Omission& omission) override {
        if (!wantsShapes(file)) return;
        const SourceFile& source = m_sources[file];
        QFile* const whole = open(source.path, source.abridgement->stamp);
        if (!whole) return;
        whole->seek(omission.begin);
        Sources nodes({source.path, whole->read(omission.size), source.encoding});
        m_hasLostFile |= nodes[FileId::Root].bytes.size() != omission.size;
        scanAll(nodes, nullptr);
        // It may have been written to meanwhile.
        if (&omission == &source.abridgement->omissions.back())
            m_hasLostFile |= stampOf(source.path) != source.abridgement->stamp;
    }

    void addBinaryTerrain(std::string_view name) override {
        const auto named = m_files.namedTerrain.find(ascii::lowered(name));
        m_hasBinaryTerrain = named != m_files.namedTerrain.end() && named->second.verdict.isKnown;
        if (m_hasBinaryTerrain) readBinary(named->second);
    }

    void readBinary(const BinaryTerrain& terrain) {
        QFile* const file = wantsTerrain() ? open(terrain.path, terrain.stamp) : nullptr;
        if (!file) return;
        file->seek(0);
        readBinaryTerrain(*file, [&](const BinaryShape& shape) {
            setMaterial(shape.material, shape.hasRange);
            for (const Corners& corners : shape.triangles) place(corners);
            if (m_batch.size() >= batchSize)
                handOver(static_cast<double>(file->pos()) / static_cast<double>(terrain.stamp.size));
            return wantsTerrain() && !m_stop.stop_requested();
        });
        m_hasLostFile |= stampOf(terrain.path) != terrain.stamp;
    }

    /// Adds the origin, which alone moves tracks and wires. False if that leaves the world.
    bool move(std::initializer_list<ground::Point*> points) const {
        for (ground::Point* point : points) *point = fromGameAxes(*point + m_origins.back());
        return std::ranges::all_of(points, [](const ground::Point* point) { return isInWorld(*point); });
    }

    std::string inUtf8(std::string text, FileId file) const {
        return firstNonAscii(text) == text.size() ? std::move(text)
                                                  : decode(text, m_sources[file].encoding).toStdString();
    }

    void addTrack(ground::Track track, FileId file) override {
        for (ground::Path& path : track.paths)
            if (!move({&path.start, &path.startControl, &path.endControl, &path.end})) return;
        track.name = ascii::sameWord(track.name, "none") ? std::string() : inUtf8(std::move(track.name), file);
        m_reading.route.tracks.push_back(std::move(track));
    }

    void addWire(ground::Wire wire) override {
        if (move({&wire.contactStart, &wire.contactEnd, &wire.messengerStart, &wire.messengerEnd}))
            m_reading.route.wires.push_back(wire);
    }

    void addModel() override { ++m_reading.route.modelsLeftOut; }
    void addCamera(const WrittenCamera& camera) override { m_viewpoints.addCamera(camera); }

    void setTrainset(std::optional<Stand> stand, FileId file) override {
        if (stand) stand->track = inUtf8(stand->track, file);
        m_viewpoints.setTrainset(std::move(stand));
    }

    void addVehicle(Vehicle vehicle, FileId file) override {
        vehicle.name = inUtf8(vehicle.name, file);
        vehicle.stand.track = inUtf8(vehicle.stand.track, file);
        m_viewpoints.addVehicle(std::move(vehicle));
    }

    static constexpr std::size_t batchSize = 4096;

    const GroundFiles& m_files;
    const GroundSource::Listener* m_listener;
    std::stop_token m_stop;
    Sources m_sources;
    std::vector<bool> m_isSwitchBed;
    bool m_hasBinaryTerrain;

    std::vector<glm::dvec3> m_origins{glm::dvec3(0)};
    glm::dmat3 m_rotation{1};
    std::unordered_map<NameKey, Material> m_materials;
    Material m_material;
    bool m_hasRange = false;

    QString m_openPath;
    std::optional<QFile> m_file;
    bool m_hasLostFile = false;

    GroundSource::Reading m_reading;
    Viewpoints m_viewpoints;
    std::optional<ground::Point> m_firstPlace;
    std::vector<ground::Triangle> m_batch;
    std::size_t m_billboardTriangles = 0;
    std::size_t m_shapesRead = 0;
    double m_shareRead = 0;
};

class SceneryGround final : public GroundSource {
public:
    SceneryGround(GroundFiles files, std::uint64_t fingerprint)
        : m_files(std::move(files)), m_fingerprint(fingerprint) {}

    std::uint64_t fingerprint() const override { return m_fingerprint; }

    ground::Route readRoute(const std::stop_token& stop) const override {
        return GroundReader(m_files, nullptr, stop).read().route;
    }

    Reading read(const Listener& listener, const std::stop_token& stop) const override {
        return GroundReader(m_files, &listener, stop).read();
    }

private:
    GroundFiles m_files;
    std::uint64_t m_fingerprint;
};

} // namespace

std::shared_ptr<const GroundSource> groundOf(GroundFiles files, std::uint64_t fingerprint) {
    return std::make_shared<SceneryGround>(std::move(files), fingerprint);
}

} // namespace welkin::scenery
