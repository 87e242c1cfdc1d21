#pragma once

#include "preview/gl/Interrupt.h"
#include "preview/sky/RenderDevice.h"

#include <condition_variable>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <thread>

namespace welkin {

enum class RenderPriority { Preview, Thumbnail, WarmUp };

/// Something that draws on the render thread. It keeps its own newest request, and its own GL objects.
class RenderClient {
public:
    virtual ~RenderClient() = default;

    virtual RenderPriority priority() const = 0;
    /// Does the next piece of work, and says whether more remains. `interrupt` turns true when this client is woken
    /// again or a more urgent one waits.
    virtual bool work(RenderDevice& device, const Interrupt& interrupt) = 0;
    /// The context is about to be replaced. Destroys every GL object, so that the next `work` begins its picture anew.
    virtual void releaseRenderers() {}
    /// Called after `work` has thrown, unless it is to be tried again.
    virtual void fail(const QString& reason) = 0;
};

/// The one thread that owns the renderers and their context. No call to it waits for drawing.
class RenderThread {
public:
    RenderThread();
    ~RenderThread();

    /// Has the client work until it is done.
    void wake(std::shared_ptr<RenderClient> client);
    /// Stops the client and drops it on this thread, where its GL objects can be freed.
    void retire(std::shared_ptr<RenderClient> client);

private:
    void run();
    void recover(RenderDevice& device, const DeviceError& error, const std::shared_ptr<RenderClient>& client);
    std::shared_ptr<RenderClient> nextClient();
    bool mustYield(const std::shared_ptr<RenderClient>& client);
    void enqueue(std::shared_ptr<RenderClient> client);

    /// Every client that has worked, and so may hold GL objects, with how often its present work has been tried again.
    /// Only the thread itself uses it.
    std::map<std::weak_ptr<RenderClient>, int, std::owner_less<>> m_retries;

    std::mutex m_mutex;
    std::condition_variable m_woken;
    std::deque<std::shared_ptr<RenderClient>> m_waiting;
    std::deque<std::shared_ptr<RenderClient>> m_retired;
    bool m_stopping = false;
    std::thread m_thread;
};

} // namespace welkin
