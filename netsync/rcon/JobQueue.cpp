#include "netsync/rcon/JobQueue.h"

namespace welkin::rcon {

void JobQueue::add(Job job) {
    m_waiting.push_back(std::move(job));
    if (!m_isBusy) next();
}

void JobQueue::next() {
    m_isBusy = !m_waiting.empty();
    if (m_isBusy)
        QMetaObject::invokeMethod(
            this, [this] { runFirst(); }, Qt::QueuedConnection);
}

void JobQueue::runFirst() {
    if (m_waiting.empty()) {
        next();
        return;
    }
    const Job job = std::move(m_waiting.front());
    m_waiting.pop_front();
    job.run();
}

} // namespace welkin::rcon
