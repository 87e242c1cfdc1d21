#include "netsync/link/Link.h"

#include <QHostAddress>
#include <QRandomGenerator>

namespace welkin::net {

Instant steadyNow() {
    static const Instant origin = std::chrono::system_clock::now();
    static const auto start = std::chrono::steady_clock::now();
    return origin + (std::chrono::steady_clock::now() - start);
}

void Link::setStatus(LinkStatus status) {
    m_status = std::move(status);
    emit statusChanged();
}

void Link::setCatalogue(Catalogue catalogue) {
    m_catalogue = std::move(catalogue);
    emit catalogueChanged();
}

void Link::setPlan(LivePlan plan) {
    m_plan = std::move(plan);
    emit planChanged();
}

LiveScope& Link::showScope(const authority::Snapshot& snapshot) {
    const auto [scope, isNew] = m_scopes.try_emplace(snapshot.bucket, LiveScope{{snapshot, steadyNow()}, {}});
    if (!isNew) scope->second.shown.update(snapshot, steadyNow());
    return scope->second;
}

void Link::keepOverrides(std::span<const authority::Bucket> buckets) {
    std::erase_if(m_scopes,
                  [&](const auto& each) { return each.first && std::ranges::count(buckets, *each.first) == 0; });
}

bool isLoopback(const QString& host) {
    return host.compare(u"localhost", Qt::CaseInsensitive) == 0 || QHostAddress(host).isLoopback();
}

std::chrono::milliseconds backOff(int failures) {
    const int longest = std::min(500 << std::clamp(failures, 0, 6), 30000);
    // Scattered, so that the clients of a restarted server do not all come back at once.
    return std::chrono::milliseconds(QRandomGenerator::global()->bounded(longest / 2, longest));
}

} // namespace welkin::net
