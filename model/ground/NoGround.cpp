// Lets the programs link until Ground.cpp exists. Delete it then.
#if !__has_include("model/ground/Ground.cpp") && !__has_include("model/ground/store/Ground.cpp")
#include "model/ground/Ground.h"

namespace welkin::ground {

Ground::Ground(std::shared_ptr<const GroundSource> source, QString) : m_source(std::move(source)) {}
std::optional<std::uint64_t> Ground::fingerprint() const {
    return {};
}
std::shared_ptr<const Route> Ground::route() const {
    return {};
}
double Ground::heightAt(double, double, Metres) const {
    return 0;
}
Selection Ground::piecesFor(const View&) const {
    return {};
}
Result<std::shared_ptr<const Ground>> loadGround(std::shared_ptr<const GroundSource> source, const QString&) {
    return std::make_shared<const Ground>(std::move(source));
}
QString usualCacheFolder() {
    return {};
}

} // namespace welkin::ground
#endif
