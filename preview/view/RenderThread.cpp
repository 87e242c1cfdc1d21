#include "preview/view/RenderThread.h"

#include "model/base/diagnostics/Attempt.h"
#include "model/base/diagnostics/Messages.h"
#include "preview/gl/GlError.h"
#include "preview/view/LowPriority.h"

#include <algorithm>

namespace welkin {
namespace {

template <typename Clients>
bool holds(const Clients& clients, const std::shared_ptr<RenderClient>& client) {
    return std::ranges::find(clients, client) != clients.end();
}

} // namespace

RenderThread::RenderThread() : m_thread(&RenderThread::run, this) {}

RenderThread::~RenderThread() {
    {
        const std::lock_guard lock(m_mutex);
        m_stopping = true;
    }
    m_woken.notify_one();
    m_thread.join();
}

void RenderThread::wake(std::shared_ptr<RenderClient> client) {
    const std::lock_guard lock(m_mutex);
    enqueue(std::move(client));
    m_woken.notify_one();
}

void RenderThread::retire(std::shared_ptr<RenderClient> client) {
    const std::lock_guard lock(m_mutex);
    std::erase(m_waiting, client);
    m_retired.push_back(std::move(client));
    m_woken.notify_one();
}

void RenderThread::run() {
    lowerThreadPriority();
    RenderDevice device;
    while (const auto client = nextClient()) {
        std::erase_if(m_retries, [](const auto& entry) { return entry.first.expired(); });
        m_retries.try_emplace(client, 0);
        try {
            if (client->work(device, [&] { return mustYield(client); }))
                wake(client);
            else
                m_retries[client] = 0;
        } catch (const DeviceError& error) {
            recover(device, error, client);
        } catch (const GlError& error) {
            client->fail(error.what());
        } catch (const std::exception& error) {
            client->fail(messageOf(diagnosticOf(error)));
        }
    }
}

void RenderThread::recover(RenderDevice& device, const DeviceError& error,
                           const std::shared_ptr<RenderClient>& client) {
    for (const auto& entry : m_retries)
        if (const auto holder = entry.first.lock()) holder->releaseRenderers();
    device.restart(error);
    int& retries = m_retries[client];
    if (retries < RenderDevice::mostRetries) {
        ++retries;
        wake(client);
    } else {
        retries = 0;
        client->fail(error.what());
    }
}

std::shared_ptr<RenderClient> RenderThread::nextClient() {
    std::unique_lock lock(m_mutex);
    while (!m_stopping) {
        if (!m_retired.empty()) {
            auto retired = std::exchange(m_retired, {});
            lock.unlock();
            retired.clear();
            lock.lock();
        } else if (!m_waiting.empty()) {
            const auto next = std::ranges::min_element(m_waiting, {}, &RenderClient::priority);
            auto client = *next;
            m_waiting.erase(next);
            return client;
        } else {
            m_woken.wait(lock);
        }
    }
    m_waiting.clear();
    m_retired.clear();
    return nullptr;
}

bool RenderThread::mustYield(const std::shared_ptr<RenderClient>& client) {
    const std::lock_guard lock(m_mutex);
    return m_stopping || holds(m_retired, client) || std::ranges::any_of(m_waiting, [&](const auto& other) {
               return other == client || other->priority() < client->priority();
           });
}

void RenderThread::enqueue(std::shared_ptr<RenderClient> client) {
    if (!holds(m_waiting, client) && !holds(m_retired, client)) m_waiting.push_back(std::move(client));
}

} // namespace welkin
